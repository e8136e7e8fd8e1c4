"""Listing games, and making and finding tables."""

import time
from datetime import date
from typing import Any, cast

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import Case, When
from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_safe
from msgspec import Struct

from engine.games import GAMES
from engine.table_form import catalogue
from engine.view import Summary
from tables import limits
from tables.changes import lobby, playing
from tables.changes.consequences import with_consequences
from tables.daily.access import require_watchable
from tables.live.current import the_hub
from tables.models import Hand, LeftSeat, Seat, Table
from tables.state import Level, Pace, Status
from tables.store.finding import find_table
from tables.store.saving import create
from web.links import qr_image
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, read_body, site_of

TABLES_LISTED = 50


class NewTable(Struct, forbid_unknown_fields=True):
    game: str = "euchre"
    options: dict[str, Any] = {}
    bots: Level = "normal"
    pace: Pace = "normal"
    hints: bool = False
    name: str | None = None
    start: bool = False


class TableLink(Struct):
    code: str
    url: str


class Invite(TableLink):
    qr: str


class ListedTable(TableLink):
    game_name: str
    status: Status
    players: list[str]
    your_turn: bool
    daily: date | None
    changed_at: int


class Sheet(Struct):
    game_number: int
    hands: list[Summary]


@require_safe
def games(request: GuestRequest) -> HttpResponse:
    return json_reply(catalogue())


@require_safe
def rules(request: GuestRequest, key: str) -> HttpResponse:
    if key not in GAMES:
        raise Refusal("unknown_game", f"The games are: {', '.join(GAMES)}.", 404)
    return json_reply(GAMES[key].rules)


@require_http_methods(["GET", "HEAD", "POST"])
def tables(request: GuestRequest) -> HttpResponse:
    return _make_table(request) if request.method == "POST" else _list_tables(request)


@require_safe
def find(request: GuestRequest) -> HttpResponse:
    return json_reply(link_to(request, find_table(request.caller, request.GET.get("code", "")).code))


@require_safe
def invite(request: GuestRequest, typed: str) -> HttpResponse:
    link = link_to(request, find_table(request.caller, typed).code)
    return json_reply(Invite(link.code, link.url, qr_image(link.url)))


@require_safe
def sheet(request: GuestRequest, typed: str) -> HttpResponse:
    table = find_table(request.caller, typed)
    require_watchable(table, request.caller.guest)
    hands = Hand.objects.filter(game__table=table, game__number=table.game_number).order_by("number")
    return json_reply(Sheet(table.game_number, list(hands.values_list("summary", flat=True))))


def link_to(request: GuestRequest, code: str) -> TableLink:
    return TableLink(code, f"{site_of(request)}/t/{code}")


@async_to_sync
async def wake_bots() -> None:
    the_hub().wake_bots()


def _make_table(request: GuestRequest) -> HttpResponse:
    form, guest = read_body(request, NewTable), request.caller.guest
    table = blank = lobby.new_table(form.game, form.options, form.bots, form.pace, form.hints)
    if form.name is not None:
        table = lobby.sit(table, guest, form.name, 0)
    if form.start:
        table = playing.start(table, guest)
    limits.NEW_TABLES.spend(request.caller.address)
    with transaction.atomic():
        table = create(blank, with_consequences(blank, table, time.time()))
    if table.due_at is not None:
        wake_bots()
    return json_reply(link_to(request, table.code), 201)


def _list_tables(request: GuestRequest) -> HttpResponse:
    guest, site = request.caller.guest, site_of(request)
    held, left = (kind.objects.filter(guest=guest).values_list("table", flat=True) for kind in (Seat, LeftSeat))
    mine = Table.objects.filter(pk__in=held.union(left))
    live_first = Case(When(status="playing", then=0), When(status="lobby", then=1), default=2)
    rows = mine.select_related("daily_try").prefetch_related("seats").order_by(live_first, "-changed_at")
    return json_reply(
        [
            ListedTable(
                code=row.code,
                url=f"{site}/t/{row.code}",
                game_name=GAMES[row.settings["game"]].name,
                status=cast(Status, row.status),
                players=[seat.occupant["label"] for seat in sorted(row.seats.all(), key=lambda seat: seat.number)],
                your_turn=any(seat.number == row.turn and seat.guest == guest for seat in row.seats.all()),
                daily=row.daily_try.deal_id if hasattr(row, "daily_try") else None,
                changed_at=int(row.changed_at),
            )
            for row in rows[:TABLES_LISTED]
        ]
    )
