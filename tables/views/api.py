"""Listing games, and making and finding tables."""

import time
from typing import Annotated, Any

from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_safe
from msgspec import Meta, Struct, convert
from msgspec.structs import replace

from engine.games import GAMES
from engine.table_form import catalogue, rules_at_table
from engine.view import Summary
from people.identity import person_of
from tables import limits
from tables.changes import lobby, playing
from tables.changes.consequences import with_consequences
from tables.kinds.kind import Kind
from tables.kinds.registry import kind_of
from tables.models import Hand
from tables.protocol.outgoing import Player
from tables.protocol.surroundings import told_players
from tables.state import Level, Pace, Settings, TableState
from tables.store.finding import find_table, require_watchable
from tables.store.players import players_of
from tables.store.saving import create
from tables.views.listing import list_tables
from web.links import qr_image
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, read_body, read_query, site_of


class NewTable(Struct, forbid_unknown_fields=True):
    game: str = "euchre"
    options: dict[str, Any] = {}
    bots: Level = "normal"
    pace: Pace = "normal"
    hints: bool = False
    name: str | None = None
    face: str | None = None
    start: bool = False


class TableLink(Struct):
    code: str
    url: str


class Invite(TableLink, omit_defaults=True):
    qr: str
    page: str | None = None  # of whatever the table is part of


class SheetHand(Summary, frozen=True, kw_only=True):
    players: list[Player]


class Sheet(Struct):
    game_number: int
    hands: list[SheetHand]


class SheetQuery(Struct):
    game: Annotated[int, Meta(ge=0, lt=2**31)]


@require_safe
def games(request: GuestRequest) -> HttpResponse:
    return json_reply(catalogue())


@require_safe
def rules(request: GuestRequest, key: str) -> HttpResponse:
    if key not in GAMES:
        raise Refusal("unknown_game", f"The games are: {', '.join(GAMES)}.", 404)
    return json_reply(GAMES[key].rules)


@require_safe
def table_rules(request: GuestRequest, typed: str) -> HttpResponse:
    settings = convert(find_table(request.caller, typed).settings, Settings)
    return json_reply(rules_at_table(settings.game, settings.options))


@require_http_methods(["GET", "HEAD", "POST"])
def tables(request: GuestRequest) -> HttpResponse:
    if request.method != "POST":
        return list_tables(request)
    return reply_with_table(request, make_table(request, read_body(request, NewTable)))


@require_safe
def find(request: GuestRequest) -> HttpResponse:
    return json_reply(link_to(request, find_table(request.caller, request.GET.get("code", "")).code))


@require_safe
def invite(request: GuestRequest, typed: str) -> HttpResponse:
    table = find_table(request.caller, typed)
    link, kind = link_to(request, table.code), kind_of(table).info(table.status == "finished")
    return json_reply(Invite(link.code, link.url, qr_image(link.url), kind.page))


@require_safe
def sheet(request: GuestRequest, typed: str) -> HttpResponse:
    table = find_table(request.caller, typed)
    require_watchable(table, person_of(request.caller))
    number = read_query(request, SheetQuery, game=table.game_number).game
    hands = list(Hand.objects.filter(game__table=table, game__number=number).order_by("number"))
    players = players_of(hand__game__table=table, hand__game__number=number)
    lines = [convert(hand.summary | {"players": told_players(players[hand.pk])}, SheetHand) for hand in hands]
    return json_reply(Sheet(number, lines))


def link_to(request: GuestRequest, code: str) -> TableLink:
    return TableLink(code, f"{site_of(request)}/t/{code}")


def make_table(request: GuestRequest, form: NewTable, kind: str = Kind.key) -> TableState:
    person = person_of(request.caller)
    table = blank = replace(lobby.new_table(form.game, form.options, form.bots, form.pace, form.hints), kind=kind)
    if form.name is not None:
        table = lobby.sit(table, person, form.name, 0, form.face)
    if form.start:
        table = playing.start(table, person)
    limits.NEW_TABLES.spend(request.caller.address)
    with transaction.atomic():
        return create(blank, with_consequences(blank, table, time.time()))


def reply_with_table(request: GuestRequest, table: TableState) -> HttpResponse:
    return json_reply(link_to(request, table.code), 201)
