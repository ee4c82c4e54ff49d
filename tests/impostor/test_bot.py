from random import Random

from parlour_impostor import bot


def test_with_fewer_others_left_than_impostors_it_suspects_those_who_are_left():
    match = {"phase": "vote", "role": "normal", "suspects": [], "impostor_count": 2}
    table = {"you": {"seat": "me", "host": False}, "match": match | {"order": ["me", "last"]}}
    assert bot.move(table, Random(1)) == {"type": "vote", "suspects": ["last"]}
