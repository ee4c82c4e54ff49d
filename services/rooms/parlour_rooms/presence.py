"""Who is connected.

Being connected is a lease that a request or a gateway's report renews, so it is no event and a
reload changes nothing. Only a longer absence is one, because rules depend on it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import bindparam, delete, select, update

from parlour import Caller, Decision
from parlour.durations import SECOND
from parlour.link.calls import Attendance
from parlour.runtime.resources import Resources
from parlour.runtime.streams import Stream
from parlour_rooms import events
from parlour_rooms.courier import Courier
from parlour_rooms.state import Room
from parlour_rooms.tables import presence, rooms

LEASE = 40 * SECOND
RENEW_AFTER = 10 * SECOND
AWAY_AFTER = 5 * SECOND
"""From the end of a lease: time for a reload, or for a phone to find the Wi-Fi again."""
GRACE_AFTER_START = 20 * SECOND
"""While the server was down nobody could be seen, so all get time to come back."""

_LEASES = select(presence.c.room, presence.c.player, presence.c.until).where(
    presence.c.room.in_(bindparam("rooms", expanding=True)), presence.c.until > bindparam("now")
)
_USED = update(rooms).where(rooms.c.room == bindparam("used")).values(used_at=bindparam("now"))


class Presence:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._database = resources.database
        self._clock = resources.clock
        self._courier = resources.part(Courier)
        self._started_at = self._clock()

    def attend(
        self, streams: Sequence[Stream[Room]], reports: Mapping[str, Attendance]
    ) -> dict[str, set[str]]:
        """Takes in who is here and who has gone, and returns each room's connected players."""
        now = self._clock()
        leases: dict[str, dict[str, int]] = {stream.id: {} for stream in streams}
        with self._database.read() as connection:
            running = connection.execute(_LEASES, {"rooms": list(leases), "now": now}).all()
        for room, player, until in running:
            leases[room][player] = until
        rows: list[dict[str, Any]] = []
        present: dict[str, set[str]] = {}
        here: dict[str, set[str]] = {}
        for stream in streams:
            held, report = leases[stream.id], reports[stream.id]
            here[stream.id] = _players(stream.state, report.here)
            gone = _players(stream.state, report.gone) - here[stream.id]
            due = {p for p in here[stream.id] if held.get(p, 0) <= now + LEASE - RENEW_AFTER}
            rows += [
                {"room": stream.id, "player": player, "seen_at": now, "until": until}
                for players, until in ((due, now + LEASE), (gone, now))
                for player in players
            ]
            present[stream.id] = (held.keys() | here[stream.id]) - gone
        self._store(rows, now)
        for stream in streams:
            self._welcome_back(stream, here[stream.id])
            if present[stream.id] != leases[stream.id].keys():
                self._resources.announce(stream.id, stream.version)
        return present

    def notice_absences(self) -> None:
        now = self._clock()
        if now < self._started_at + GRACE_AFTER_START:
            return
        lapsed = presence.c.until <= now - AWAY_AFTER
        last_seen: dict[str, dict[str, int]] = defaultdict(dict)
        with self._database.read() as connection:
            for row in connection.execute(select(presence).where(lapsed)):
                last_seen[row.room][row.player] = max(row.seen_at, self._started_at)
        for room, players in last_seen.items():
            self._mark_away(room, players)
            own = presence.c.room == room, presence.c.player == bindparam("gone")
            with self._database.write() as connection:
                # In the order in which leases are renewed, or the two could deadlock.
                gone = [{"gone": player} for player in sorted(players)]
                connection.execute(delete(presence).where(*own, lapsed), gone)

    def _store(self, rows: list[dict[str, Any]], now: int) -> None:
        if rows:
            rows.sort(key=lambda row: (row["room"], row["player"]))
            used = sorted({row["room"] for row in rows})
            with self._database.write() as connection:
                connection.execute(_USED, [{"used": room, "now": now} for room in used])
                self._database.write_many(connection, presence, rows, put=True)

    def _mark_away(self, room: str, last_seen: Mapping[str, int]) -> None:
        def decide(stream: Stream[Room]) -> Decision:
            return [
                events.WentAway(member.id, last_seen[member.player])
                for member in stream.state.members.values()
                if member.player in last_seen and member.away_since is None
            ]

        self._courier.change(room, decide)

    def _welcome_back(self, stream: Stream[Room], here: set[str]) -> None:
        def decide(stream: Stream[Room]) -> Decision:
            return [
                events.CameBack(member.id)
                for member in stream.state.members.values()
                if member.player in here and member.away_since is not None
            ]

        if decide(stream):
            self._courier.hurry(self._courier.change(stream.id, decide))


def _players(room: Room, callers: Iterable[Caller]) -> set[str]:
    """Each caller under the id that the room knows them by."""
    known = {member.player for member in room.members.values()}
    return {next((p for p in caller.ids if p in known), caller.player) for caller in callers}
