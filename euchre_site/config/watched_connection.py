"""A connection to PostgreSQL that notices when nobody is at the other end.

TCP cannot tell when the server is paused, or when something in between takes our packets and passes nothing on. A plain
deadline could, but would also end honest long statements. So a connection that has heard nothing asks by another.
"""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, TypeVar

import psycopg
from django.db import connection
from psycopg.abc import PQGen

T = TypeVar("T")

QUIET_SECONDS = 2
# Time is counted in these, so that a pause of our own process is not held against the database.
GLANCE_SECONDS = 0.1
GLANCES = round(QUIET_SECONDS / GLANCE_SECONDS)
LAST_GLANCES = 3  # for an answer that was sent while we were asking

# By when it began, since behind PgBouncer we do not know which of the server's processes is ours.
AT_WORK = """
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND state = 'active'
        AND wait_event_type IS DISTINCT FROM 'Client' AND extract(epoch FROM now() - query_start) BETWEEN 1 AND %s + 1
"""


class Silence(psycopg.OperationalError):
    pass


class _ImpatientConnection(psycopg.Connection[Any]):
    """Closes itself, and raises `Silence`, once it has heard nothing for a while and has no reason to wait."""

    def wait(self, gen: PQGen[T], interval: float = GLANCE_SECONDS, *rest: Any, **named: Any) -> T:
        try:
            return super().wait(self._watching(gen), interval, *rest, **named)
        except Silence:
            self._give_up()
            raise

    def _watching(self, exchange: PQGen[T]) -> PQGen[T]:
        began, left, has_asked = time.monotonic(), GLANCES, False
        try:
            wanted = next(exchange)
            while True:
                ready = yield wanted
                wanted = exchange.send(ready)
                if ready:
                    left, has_asked = GLANCES, False
                elif not (left := left - 1):
                    if has_asked:
                        raise Silence("the database has gone silent")
                    has_asked = not self._is_worth_waiting(began)
                    left = LAST_GLANCES if has_asked else GLANCES
        except StopIteration as end:
            result: T = end.value
            return result

    def _is_worth_waiting(self, began: float) -> bool:
        return False

    def _give_up(self) -> None:
        self.close()


class WatchedConnection(_ImpatientConnection):
    """Waits for as long as PostgreSQL says that it is at work."""

    is_watched = True

    def _is_worth_waiting(self, began: float) -> bool:
        if not self.is_watched:
            return True
        try:
            with closing(_ImpatientConnection.connect(**connection.get_connection_params(), autocommit=True)) as other:
                return bool(other.execute(AT_WORK, [time.monotonic() - began]).fetchone())
        except psycopg.OperationalError:
            return False

    def _give_up(self) -> None:
        """The pool's other connections have most likely gone the same way, and each would take as long to find out."""
        self.close()
        connection.pool.drain()  # type: ignore[attr-defined]


@contextmanager
def unwatched() -> Iterator[None]:
    """For a migration, which must not fail just because there is no connection to spare for asking."""
    connection.ensure_connection()
    raw = connection.connection
    raw.is_watched = False
    try:
        yield
    finally:
        raw.is_watched = True
