"""Noticing that the database has gone, and finding it again."""

from contextlib import suppress

from django.db import InterfaceError, InternalError, OperationalError, connection

# PostgreSQL's last word, when it cannot write its log, may be an internal error.
OUTAGE = (OperationalError, InterfaceError, InternalError)


def reconnect() -> None:
    """After a restart of PostgreSQL every pooled connection is dead too.

    SQLite's is kept: on a full disk it can still read, where a new one might not open.
    """
    if pool := getattr(connection, "pool", None):
        with suppress(*OUTAGE):
            connection.close()
        pool.check()
