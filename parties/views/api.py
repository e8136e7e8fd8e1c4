"""Making, finding and listing parties, and what their pages fetch."""

from django.db.models import Case, When
from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from parties import limits
from parties.changes import hosting
from parties.changes.parts import require_host
from parties.changes.players import room_for
from parties.models import Party
from parties.pasted import read_names
from parties.protocol import broadcast
from parties.protocol.incoming import NewParty, PastedText
from parties.protocol.outgoing import ListedParty, PartyInvite, PartyLink, PastedList
from parties.state import Settings
from parties.store.loading import STATE, find_party
from parties.store.saving import create
from people.identity import person_of
from tables.views import api as tables_api
from web.codes import read_code
from web.lanes import HEAVY, step_aside
from web.links import qr_image
from web.replies import GuestRequest, json_reply, read_body, site_of

PARTIES_LISTED = 20


@require_http_methods(["GET", "HEAD", "POST"])
def parties(request: GuestRequest) -> HttpResponse:
    if request.method != "POST":
        return _list_parties(request)
    return json_reply(link_to(request, make_party(request, read_body(request, NewParty)).code), 201)


@require_safe
def find(request: GuestRequest) -> HttpResponse:
    """One box on the home page takes the code of a party or a table, and a right code must not count as a guess."""
    code = read_code(request.GET.get("code", ""))
    if not Party.objects.filter(code=code).exists():
        return tables_api.find(request)
    return json_reply(link_to(request, find_party(request.caller, code).code))


@require_safe
def invite(request: GuestRequest, typed: str) -> HttpResponse:
    party = find_party(request.caller, typed)
    link = link_to(request, party.code)
    return json_reply(PartyInvite(link.code, link.url, qr_image(link.url), party.settings.name))


@require_safe
def rounds(request: GuestRequest, typed: str) -> HttpResponse:
    return json_reply(broadcast.all_rounds(find_party(request.caller, typed)))


@require_safe
def hands(request: GuestRequest, typed: str, number: int) -> HttpResponse:
    return json_reply(broadcast.comparison(find_party(request.caller, typed), number))


@require_POST
def names(request: GuestRequest, typed: str) -> HttpResponse:
    """Says what a pasted list would add, and adds nothing."""
    party = find_party(request.caller, typed)
    require_host(party, person_of(request.caller))
    step_aside(HEAVY)
    lines = read_names(read_body(request, PastedText).text, [player.name for player in party.players])
    return json_reply(PastedList(lines, room_for(party)))


def make_party(request: GuestRequest, form: NewParty) -> Party:
    fields = {field: getattr(form, field) for field in NewParty.__struct_fields__}
    fields["options"] = hosting.house_rules(form.options, form.duplicate)
    party = hosting.new_party(person_of(request.caller), Settings(**fields))
    limits.NEW_PARTIES.spend(request.caller.address)
    return create(party)


def _list_parties(request: GuestRequest) -> HttpResponse:
    person, site = person_of(request.caller), site_of(request)
    finished_last = Case(When(status="finished", then=1), default=0)
    rows = Party.objects.filter(attendees__person=person).order_by(finished_last, "-changed_at")[:PARTIES_LISTED]
    return json_reply([_listed(row, person, site) for row in rows])


def _listed(row: Party, person: str, site: str) -> ListedParty:
    party = STATE.decode(row.state)
    return ListedParty(
        code=party.code,
        url=f"{site}/p/{party.code}",
        name=party.settings.name,
        status=party.status,
        cards=party.settings.cards,
        round=len(party.rounds),
        rounds=party.settings.rounds,
        players=len(party.players if party.finished else party.present),
        host=person in party.hosts,
        changed_at=int(row.changed_at),
    )


def link_to(request: GuestRequest, code: str) -> PartyLink:
    return PartyLink(code, f"{site_of(request)}/p/{code}")
