"""The fault run catches a real server that breaks a promise."""

from itertools import repeat

import pytest

from tests.faults import arrangements, sabotage, trial
from tests.faults.harm.schedule import Fault, Plan

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


def violations_with(broken, folder, kind, commands):
    with arrangements.one_process(folder, sabotage.program(broken)) as site:
        target = next(target for target in site.targets if kind in target.faults)
        faults = repeat(Fault(target, kind, seconds=0.5, gap=commands // 2))
        plan = Plan(faults=1, commands=commands, rooms=6)
        return trial.run(site, plan, seed=1, faults=faults, recovery_seconds=20).violations


def test_a_server_that_acknowledges_before_it_commits_is_caught(tmp_path):
    found = violations_with(sabotage.acknowledge_before_commit, tmp_path, "kill", 200)
    assert {"acknowledged_is_stored", "views_equal_the_replay"} <= found.keys()


def test_a_server_that_forgets_command_ids_is_caught(tmp_path):
    found = violations_with(sabotage.forget_command_ids, tmp_path, "lose_answers", 600)
    assert any("its repeat was refused" in each for each in found["each_counts_once"])
    assert any("its actor never sent" in each for each in found["each_counts_once"])


def test_a_server_that_leaks_the_word_is_caught(tmp_path):
    found = violations_with(sabotage.leak_the_word, tmp_path, "cut", 100)
    assert "no_view_holds_a_secret" in found


def test_a_bug_that_sending_again_gets_past_is_caught(tmp_path):
    found = violations_with(sabotage.stumble_now_and_then, tmp_path, "cut", 100)
    assert found.keys() == {"nothing_unforeseen"}
    assert "serve logged: a request failed KeyError: 'a bug'" in found["nothing_unforeseen"]
