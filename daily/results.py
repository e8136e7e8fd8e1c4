"""Finished tries, and the board that they make."""

from datetime import date

from django.db.models import F
from msgspec import convert

from daily.days import can_still_count, run_of_days
from daily.kind import Daily
from daily.models import DailyMargin, DailyTry
from tables.models import Game
from tables.state import TableState


def margin_of(by_seat: tuple[int, ...] | list[int]) -> int:
    """The person always has seat 0."""
    return by_seat[0] - by_seat[1]


def record_result(table: TableState, game: Game, **_: object) -> None:
    daily = convert(table.terms, Daily)
    margin = margin_of(game.scores) if daily.first_try and can_still_count(daily.day) else None
    DailyTry.objects.filter(table_id=table.id).update(finished=True, margin=margin)
    if margin is not None:
        row = DailyMargin.objects.get_or_create(deal_id=daily.day, margin=margin)[0]
        DailyMargin.objects.filter(pk=row.pk).update(players=F("players") + 1)


def margins(day: date) -> list[tuple[int, int]]:
    """Each margin scored that day, with how many people scored it."""
    return list(DailyMargin.objects.filter(deal_id=day).order_by("margin").values_list("margin", "players"))


def streak(person: str, day: date) -> int:
    """The run of days played up to this one, which stands while this one is still to play."""
    played = set(DailyTry.objects.filter(person=person, margin__isnull=False).values_list("deal_id", flat=True))
    return run_of_days(played, day)
