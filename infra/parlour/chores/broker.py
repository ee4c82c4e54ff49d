"""Celery's broker: Redis if one is set, and otherwise a queue in Postgres itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from pgmq.install import install_pgmq_from_sql

from parlour.setting import StartupError
from parlour.settings import REDIS_URL, Settings
from parlour.store.postgres import connect
from parlour.store.storage import explain

REDELIVER_SECONDS = 120
"""How long a chore whose worker was killed waits for another."""


def broker_options(settings: Settings) -> dict[str, Any]:
    database_url = settings.require_database("Celery")
    options: dict[str, Any] = {"visibility_timeout": REDELIVER_SECONDS}
    if redis := settings.get(REDIS_URL):
        return {"broker_url": redis, "broker_transport_options": options}
    options |= {
        "conn_string": database_url,
        "init_extension": False,
        "pool_size": 1,
        # A long poll would hold the pool's one connection against the acknowledgements.
        "wait_time_seconds": 0,
    }
    # The host is only a label for Celery's log, which would otherwise say "localhost".
    url = "pgmq://database"
    return {"broker_url": url, "broker_transport_options": options, "broker_pool_limit": 1}


def has_queue(settings: Settings) -> bool:
    with _connection(settings) as connection:
        return _has_queue(connection)


def install_queue(settings: Settings) -> None:
    """Makes the schema `pgmq` from plain SQL, which needs no extension and no superuser."""
    if settings.get(REDIS_URL) is None:
        with _connection(settings) as connection:
            connection.execute("SELECT pg_advisory_xact_lock(hashtext('parlour queue'))")
            if not _has_queue(connection):
                install_pgmq_from_sql(conn=connection)


def _has_queue(connection: psycopg.Connection[Any]) -> bool:
    return connection.execute("SELECT to_regnamespace('pgmq')").fetchone() != (None,)


@contextmanager
def _connection(settings: Settings) -> Iterator[psycopg.Connection[Any]]:
    try:
        with connect(settings.require_database("Celery")) as connection:
            yield connection
    except psycopg.Error as error:
        raise StartupError(explain(None, error)) from None
