"""The journal: a service's events in order, and the one way to add to them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import (
    Connection,
    Executable,
    Select,
    TextClause,
    bindparam,
    delete,
    exc,
    func,
    select,
)

from parlour.durations import SECOND
from parlour.store.database import Database
from parlour.store.group_commit import GroupCommit
from parlour.store.record import Record
from parlour.store.tables import deadlines, events, notes, participants

STREAMS_PER_QUERY = 500
LOOK_AHEAD = SECOND
"""A deadline that another replica has set, and not lived to fire, is found this soon."""

RECORD_COLUMNS = [events.c[name] for name in Record.__struct_fields__]

_TAIL = (
    select(*RECORD_COLUMNS)
    .where(events.c.stream == bindparam("stream"), events.c.version > bindparam("after"))
    .order_by(events.c.version)
)
_NOTES = select(notes.c.key, notes.c.text).where(notes.c.stream == bindparam("stream"))
_ERASE_NOTE = delete(notes).where(
    notes.c.stream == bindparam("stream"), notes.c.key == bindparam("key")
)
_CLEAR_DEADLINE = delete(deadlines).where(deadlines.c.stream == bindparam("stream"))
_DUE = select(deadlines).where(deadlines.c.due <= bindparam("by")).order_by("due")


def oldest(unmarked: TextClause, most: int) -> Select[*tuple[Any, ...]]:
    """The next events for a reader that marks what it has read, each after its position."""
    query = select(events.c.position, *RECORD_COLUMNS).where(unmarked)
    return query.order_by(events.c.position).limit(most)


class ConflictError(Exception):
    """Someone else has taken that version, that command id, or a key in `Append.also`."""


class StaleError(Exception):
    """The append has waited so long that it should be decided again. It was not stored."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Append:
    """One command's events, with all that must be stored in the same transaction."""

    stream: str
    kind: str
    records: Sequence[Record]
    deadline: int | None = None
    deadline_changed: bool = False
    notes: Mapping[str, str | None] = field(default_factory=dict)
    players: Collection[str] = ()
    also: Sequence[Executable] = ()
    is_stale: Callable[[], bool] | None = None
    """For an append that sets a deadline: asked just before the commit."""

    @property
    def is_only_events(self) -> bool:
        return not (self.deadline_changed or self.notes or self.players or self.also)


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._groups = GroupCommit(self._commit)
        self._nothing_due = range(0)
        self._put_note = database.put(notes)
        self._add_participant = database.insert(participants).on_conflict_do_nothing()

    def append(self, append: Append) -> None:
        """Returns once it is durable."""
        self._groups.store(append)
        if append.deadline_changed and append.deadline is not None:
            self._expect(append.deadline)

    def read(self, stream: str, after: int = 0) -> tuple[list[Record], dict[str, str]]:
        """A stream's events after a version and, if there are any, all its notes."""
        with self._database.read() as connection:
            rows = connection.execute(_TAIL, {"stream": stream, "after": after}).all()
            texts = connection.execute(_NOTES, {"stream": stream}).all() if rows else []
        return [Record(*row) for row in rows], {row.key: row.text for row in texts}

    def versions(self, streams: Sequence[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        with self._database.read() as connection:
            for start in range(0, len(streams), STREAMS_PER_QUERY):
                rows = connection.execute(
                    select(events.c.stream, func.max(events.c.version))
                    .where(events.c.stream.in_(streams[start : start + STREAMS_PER_QUERY]))
                    .group_by(events.c.stream)
                )
                found.update(rows.all())
        return found

    def has_command(self, streams: Sequence[str], command_id: str) -> bool:
        query = select(events.c.version).where(
            events.c.stream.in_(streams), events.c.command_id == command_id
        )
        with self._database.read() as connection:
            return connection.scalar(query.limit(1)) is not None

    def streams_of(self, players: Sequence[str], kind: str) -> list[str]:
        with self._database.read() as connection:
            return list(
                connection.scalars(
                    select(participants.c.stream)
                    .where(participants.c.player.in_(players), participants.c.kind == kind)
                    .group_by(participants.c.stream)
                    .order_by(func.min(participants.c.since), participants.c.stream)
                )
            )

    def due(self, now: int) -> list[str]:
        """The streams whose deadline has passed. It costs no query while none is near."""
        if now in self._nothing_due:
            return []
        self._nothing_due = range(now, now + LOOK_AHEAD)
        with self._database.read() as connection:
            near = connection.execute(_DUE, {"by": now + LOOK_AHEAD}).all()
        if near:
            self._expect(near[0].due)
        return [row.stream for row in near if row.due <= now]

    def _expect(self, deadline: int) -> None:
        quiet = self._nothing_due
        self._nothing_due = range(quiet.start, min(quiet.stop, deadline))

    def _commit(self, appends: list[Append]) -> None:
        # In the same order on every replica, so that two groups cannot wait for each other.
        appends.sort(key=lambda append: append.stream)
        alone = all(append.is_only_events for append in appends)
        try:
            with self._database.write_alone() if alone else self._database.write() as connection:
                self.write(connection, appends)
                if any(append.is_stale() for append in appends if append.is_stale):
                    raise StaleError
        except exc.IntegrityError as error:
            raise ConflictError from error

    def write(self, connection: Connection, appends: Sequence[Append]) -> None:
        """Stores appends in the caller's transaction."""
        records = [asdict(record) for append in appends for record in append.records]
        self._database.write_many(connection, events, records, put=False)
        moved = {a.stream: a.deadline for a in appends if a.deadline_changed}
        if rows := [{"stream": s, "due": due} for s, due in moved.items() if due is not None]:
            self._database.write_many(connection, deadlines, rows, put=True)
        if rows := [{"stream": s} for s, due in moved.items() if due is None]:
            connection.execute(_CLEAR_DEADLINE, rows)
        for append in appends:
            self._write_extras(connection, append)

    def _write_extras(self, connection: Connection, append: Append) -> None:
        stream, time = append.stream, append.records[0].time
        for key, text in append.notes.items():
            if text is None:
                connection.execute(_ERASE_NOTE, {"stream": stream, "key": key})
            else:
                note = {"stream": stream, "key": key, "text": text, "time": time}
                connection.execute(self._put_note, note)
        if append.players:
            row = {"kind": append.kind, "stream": stream, "since": time}
            connection.execute(
                self._add_participant, [{"player": player, **row} for player in append.players]
            )
        for statement in append.also:
            connection.execute(statement)
