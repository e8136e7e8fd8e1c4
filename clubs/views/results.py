"""A club's results and seasons."""

from typing import Annotated

from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.http import require_POST, require_safe
from msgspec import Meta, Struct

from clubs.finding import find_club, lock
from clubs.models import Member
from clubs.results import from_cards, listing, reports, seasons
from clubs.views.guards import for_keepers, for_members
from people.names import read_title
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, page, read_body, read_query

RESULTS_A_PAGE = 10


class Striking(Struct, forbid_unknown_fields=True):
    struck: bool = True


class NewSeason(Struct, forbid_unknown_fields=True):
    name: str
    after: int | None = None


class Renaming(Struct, forbid_unknown_fields=True):
    name: str


class Paging(Struct):
    before: Annotated[int, Meta(ge=1, le=2**53)] = 2**53


@require_safe
def season_page(request: GuestRequest, typed: str) -> HttpResponse:
    return page(request, f"Standings · {find_club(request.caller, typed).name}")


@require_POST
@for_members
def enter(request: GuestRequest, me: Member) -> HttpResponse:
    form = read_body(request, from_cards.CardsResult)
    with transaction.atomic():
        lock(me.club)
        entered = from_cards.enter(me, form)
    return json_reply(listing.find_result(me.club, entered.pk))


@require_POST
@for_keepers
def strike(request: GuestRequest, me: Member, result: int) -> HttpResponse:
    me.club.results.filter(pk=result).update(struck=read_body(request, Striking).struck)
    return json_reply(listing.find_result(me.club, result))


@require_POST
@for_keepers
def start_season(request: GuestRequest, me: Member) -> HttpResponse:
    form = read_body(request, NewSeason)
    with transaction.atomic():
        lock(me.club)
        return json_reply({"id": seasons.start(me.club, read_title(form.name), form.after)})


@require_POST
@for_keepers
def rename_season(request: GuestRequest, me: Member, season: int) -> HttpResponse:
    name = read_title(read_body(request, Renaming).name)
    me.club.seasons.filter(pk=seasons.find_season(me.club, season).id).update(name=name)
    return json_reply({"id": season})


@require_POST
@for_keepers
def take_back_season(request: GuestRequest, me: Member, season: int) -> HttpResponse:
    with transaction.atomic():
        lock(me.club)
        seasons.take_back(me.club, seasons.find_season(me.club, season))
    return json_reply({})


@require_safe
@for_members
def one_season(request: GuestRequest, me: Member, season: int) -> HttpResponse:
    return json_reply(reports.report(me, seasons.find_season(me.club, season)))


@require_safe
@for_members
def season_results(request: GuestRequest, me: Member, season: int) -> HttpResponse:
    results = seasons.find_season(me.club, season).results.filter(pk__lt=read_query(request, Paging).before)
    return json_reply(listing.page_of(results, RESULTS_A_PAGE))


@require_safe
@for_members
def member_season(request: GuestRequest, me: Member, season: int, member: int) -> HttpResponse:
    if not me.club.members.filter(pk=member).exists():
        raise Refusal("unknown_member", "This club has no such member.", 404)
    return json_reply(reports.member_report(me.club, seasons.find_season(me.club, season), member))
