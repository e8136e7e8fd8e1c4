"""Making, joining and reading a club."""

from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.http import require_POST, require_safe
from msgspec import Struct

from clubs import limits, membership
from clubs.finding import find_club, lock
from clubs.models import Member
from clubs.page import reply_to
from clubs.views.guards import for_members
from people.faces import read_face
from people.identity import person_of
from people.names import read_name, read_title
from web.replies import GuestRequest, json_reply, read_body, site_of


class NewClub(Struct, forbid_unknown_fields=True):
    name: str
    player: str
    face: str | None = None


class Joining(Struct, forbid_unknown_fields=True):
    name: str
    face: str | None = None


@require_POST
def clubs(request: GuestRequest) -> HttpResponse:
    form = read_body(request, NewClub)
    name, player, face = read_title(form.name), read_name(form.player), read_face(form.face)
    limits.NEW_CLUBS.spend(request.caller.address)
    with transaction.atomic():
        made = membership.found(name, person_of(request.caller), player, face)
    return json_reply({"code": made.code, "url": f"{site_of(request)}/c/{made.code}"}, 201)


@require_POST
def join(request: GuestRequest, typed: str) -> HttpResponse:
    club, form = find_club(request.caller, typed), read_body(request, Joining)
    with transaction.atomic():
        lock(club)
        member = membership.join(club, person_of(request.caller), read_name(form.name), read_face(form.face))
    return json_reply({"me": member.pk})


@require_safe
@for_members
def club(request: GuestRequest, me: Member) -> HttpResponse:
    return json_reply(reply_to(me, site_of(request)))
