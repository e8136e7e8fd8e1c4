"""A club's tables and parties. The routes that make them stand ahead of those for any other, and call them."""

from collections.abc import Callable

from asgiref.sync import async_to_sync
from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from clubs import house_rules
from clubs.finding import club_at_table, find_club, lock, members_of, require_member
from clubs.kind import AtAClub
from clubs.models import Club, Member
from clubs.signals import table_opened
from clubs.views.api import ClubLink, link_to
from clubs.views.guards import for_members
from parties.protocol.incoming import NewParty
from parties.store.loading import find_party
from parties.views import api as parties_api
from people.identity import person_of
from people.names import likeness
from tables.changes import lobby
from tables.live.current import the_hub
from tables.models import Table
from tables.state import TableState
from tables.store.finding import find_table
from tables.store.loading import UnknownTable
from tables.views import api as tables_api
from web.codes import read_code
from web.parsing import parse, typed
from web.replies import GuestRequest, json_reply, read_body


class NewClubTable(tables_api.NewTable):
    club: str | None = None


class NewClubParty(NewParty):
    club: str | None = None


class ClubOfTable(ClubLink):
    call: str | None


@require_http_methods(["GET", "HEAD", "POST"])
def tables(request: GuestRequest) -> HttpResponse:
    if request.method != "POST":
        return tables_api.tables(request)
    form = read_body(request, NewClubTable)
    if form.club is None:
        return tables_api.reply_with_table(request, tables_api.make_table(request, form))
    me = _member(request, form.club)
    form = typed(house_rules.for_table(me.club.house_rules, parse(request.body)), NewClubTable)
    with transaction.atomic():
        lock(me.club)
        table = tables_api.make_table(request, form, AtAClub.key)
        me.club.tables.create(table_id=table.id)
        table_opened.send(Club, table=Table.objects.get(pk=table.id), member=me)
    return tables_api.reply_with_table(request, table)


@require_http_methods(["GET", "HEAD", "POST"])
def parties(request: GuestRequest) -> HttpResponse:
    if request.method != "POST":
        return parties_api.parties(request)
    form = read_body(request, NewClubParty)
    if form.club is None:
        party = parties_api.make_party(request, form)
    else:
        club = _member(request, form.club).club
        form = typed(house_rules.for_party(club.house_rules, parse(request.body)), NewClubParty)
        with transaction.atomic():
            lock(club)
            party = club.parties.create(party=parties_api.make_party(request, form)).party
    return json_reply(parties_api.link_to(request, party.code), 201)


@require_POST
@for_members
def sit(request: GuestRequest, me: Member, table: str) -> HttpResponse:
    """It seats them if that is all there is to it. Otherwise the table's own page knows what to ask."""
    code, person = read_code(table), me.person
    if not person or not me.club.tables.filter(table__code=code).exists():
        raise UnknownTable

    def seated(state: TableState) -> TableState:
        people = [each for each in state.seats if each and each.person]
        # A namesake may be their own seat, on a phone that they have lost.
        there = person.pk in state.people or likeness(me.name) in {likeness(each.label) for each in people}
        if there or state.status == "playing" or len(people) == len(state.seats):
            return state
        return lobby.sit(state, person.pk, me.name, None, person.face or None, companion=False)

    _change(code, seated)
    return json_reply(tables_api.link_to(request, code))


@require_safe
def club_of_table(request: GuestRequest, typed: str) -> HttpResponse:
    return _link_for_a_member(request, club_at_table(find_table(request.caller, typed)))


@require_safe
def club_of_party(request: GuestRequest, typed: str) -> HttpResponse:
    party = find_party(request.caller, typed)
    return _link_for_a_member(request, Club.objects.filter(parties__party=party.id).first())


def _link_for_a_member(request: GuestRequest, club: Club | None) -> HttpResponse:
    """Null for a guest, since the link would let them join."""
    if club and members_of(club).filter(person=person_of(request.caller)).exists():
        return json_reply(ClubOfTable(club.code, link_to(request, club).url, club.name, club.call or None))
    return json_reply(None)


def _member(request: GuestRequest, code: str) -> Member:
    return require_member(find_club(request.caller, code), person_of(request.caller))


@async_to_sync
async def _change(code: str, change: Callable[[TableState], TableState]) -> None:
    async with the_hub().open(code) as room:
        await room.change(change)
