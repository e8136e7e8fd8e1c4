"""For the few queries that are written out, because building them through the ORM costs more than running them."""

from typing import Any

from django.db import connection


def select(query: str, *values: str | int) -> list[Any]:
    """JSON columns come as text."""
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())
