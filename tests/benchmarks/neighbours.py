"""A quiet room's moves, alone and beside each bad neighbour: python -m tests.benchmarks.neighbours

The rate limits are on. A move is timed from when it was due until another player has its Table.
"""

import multiprocessing
import statistics
import tempfile
import time
from contextlib import contextmanager

from tests.guards.nuisances import NUISANCES, show
from tests.support.server import Server

MOVES = 400
WARM_UP = 60
"""Before the neighbour comes, since a server's first match also loads the judge's dictionary."""
MOVES_A_SECOND = 20


def bother(nuisance, server, begun):
    for _ in nuisance(server):
        begun.set()


@contextmanager
def beside(nuisance, server):
    """In a process of its own, so that it does not hold up the stopwatch. Its arrival is timed."""
    if nuisance is None:
        yield
        return
    context = multiprocessing.get_context("fork")
    begun = context.Event()
    process = context.Process(target=bother, args=(nuisance, server, begun))
    process.start()
    try:
        yield
        assert begun.is_set()
        assert process.is_alive()
    finally:
        process.kill()
        process.join()


def latencies(host, player, moves):
    start = time.perf_counter()
    for number in range(1, moves + 1):
        due, score = start + number / MOVES_A_SECOND, number % 200
        time.sleep(max(0, due - time.perf_counter()))
        assert host.send("set_score", team="red", score=score)["status"] == 200
        player.until(lambda table, score=score: table["match"]["scores"]["red"] == score)
        yield (time.perf_counter() - due) * 1000


def measure(server, nuisance):
    party = show(server, 1)
    with party.host.socket() as host, party.players[0].socket() as player:
        list(latencies(host, player, WARM_UP))
        with beside(nuisance, server):
            return list(latencies(host, player, MOVES))


def main():
    print(f"{'Beside':16}{'median':>10}{'p99':>10}")
    for name, nuisance in {"nobody": None, **NUISANCES}.items():
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(folder, PARLOUR_RATE_LIMITS="on") as server,
        ):
            cuts = statistics.quantiles(measure(server, nuisance), n=100)
        print(f"{name:16}{cuts[49]:7.1f} ms{cuts[98]:7.1f} ms", flush=True)


if __name__ == "__main__":
    main()
