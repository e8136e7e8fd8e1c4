"""Removes idle tables, while others are being played."""

import time
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet

from tables.kinds.registry import KINDS
from tables.models import Table

AT_A_TIME = 50


def never_started(days: int) -> QuerySet[Table]:
    return _idle(days).filter(game_number=0)


def played(days: int) -> QuerySet[Table]:
    return _idle(days).filter(game_number__gt=0)


def remove(tables: QuerySet[Table]) -> int:
    removed, candidates = 0, list(tables.order_by("pk").values_list("pk", flat=True))
    for first in range(0, len(candidates), AT_A_TIME):
        began = time.monotonic()
        with transaction.atomic():
            # Judged again under a lock, since someone may have just come back to one.
            batch = tables.filter(pk__in=candidates[first : first + AT_A_TIME])
            still_idle = list(batch.select_for_update(of=["self"]).order_by("pk").values_list("pk", flat=True))
            Table.objects.filter(pk__in=still_idle).delete()
        removed += len(still_idle)
        # SQLite has one writer and no queue for it, so live tables need a gap.
        time.sleep(time.monotonic() - began)
    return removed


def _idle(days: int) -> QuerySet[Table]:
    idle = Table.objects.filter(changed_at__lt=time.time() - timedelta(days=days).total_seconds())
    for kind in KINDS.values():
        idle = idle.exclude(kind.still_needed())
    return idle
