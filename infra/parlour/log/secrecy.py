"""Keeps out of an export what would spoil a game: running matches, and today's word."""

from collections.abc import Iterable, Iterator
from typing import Any

from parlour.clock import Clock
from parlour.game import Game
from parlour.installed import load_service
from parlour.log.entry import Entry
from parlour.messages import Event
from parlour.runtime.match import MatchClosed, match_kind

HELD_BEFORE_LOOKING = 50_000
CLOSED = MatchClosed.__name__


class Withholder:
    """Holds back each match's events until it is over, so the log is read only once.

    Most matches end with `MatchClosed`. Only the others must be folded to find out.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._held: dict[str, list[Entry]] = {}
        self._changed: set[str] = set()
        self._secret: set[str] = set()
        self._count = 0

    @property
    def streams(self) -> int:
        """How many are being withheld, in whole or in part."""
        return len(self._held) + len(self._secret)

    def __call__(self, entries: Iterable[Entry | None]) -> Iterator[Entry | None]:
        for entry in entries:
            if entry is None or self._count >= HELD_BEFORE_LOOKING:
                yield from self._finished()
            if entry is None:
                yield None
            elif entry.stream in self._held or (entry.version == 1 and _game_of(entry)):
                yield from self._hold(entry)
            elif entry.stream in self._secret or self._is_secret(entry):
                self._secret.add(entry.stream)
            else:
                yield entry
        yield from self._finished()

    def _is_secret(self, entry: Entry) -> bool:
        # Most types never are, and need not be decoded.
        may_be = entry.kind.types[entry.type].is_secret is not Event.is_secret
        return may_be and entry.event.is_secret(self._clock())

    def _hold(self, entry: Entry) -> list[Entry]:
        held = self._held.setdefault(entry.stream, [])
        held.append(entry)
        if entry.type == CLOSED:
            self._changed.discard(entry.stream)
            self._count -= len(held) - 1
            return self._held.pop(entry.stream)
        self._changed.add(entry.stream)
        self._count += 1
        return []

    def _finished(self) -> Iterator[Entry]:
        changed, self._changed, self._count = self._changed, set(), 0
        for stream in [stream for stream in self._held if stream in changed]:
            held = self._held[stream]
            game = _game_of(held[0])
            if game and game.winners(held[0].kind.fold(e.event for e in held).state) is not None:
                yield from self._held.pop(stream)


def _game_of(entry: Entry) -> Game[Any] | None:
    game = load_service(entry.service).game
    return game if game and entry.kind is match_kind(game) else None
