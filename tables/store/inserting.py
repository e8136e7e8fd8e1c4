"""Many rows in one statement.

`executemany` would use PostgreSQL's pipeline, in which the server does not time out a frozen process's locks.
"""

from collections.abc import Sequence
from typing import Any

from django.db.backends.utils import CursorWrapper

ROWS_A_STATEMENT = 100  # within the 999 parameters that an old SQLite takes


def insert(cursor: CursorWrapper, into: str, rows: Sequence[Sequence[Any]]) -> None:
    """`into` is the statement up to its VALUES."""
    for first in range(0, len(rows), ROWS_A_STATEMENT):
        some = rows[first : first + ROWS_A_STATEMENT]
        places = f"({', '.join(['%s'] * len(some[0]))})"
        cursor.execute(f"{into} VALUES {', '.join([places] * len(some))}", [value for row in some for value in row])
