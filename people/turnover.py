"""The count of the times that a browser has become someone else."""

from collections.abc import Collection

from django.db import connection
from django.db.models import F

from people.models import Browser, Turnover

KEYS_A_QUERY = 500


def locked() -> None:
    """Call inside a transaction. Such changes are rare, so they take turns, and no two can cross."""
    Turnover.objects.select_for_update().get_or_create(pk=1)


def count_one() -> None:
    Turnover.objects.update(count=F("count") + 1)


def turnovers() -> int:
    with connection.cursor() as cursor:
        cursor.execute('SELECT "count" FROM people_turnover')  # written out, as every process keeps asking
        return sum(count for (count,) in cursor.fetchall())


def people_at(keys: Collection[str]) -> dict[str, str]:
    """Who each of these browsers is now."""
    people, listed = {key: key for key in keys}, list(keys)
    for first in range(0, len(listed), KEYS_A_QUERY):
        people.update(Browser.objects.filter(key__in=listed[first : first + KEYS_A_QUERY]).values_list("key", "person"))
    return people
