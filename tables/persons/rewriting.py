"""Changes stored tables from outside their rooms. Each gets a new version, so no process can write over it."""

import time
from collections.abc import Callable, Iterable

from django.db import connection
from django.db.models import TextField
from django.db.models.functions import Cast

from tables.changes.consequences import with_consequences
from tables.changes.seats import with_gathering
from tables.models import HandPlayer, LeftSeat, Seat, Table
from tables.state import TableState
from tables.store import loading, saving

BATCH = 500


def tables_knowing(person: str) -> set[int]:
    """Someone who only chatted, or asked for a seat, is known to nothing but the table's JSON."""
    in_json = Table.objects.alias(text=Cast("gathering", TextField())).filter(text__contains=person)
    return {
        *Seat.objects.filter(person=person).values_list("table", flat=True),
        *LeftSeat.objects.filter(person=person).values_list("table", flat=True),
        *HandPlayer.objects.filter(person=person).values_list("hand__game__table", flat=True).distinct(),
        *in_json.values_list("pk", flat=True),
    }


def rewrite(table_ids: Iterable[int], change: Callable[[TableState], TableState]) -> None:
    """Call inside a transaction. It does not count as use, which orders home pages and holds off pruning."""
    ids = sorted(table_ids)  # like every other writer, so that no two deadlock
    for first in range(0, len(ids), BATCH):
        rows = Table.objects.filter(pk__in=ids[first : first + BATCH]).select_for_update().order_by("pk")
        for code, changed_at in rows.values_list("code", "changed_at"):
            old = loading.load(code)
            new = with_gathering(change(old), turnovers=old.gathering.turnovers + 1)
            saving.save(old, with_consequences(old, new, time.time()), remembering=False)
            with connection.cursor() as cursor:  # On SQLite every move waits for this, and the ORM is far slower.
                cursor.execute("UPDATE tables_table SET changed_at = %s WHERE id = %s", (changed_at, old.id))
