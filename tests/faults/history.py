"""What the bots sent, what they were told and what they saw. Times are ms since 1970."""

import time
import zlib
from dataclasses import dataclass, field

import msgspec

UNANSWERED = 0


def now():
    return time.time() * 1000


@dataclass(frozen=True, slots=True)
class Attempt:
    """One sending of a command. Sent again, it is another attempt with the same id."""

    room: str
    player: str
    command: dict
    sent: float
    answered: float
    status: int
    code: str | None = None

    @property
    def accepted(self):
        return self.status == 200

    @property
    def refused(self):
        return 400 <= self.status < 500

    @property
    def unknown(self):
        return not (self.accepted or self.refused)

    def __str__(self):
        return f"{self.command['type']} {self.command['id']} in room {self.room}"


@dataclass(frozen=True, slots=True)
class Position:
    """How far a Table says that its room and its match have come."""

    room: int
    match: tuple[int, int] | None
    """Its number and version."""

    @classmethod
    def of(cls, table):
        match = table["match"]
        return cls(table["room"]["version"], match and (match["number"], match["version"]))

    def is_behind(self, other):
        both = self.match and other.match
        return self.room < other.room or bool(both and self.match < other.match)


@dataclass(frozen=True, slots=True)
class Sighting:
    """A Table, exactly as it arrived."""

    room: str
    player: str | None
    """None for the big screen."""
    line: int
    """The socket, or the series of requests, that brought it."""
    asked: float | None
    """When it was asked for, or None if it was pushed."""
    arrived: float
    position: Position
    packed: bytes

    @property
    def text(self):
        return zlib.decompress(self.packed).decode()

    @property
    def table(self):
        return msgspec.json.decode(zlib.decompress(self.packed))

    def __str__(self):
        who = f"player {self.player}" if self.player else "the screen"
        return f"{who} in room {self.room} at {self.position}"


def pack(frame):
    """A long run sees some hundred thousand Tables."""
    return zlib.compress(frame, 1)


@dataclass
class History:
    attempts: list[Attempt] = field(default_factory=list)
    sightings: list[Sighting] = field(default_factory=list)
    command_ids: set[str] = field(default_factory=set)
    errors: list[str] = field(default_factory=list)
    """Answers that the API never gives to a proper request."""
    stuck: list[str] = field(default_factory=list)
    """The pages that did not see their last match end, long after the last fault."""
    outages: list[tuple[float, float]] = field(default_factory=list)
    """From when to when something that play needs was harmed."""

    def attempted(self, attempt):
        self.attempts.append(attempt)
        self.command_ids.add(attempt.command["id"])

    def saw(self, room, player, line, asked, frame, table):
        self.sightings.append(
            Sighting(room, player, line, asked, now(), Position.of(table), pack(frame))
        )

    def by_command(self):
        commands = {}
        for attempt in self.attempts:
            commands.setdefault(attempt.command["id"], []).append(attempt)
        return commands
