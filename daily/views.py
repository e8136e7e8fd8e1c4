"""The Daily Deal's routes."""

from datetime import date

from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_safe
from msgspec import Struct
from msgspec.structs import replace

from daily import tries
from daily.board import board_of
from daily.days import today
from daily.models import DailyDeal
from daily.par import sharp_margin
from people.identity import person_of
from people.profile import profile_of
from tables import limits
from tables.state import Pace
from tables.views.api import TableLink, link_to
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, page, read_body, read_query

FIRST_DAY = date(2000, 1, 1)


class NewTry(Struct, forbid_unknown_fields=True):
    name: str | None = None
    face: str | None = None
    pace: Pace = "normal"


class DailyLink(TableLink):
    counts: bool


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
    link = link_to(request, attempt.table.code)
    return json_reply(DailyLink(link.code, link.url, counts=attempt.number == 1), 201)


def _board(request: GuestRequest) -> HttpResponse:
    person, day = person_of(request.caller), read_query(request, BoardQuery, date=today()).date
    if not FIRST_DAY <= day <= today():
        raise Refusal("no_such_day", "There is no Daily Deal for that day.", 404)
    board = board_of(person, day)
    return json_reply(replace(board, sharp=sharp_margin(DailyDeal.objects.get(day=day))) if board.mine else board)
