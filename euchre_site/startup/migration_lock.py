"""One process migrates at a time, for as long as it needs. One that is killed holds nothing."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

from django.conf import settings
from django.db import connection
from filelock import FileLock, Timeout

# Not the number that the first release locked: it may have left that held on one of PgBouncer's connections.
LOCK = 0x6B74657563687265  # "kteuchre"
RETRY_SECONDS = 0.1
QUIET_ATTEMPTS = 30

# For one transaction only, since behind PgBouncer the session is shared with others. With no time limits left, the
# keepalives are what notices a machine that has lost its power.
NO_TIME_LIMITS = """
    SELECT set_config(name, value, true) FROM pg_settings JOIN (VALUES
        ('statement_timeout', '0'), ('lock_timeout', '0'), ('transaction_timeout', '0'),
        ('idle_in_transaction_session_timeout', '0'),
        ('tcp_keepalives_idle', '10'), ('tcp_keepalives_interval', '5'), ('tcp_keepalives_count', '4')
    ) AS wanted (name, value) USING (name)
"""


def migration_lock() -> AbstractContextManager[None]:
    return _on_postgresql() if settings.DATABASE_URL else _on_sqlite()


def connect_directly() -> Any:
    """A connection to PostgreSQL outside the pool, which fails with the real cause where the pool only times out."""
    return connection.Database.connect(**connection.get_connection_params())  # type: ignore[attr-defined]


@contextmanager
def _on_sqlite() -> Iterator[None]:
    lock = FileLock(settings.DATA_DIR / "migrating.lock")

    def take() -> bool:
        with suppress(Timeout):
            lock.acquire(blocking=False)
        return lock.is_locked

    _wait_to(take)
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _on_postgresql() -> Iterator[None]:
    """The lock belongs to a transaction. One that belonged to the session would outlive us behind PgBouncer."""
    from euchre_site.config.watched_connection import unwatched  # here, so that SQLite does not load psycopg

    with connect_directly() as holder:

        def take() -> bool:
            holder.execute(NO_TIME_LIMITS)
            [taken] = holder.execute("SELECT pg_try_advisory_xact_lock(%s)", [LOCK]).fetchone()
            if not taken:
                holder.rollback()
            return bool(taken)

        _wait_to(take)
        with unwatched(), connection.execute_wrapper(_without_time_limits):
            yield


def _without_time_limits(execute: Callable[..., Any], *statement: Any) -> Any:
    raw = connection.connection
    if raw.info.transaction_status.name != "IDLE":
        return execute(*statement)
    with raw.transaction() if raw.autocommit else nullcontext():
        raw.execute(NO_TIME_LIMITS)
        return execute(*statement)


def _wait_to(take: Callable[[], bool]) -> None:
    attempts = 0
    while not take():
        attempts += 1
        if attempts == QUIET_ATTEMPTS:
            print("Waiting for another process, which is upgrading the database.", file=sys.stderr, flush=True)
        time.sleep(RETRY_SECONDS)
