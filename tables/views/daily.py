"""The Daily Deal's routes."""

from datetime import date

from django.http import HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_http_methods
from msgspec import Struct
from msgspec.structs import asdict

from tables import limits
from tables.daily import results, tries
from tables.daily.days import end_of, today
from tables.daily.par import sharp_margin
from tables.models import DailyTry, Hand
from tables.state import Pace
from tables.views.api import link_to, wake_bots
from web.parsing import typed
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, read_body

FIRST_DAY = date(2000, 1, 1)


class NewTry(Struct, forbid_unknown_fields=True):
    name: str = "Player"
    pace: Pace = "normal"


class BoardQuery(Struct):
    date: date


@require_http_methods(["GET", "HEAD", "POST"])
def daily(request: GuestRequest) -> HttpResponse:
    return _begin(request) if request.method == "POST" else _board(request)


def _begin(request: GuestRequest) -> HttpResponse:
    form = read_body(request, NewTry)
    limits.NEW_TABLES.spend(request.caller.address)
    attempt = tries.begin(request.caller.guest, form.name, form.pace)
    assert attempt.table
    wake_bots()
    return json_reply(asdict(link_to(request, attempt.table.code)) | {"counts": attempt.number == 1}, 201)


def _board(request: GuestRequest) -> HttpResponse:
    guest, day = request.caller.guest, typed({"date": request.GET.get("date") or str(today())}, BoardQuery).date
    if not FIRST_DAY <= day <= today():
        raise Refusal("no_such_day", "There is no Daily Deal for that day.", 404)
    latest = tries.latest_try(guest, day)
    counted = DailyTry.objects.filter(guest=guest, deal_id=day, number=1, margin__isnull=False).first()
    margins = results.margins(day)  # read last, so that it includes a try that has only just finished
    return json_reply(
        {
            "date": day,
            "seconds_left": max(0, int((end_of(day) - timezone.now()).total_seconds())),
            "players": sum(players for _, players in margins),
            "mine": counted and _result(counted, margins),
            "playing": latest.table.code if latest and latest.table and not latest.finished else None,
            "streak": results.streak(guest, day),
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
