"""Removes parties."""

import time
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet

from parties.models import Party
from tables.models import Table


def never_started(days: int) -> QuerySet[Party]:
    return _idle(days).filter(status="lobby")


def played(days: int) -> QuerySet[Party]:
    return _idle(days).exclude(status="lobby")


def tables_in_play(party: Party) -> QuerySet[Table]:
    return Table.objects.filter(sitting__party=party, sitting__result="")


def remove(parties: QuerySet[Party]) -> int:
    """A table that is still in play goes too, having nowhere to report. Finished ones stay in people's history."""
    removed = 0
    for key in list(parties.values_list("pk", flat=True)):
        with transaction.atomic():
            # Judged again under a lock, since someone may have just come back to it.
            if party := parties.filter(pk=key).select_for_update().first():
                tables_in_play(party).delete()
                party.delete()
                removed += 1
    return removed


def _idle(days: int) -> QuerySet[Party]:
    return Party.objects.filter(changed_at__lt=time.time() - timedelta(days=days).total_seconds())
