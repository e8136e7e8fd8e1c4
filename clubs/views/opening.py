"""Opening a club's table or party. These stand ahead of the routes that make any other, and call them."""

from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.http import require_http_methods
from msgspec.structs import replace

from clubs.finding import find_club, require_member
from clubs.kind import AtAClub
from clubs.models import Club, Member
from clubs.signals import table_opened
from parties.protocol.incoming import NewParty
from parties.views import api as parties_api
from people.identity import person_of
from tables.models import Table
from tables.views import api as tables_api
from web.replies import GuestRequest, json_reply, read_body


class NewClubTable(tables_api.NewTable):
    club: str | None = None


class NewClubParty(NewParty):
    club: str | None = None


@require_http_methods(["GET", "HEAD", "POST"])
def tables(request: GuestRequest) -> HttpResponse:
    if request.method != "POST":
        return tables_api.tables(request)
    form = read_body(request, NewClubTable)
    if form.club is None:
        return tables_api.reply_with_table(request, tables_api.make_table(request, form))
    me = _member(request, form.club)
    with transaction.atomic():
        table = tables_api.make_table(request, replace(form), AtAClub.key)
        me.club.tables.create(table_id=table.id)
        table_opened.send(Club, table=Table.objects.get(pk=table.id), member=me)
    return tables_api.reply_with_table(request, table)


@require_http_methods(["GET", "HEAD", "POST"])
def parties(request: GuestRequest) -> HttpResponse:
    if request.method != "POST":
        return parties_api.parties(request)
    form = read_body(request, NewClubParty)
    me = None if form.club is None else _member(request, form.club)
    with transaction.atomic():
        party = parties_api.make_party(request, form)
        if me:
            me.club.parties.create(party=party)
    return json_reply(parties_api.link_to(request, party.code), 201)


def _member(request: GuestRequest, typed: str) -> Member:
    return require_member(find_club(request.caller, typed), person_of(request.caller))
