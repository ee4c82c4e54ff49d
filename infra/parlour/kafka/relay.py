"""Copies a service's journal to its topic: in order, and at least once."""

from contextlib import suppress

import structlog
from kafka import KafkaProducer
from kafka.errors import KafkaError
from sqlalchemy import select, update

from parlour.kafka import envelope
from parlour.kafka.cluster import LARGEST_MESSAGE, PATIENCE_MS, Cluster
from parlour.refusals import UNAVAILABLE, RefusedError
from parlour.setting import StartupError
from parlour.store.journal import oldest
from parlour.store.postgres import PostgresDatabase
from parlour.store.record import Record
from parlour.store.tables import AT_POSITIONS, NOT_PUBLISHED, events

log = structlog.get_logger()

BATCH = 1000

_ANY_UNPUBLISHED = select(events.c.position).where(NOT_PUBLISHED).limit(1)
_UNPUBLISHED = oldest(NOT_PUBLISHED, BATCH)
_MARK_PUBLISHED = update(events).where(AT_POSITIONS).values(published=True)


class _Producer(KafkaProducer):  # type: ignore[misc]  # kafka-python has no types
    def close(self, timeout: float | None = None, null_logger: bool = False) -> None:
        """The library calls this at exit too. What is unsent is unmarked, and so not lost."""
        with suppress(KafkaError):
            super().close(timeout, null_logger)


class Relay:
    """A row is marked only once Kafka has acknowledged it, so a crash repeats and never skips.

    Any number may run: a lock lets one at a time publish.
    """

    def __init__(self, service: str, database: PostgresDatabase, cluster: Cluster) -> None:
        self._service = service
        self._database = database
        self._cluster = cluster
        self._topic = cluster.topic(service)
        self._producer: KafkaProducer | None = None
        self._trouble: str | None = None

    def catch_up(self) -> None:
        with self._database.read() as connection:
            if connection.scalar(_ANY_UNPUBLISHED) is None:
                return
        try:
            self._producer = self._producer or self._connect()
            while self._publish_batch(self._producer) == BATCH:
                pass
        except (KafkaError, StartupError) as error:
            self._start_afresh(error)
            raise RefusedError(UNAVAILABLE) from error
        if self._trouble:
            self._trouble = None
            log.warning("the relay has caught up", service=self._service)

    def _connect(self) -> KafkaProducer:
        self._cluster.create_topics([self._service])
        return _Producer(
            **self._cluster.options,
            # A topic made on first use would forget its events after a week.
            allow_auto_create_topics=False,
            max_request_size=LARGEST_MESSAGE,
            batch_size=256 * 1024,
            # Never waited out: each batch ends with a flush.
            linger_ms=50,
            max_block_ms=PATIENCE_MS,
            request_timeout_ms=PATIENCE_MS,
            delivery_timeout_ms=2 * PATIENCE_MS,
        )

    def _publish_batch(self, producer: KafkaProducer) -> int:
        with self._database.write() as connection:
            if not self._database.try_turn(connection, "relay"):
                return 0
            rows = connection.execute(_UNPUBLISHED).all()
            sent = [
                producer.send(
                    self._topic,
                    key=record.stream.encode(),
                    value=envelope.wrap(self._service, record),
                    headers=envelope.HEADERS,
                )
                for record in (Record(*row[1:]) for row in rows)
            ]
            producer.flush(timeout=PATIENCE_MS / 1000)
            for each in sent:
                each.get(timeout=PATIENCE_MS / 1000)
            connection.execute(_MARK_PUBLISHED, {"positions": [row.position for row in rows]})
        return len(rows)

    def _start_afresh(self, error: Exception) -> None:
        """What the old producer still holds must not overtake what the new one sends again."""
        producer, self._producer = self._producer, None
        if producer:
            # It cannot be told to drop them, but gives up on them within its delivery timeout.
            producer.close(timeout=3 * PATIENCE_MS / 1000)
        if self._trouble != type(error).__name__:
            self._trouble = type(error).__name__
            log.warning("the relay is waiting for Kafka", service=self._service, reason=str(error))
