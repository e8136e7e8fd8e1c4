"""The Daily Deal's routes."""

from datetime import date

from django.http import HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe
from msgspec import Struct
from msgspec.structs import asdict

from daily import results, tries
from daily.days import end_of, today
from daily.models import DailyTry
from daily.par import sharp_margin
from people.identity import person_of
from people.profile import profile_of
from tables import limits
from tables.models import Hand
from tables.state import Pace
from tables.views.api import link_to, wake_bots
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, page, read_body, read_query

FIRST_DAY = date(2000, 1, 1)


class NewTry(Struct, forbid_unknown_fields=True):
    name: str | None = None
    face: str | None = None
    pace: Pace = "normal"


class BoardQuery(Struct):
    date: date


@require_safe
def daily_page(request: GuestRequest) -> HttpResponse:
    return page(
        request, "Daily Deal", "Four hands of Euchre, the same for everyone today. How far ahead can you finish?"
    )


@require_http_methods(["GET", "HEAD", "POST"])
def daily(request: GuestRequest) -> HttpResponse:
    return _begin(request) if request.method == "POST" else _board(request)


def _begin(request: GuestRequest) -> HttpResponse:
    form = read_body(request, NewTry)
    limits.NEW_TABLES.spend(request.caller.address)
    me = profile_of(request.caller)
    name = (me.name or "Player") if form.name is None else form.name
    attempt = tries.begin(person_of(request.caller), name, form.pace, form.face or me.face)
    assert attempt.table
    wake_bots()
    return json_reply(asdict(link_to(request, attempt.table.code)) | {"counts": attempt.number == 1}, 201)


def _board(request: GuestRequest) -> HttpResponse:
    person, day = person_of(request.caller), read_query(request, BoardQuery, date=today()).date
    if not FIRST_DAY <= day <= today():
        raise Refusal("no_such_day", "There is no Daily Deal for that day.", 404)
    latest = tries.latest_try(person, day)
    counted = DailyTry.objects.filter(person=person, deal_id=day, number=1, margin__isnull=False).first()
    margins = results.margins(day)  # read last, so that it includes a try that has only just finished
    return json_reply(
        {
            "date": day,
            "seconds_left": max(0, int((end_of(day) - timezone.now()).total_seconds())),
            "players": sum(players for _, players in margins),
            "mine": counted and _result(counted, margins),
            "playing": latest.table.code if latest and latest.table and not latest.finished else None,
            "streak": results.streak(person, day),
            "margins": counted and margins,
            "sharp": counted and sharp_margin(counted.deal),
        }
    )


def _result(attempt: DailyTry, margins: list[tuple[int, int]]) -> dict[str, object]:
    assert attempt.margin is not None
    hands = Hand.objects.filter(game__table__daily_try=attempt).order_by("number")
    return {
        "margin": attempt.margin,
        "rank": 1 + sum(players for margin, players in margins if margin > attempt.margin),
        "code": attempt.table and attempt.table.code,
        "points": [results.margin_of(hand.summary["points"]) for hand in hands],
    }
