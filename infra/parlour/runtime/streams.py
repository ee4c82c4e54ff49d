"""Runs commands against streams: once each, in one order, and stored before anyone hears."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from threading import Lock
from typing import Generic, TypeVar

import msgspec
from cachetools import TTLCache
from sqlalchemy import Executable

from parlour.clock import Clock
from parlour.durations import SECOND
from parlour.ids import new_id
from parlour.link.link import Listener
from parlour.messages import Decision, Event, Note, Notes
from parlour.monitoring import metrics
from parlour.refusals import UNAVAILABLE, Refusal, RefusedError
from parlour.runtime.kind import Kind
from parlour.store.database import HeldUpError
from parlour.store.journal import Append, ConflictError, Journal, StaleError
from parlour.store.record import Record

State = TypeVar("State")

CACHED_STREAMS = 4096
CACHED_SECONDS = 600
"""Reading a live stream again costs little, and a finished one should not stay for ever."""
ATTEMPTS = 20
PATIENCE_SECONDS = 10
HELD_UP_PAUSE_SECONDS = 0.4
FRESH_FOR = SECOND
"""A deadline that has waited longer for the database is set anew, so its phase gets its time."""


@dataclass(frozen=True, slots=True)
class Stream(Generic[State]):
    """A stream as it stood at one version."""

    id: str
    version: int
    state: State
    notes: Notes


@dataclass(slots=True)
class _Cached(Generic[State]):
    id: str
    stream: Stream[State] | None = None
    command_ids: set[str] = field(default_factory=set)
    lock: Lock = field(default_factory=Lock)


class Streams(Generic[State]):
    """The streams of one kind.

    The cache is only ever a prefix of the journal. A decision made on a stale one fails to
    append, and a refusal made on one is checked against the journal, so replicas need no
    agreement on who holds which stream.
    """

    def __init__(self, kind: Kind[State], journal: Journal, clock: Clock, announce: Listener):
        self._kind = kind
        self._journal = journal
        self._clock = clock
        self._announce = announce
        self._cache: TTLCache[str, _Cached[State]] = TTLCache(CACHED_STREAMS, CACHED_SECONDS)
        self._cache_lock = Lock()

    def load(self, stream_id: str) -> Stream[State] | None:
        """The stream as the journal has it now, or None if it has none of this kind."""
        with self._holding(stream_id) as cached:
            self._catch_up(cached)
            return cached.stream

    def load_many(self, stream_ids: Sequence[str]) -> list[Stream[State]]:
        """Like `load` for each, with one query for all those that have not changed."""
        streams = []
        for stream_id, version in self._journal.versions(stream_ids).items():
            stream = self._cached(stream_id).stream
            if stream is None or stream.version < version:
                stream = self.load(stream_id)
            streams += [stream] if stream else []
        return streams

    def of_players(self, players: Sequence[str]) -> list[Stream[State]]:
        """Every stream that an event brought one of these players into, the oldest first."""
        found = self._journal.streams_of(players, self._kind.name)
        streams = {stream.id: stream for stream in self.load_many(found)}
        return [streams[stream_id] for stream_id in found if stream_id in streams]

    def execute(
        self,
        stream_id: str,
        decide: Callable[[Stream[State] | None], Decision],
        *,
        command_id: str | None = None,
        actor: Callable[[State], str | None] = lambda _: None,
        also: Sequence[Executable] = (),
    ) -> Stream[State]:
        """Appends what `decide` makes of the stream, which is None before its first event.

        `decide` may be asked again with a newer stream, and is not asked at all if the command's
        id was accepted before. Its refusal is raised. `actor` finds the acting person's opaque id
        in the new state, and the statements in `also` commit with the events or not at all.
        """
        command_id = command_id or new_id()
        with self._holding(stream_id) as cached:
            if cached.stream is None:
                self._catch_up(cached)
            went_stale = False
            for _ in range(ATTEMPTS):
                if command_id in cached.command_ids:
                    self._catch_up(cached)
                    break
                # Once only, or nothing would get through a database that is always slow.
                fresh_until = inf if went_stale else self._clock() + FRESH_FOR
                decision = decide(cached.stream)
                if isinstance(decision, Refusal) or not decision:
                    if self._catch_up(cached):
                        continue
                    if isinstance(decision, Refusal):
                        raise RefusedError(decision)
                    break
                try:
                    stream = self._append(cached, decision, command_id, actor, also, fresh_until)
                except ConflictError:
                    if not self._catch_up(cached):
                        raise
                    metrics.CONFLICTS.labels(self._kind.name).inc()
                except StaleError:
                    went_stale = True
                except HeldUpError:
                    time.sleep(HELD_UP_PAUSE_SECONDS)
                else:
                    self._announce(stream_id, stream.version)
                    break
            else:
                raise RefusedError(UNAVAILABLE)
            if cached.stream is None:
                raise ValueError("A stream's first decision needs an event.")
            return cached.stream

    def _append(
        self,
        cached: _Cached[State],
        decision: Sequence[Event | Note],
        command_id: str,
        actor: Callable[[State], str | None],
        also: Sequence[Executable],
        fresh_until: float,
    ) -> Stream[State]:
        kind, old = self._kind, cached.stream
        events = [item for item in decision if isinstance(item, Event)]
        notes = {item.key: item.text for item in decision if isinstance(item, Note)}
        if not events:
            raise ValueError("Notes are stored with events, so a decision needs one.")
        # Folding first means that an event which the rules cannot apply is never stored.
        state = kind.fold(events, old.state if old else None)
        version, now, who = old.version if old else 0, self._clock(), actor(state)
        deadline = kind.deadline(state)
        moved = deadline != (kind.deadline(old.state) if old else None)
        self._journal.append(
            Append(
                stream=cached.id,
                kind=kind.name,
                records=[
                    Record(
                        id="",
                        stream=cached.id,
                        version=version + place + 1,
                        type=type(event).__name__,
                        schema_version=event.schema_version,
                        time=now,
                        command_id=command_id,
                        place=place,
                        actor=who,
                        data=msgspec.json.encode(event).decode(),
                    ).sealed()
                    for place, event in enumerate(events)
                ],
                deadline=deadline,
                deadline_changed=moved,
                notes=notes,
                players={player for event in events for player in event.players()},
                also=also,
                is_stale=(lambda: self._clock() > fresh_until) if moved and deadline else None,
            )
        )
        kept = old.notes if old else {}
        if notes:
            kept = {key: text for key, text in {**kept, **notes}.items() if text is not None}
        cached.stream = Stream(cached.id, version + len(events), state, kept)
        cached.command_ids.add(command_id)
        return cached.stream

    def _catch_up(self, cached: _Cached[State]) -> bool:
        kind, old = self._kind, cached.stream
        records, notes = self._journal.read(cached.id, after=old.version if old else 0)
        if not records or (old is None and records[0].type not in kind.types):
            return False
        state = kind.fold(map(kind.event_of, records), old.state if old else None)
        cached.stream = Stream(cached.id, records[-1].version, state, notes)
        cached.command_ids.update(record.command_id for record in records)
        return True

    def _cached(self, stream_id: str) -> _Cached[State]:
        with self._cache_lock:
            cached = self._cache.get(stream_id)
            if cached is None:
                cached = self._cache[stream_id] = _Cached(stream_id)
            return cached

    @contextmanager
    def _holding(self, stream_id: str) -> Iterator[_Cached[State]]:
        cached = self._cached(stream_id)
        if not cached.lock.acquire(timeout=PATIENCE_SECONDS):
            raise RefusedError(UNAVAILABLE)
        try:
            yield cached
        finally:
            cached.lock.release()
