"""That nothing was left hanging: no page, match, room or deadline."""

from itertools import groupby, pairwise

from parlour.durations import SECOND
from parlour.installed import load_service
from parlour.runtime.match import MatchClosed
from parlour.runtime.roster_events import RosterEvent
from tests.faults.bots.content import TIMER_SECONDS

LONGEST_STILLNESS = 20 * SECOND
"""Longer than Impostor shows its results, and than a bot waits for an answer that was lost."""


def no_match_is_stuck(history, stored):
    yield from (f"{page} never saw the end." for page in history.stuck)
    on_tables = set()
    for stream in stored.room_streams:
        room = stream.state
        if room.unsettled:
            yield f"{stream} has never settled {room.unsettled}."
        if room.match is None:
            continue
        on_tables.add(room.match.id)
        if not room.dealt or room.match.id not in stored.streams:
            yield f"{stream} has started {room.match}, which was never dealt."
            continue
        match = stored.streams[room.match.id].state
        seats = {seat.id: seat.team for seat in match.roster.seats}
        if not match.closed and seats != {member.id: member.team for member in room.seated}:
            yield f"{stream} has other seats than its match."
    for stream in stored.matches:
        match = stream.state
        if stream.id not in on_tables and not match.closed:
            yield f"{stream} is open, and on no room's table."
        if stream.id in on_tables and _game(stream).winners(match.state) is None:
            yield f"{stream} has not come to its end."


def play_goes_on(history, stored):
    for length, entry in stillnesses(history, stored):
        if length > LONGEST_STILLNESS:
            yield f"{entry.label} came after {length / SECOND:.0f} s in which all was well."


def stillnesses(history, stored):
    """(how long a room stood still while it had all that play needs, the event that ended that)."""
    for stream in stored.room_streams:
        started = (
            entry.fields["match"] for entry in stream.entries if entry.type == "MatchStarted"
        )
        own = [stream, *(stored.streams[match] for match in started if match in stored.streams)]
        entries = sorted((entry for each in own for entry in each.entries), key=lambda e: e.time)
        # After its last move, a room only notes that its people have left.
        while entries and entries[-1].actor is None:
            entries.pop()
        for before, after in pairwise(entries):
            yield _longest_calm(before.time, after.time, history.outages), after


def _longest_calm(start, end, outages):
    longest = 0
    for began, mended in sorted(at for at in outages if at[0] < end and at[1] > start):
        longest, start = max(longest, began - start), max(start, mended)
    return max(longest, end - start)


def deadlines_fire_once(_history, stored):
    """Never early, and however late, the next phase has its time, give or take a second."""
    for stream in stored.matches:
        deadline = stream.entries[0].kind.deadline
        for entries in _timeouts(stream):
            first = entries[0]
            due = deadline(stream.states[first.version - 1])
            if due is None or first.time < due:
                yield f"{first.label} is a timeout at {first.time}, and the deadline was {due}."
            for following in filter(None, (entry.fields.get("deadline") for entry in entries)):
                if (left := following - first.time) < (TIMER_SECONDS - 1) * SECOND:
                    yield f"{first.label} is a timeout whose next phase got {left} ms."
        if stored.deadlines.get(stream.id) != deadline(stream.state):
            yield f"{stream} has another deadline stored than its events give."


def count_timeouts(stored):
    return sum(1 for stream in stored.matches for _ in _timeouts(stream))


def _timeouts(stream):
    """The events of each."""
    for _, own in groupby(stream.entries, lambda entry: entry.command_id):
        entries = list(own)
        first = entries[0]
        if first.actor is None and not isinstance(first.event, RosterEvent | MatchClosed):
            yield entries


def _game(stream):
    return load_service(stream.service).game
