"""What one person is told of one day's deal."""

from datetime import date, timedelta

from django.utils import timezone
from msgspec import Struct

from daily import results, tries
from daily.days import can_still_count, close_of, end_of, today
from daily.models import DailyTry
from tables.models import Hand


class DailyResult(Struct, frozen=True):
    margin: int
    rank: int
    tied: int  # the others with the same margin, who have the same rank
    code: str | None  # None once the table has been pruned
    points: list[int]  # each hand's margin


class OpenTry(Struct, frozen=True):
    date: date
    code: str
    counts: bool
    closes_at: int


class DailyBoard(Struct, frozen=True):
    date: date
    seconds_left: int
    closes_at: int  # when a first try must be finished, in seconds since the epoch
    players: int
    mine: DailyResult | None
    playing: str | None
    counts: bool  # whether the try in play, or else one begun now, would be ranked
    too_late: bool  # their first try was finished after the day had closed
    yesterday: OpenTry | None  # on today's board: a first try that midnight found unfinished
    streak: int
    margins: list[tuple[int, int]] | None
    sharp: int | None = None


def board_of(person: str, day: date) -> DailyBoard:
    latest, first = tries.latest_try(person, day), _first_try(person, day)
    playing = latest.table.code if latest and latest.table and not latest.finished else None
    margins = results.margins(day)  # read last, so that it includes a try that has only just finished
    mine = _result(first, margins) if first else None
    return DailyBoard(
        date=day,
        seconds_left=max(0, int((end_of(day) - timezone.now()).total_seconds())),
        closes_at=int(close_of(day).timestamp()),
        players=sum(players for _, players in margins),
        mine=mine,
        playing=playing,
        counts=bool(playing and latest == first and can_still_count(day)) if latest else day == today(),
        too_late=bool(first and first.finished and not mine),
        yesterday=_left_open(person, day - timedelta(days=1)) if day == today() else None,
        streak=results.streak(person, day),
        margins=margins if mine else None,
    )


def _first_try(person: str, day: date) -> DailyTry | None:
    return DailyTry.objects.filter(person=person, deal_id=day, number=1).select_related("table").first()


def _left_open(person: str, day: date) -> OpenTry | None:
    attempt = _first_try(person, day)
    if not attempt or attempt.finished or not attempt.table:
        return None
    return OpenTry(day, attempt.table.code, can_still_count(day), int(close_of(day).timestamp()))


def _result(attempt: DailyTry, margins: list[tuple[int, int]]) -> DailyResult | None:
    if attempt.margin is None:
        return None
    hands = Hand.objects.filter(game__table__daily_try=attempt).order_by("number")
    return DailyResult(
        margin=attempt.margin,
        rank=1 + sum(players for margin, players in margins if margin > attempt.margin),
        tied=dict(margins).get(attempt.margin, 1) - 1,
        code=attempt.table.code if attempt.table else None,
        points=[results.margin_of(hand.summary["points"]) for hand in hands],
    )
