"""The Daily Deal's part in what happens to a person. See `people.signals`."""

from datetime import date
from typing import Any

from django.db.models import F, Max
from django.dispatch import receiver

from daily.days import today
from daily.models import DailyMargin, DailyTry
from daily.results import streak
from people.signals import about_to_forget, describing, exporting, forgetting, joining
from tables.models import Table
from tables.persons.rewriting import rewrite
from tables.store import pruning


@receiver(describing)
def describe(person: str, **_: object) -> list[str]:
    days = streak(person, today())
    return [f"a {days}-day Daily Deal streak"] if days > 1 else []


@receiver(exporting)
def export(person: str, **_: object) -> dict[str, Any]:
    tries = DailyTry.objects.filter(person=person).order_by("deal", "number")
    return {"daily_deals": list(tries.values("number", "finished", "margin", date=F("deal")))}


@receiver(about_to_forget)
def remove_finished(person: str, **_: object) -> None:
    pruning.remove(Table.objects.filter(daily_try__person=person, daily_try__finished=True))


@receiver(forgetting)
def forget(person: str, **_: object) -> None:
    """The board keeps their margins, which name nobody, so no other rank moves."""
    Table.objects.filter(daily_try__person=person).delete()


@receiver(joining)
def merge(kept: str, gone: str, **_: object) -> None:
    theirs = DailyTry.objects.filter(person=gone)
    both = theirs.filter(deal__in=DailyTry.objects.filter(person=kept).values("deal"))
    for day in set(both.values_list("deal", flat=True)):
        _merge_day(kept, gone, day)
    theirs.update(person=kept)


def _merge_day(kept: str, gone: str, day: date) -> None:
    of_day = DailyTry.objects.filter(person__in=(kept, gone), deal=day)
    # Locked before they are read, as a last move may be on its way.
    rewrite(of_day.exclude(table=None).values_list("table", flat=True), lambda table: table)
    tries = list(of_day.annotate(ended=Max("table__games__finished_at")).order_by("pk"))
    firsts = [attempt for attempt in tries if attempt.number == 1]
    if all(attempt.ended for attempt in firsts):
        firsts.sort(key=lambda attempt: attempt.ended)
    # One that is finished has shown them the cards, so one that is not cannot count.
    standing, *beaten = sorted(firsts, key=lambda attempt: (attempt.margin is None, not attempt.finished))
    for attempt in beaten:
        _make_practice(attempt)
    of_day.update(number=-F("pk"))  # out of each other's way
    for number, attempt in enumerate(sorted(tries, key=lambda attempt: attempt is not standing), 1):
        DailyTry.objects.filter(pk=attempt.pk).update(person=kept, number=number)


def _make_practice(attempt: DailyTry) -> None:
    if attempt.margin is not None:
        row = DailyMargin.objects.filter(deal=attempt.deal_id, margin=attempt.margin)
        row.update(players=F("players") - 1)
        row.filter(players=0).delete()
        DailyTry.objects.filter(pk=attempt.pk).update(margin=None)
    if attempt.table:
        Table.objects.filter(pk=attempt.table.pk).update(terms=attempt.table.terms | {"first_try": False})
