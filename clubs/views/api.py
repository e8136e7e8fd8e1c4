"""Making, finding, joining and reading a club."""

from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from msgspec import Struct

from clubs import knocking, limits, membership
from clubs.door import clubs_of, door_for
from clubs.finding import find_club, lock
from clubs.models import Club, Member
from clubs.now import now_for
from clubs.page import reply_to
from clubs.views.guards import for_members
from parties.views import api as parties_api
from people.faces import read_face
from people.identity import person_of
from people.names import read_name, read_title
from web.codes import read_code
from web.links import qr_image
from web.replies import GuestRequest, json_reply, read_body, site_of


class NewClub(Struct, forbid_unknown_fields=True):
    name: str
    player: str
    face: str | None = None


class Joining(Struct, forbid_unknown_fields=True):
    name: str
    face: str | None = None
    returning: bool = False  # they are a member already, on another phone or on none
    check_name: bool = False  # refuse a member's name, and do not number it


class ClubLink(Struct):
    code: str
    url: str
    name: str


class ClubInvite(ClubLink):
    qr: str


@require_http_methods(["GET", "HEAD", "POST"])
def clubs(request: GuestRequest) -> HttpResponse:
    if request.method != "POST":
        return json_reply(clubs_of(person_of(request.caller)))
    form = read_body(request, NewClub)
    name, player, face = read_title(form.name), read_name(form.player), read_face(form.face)
    limits.NEW_CLUBS.spend(request.caller.address)
    with transaction.atomic():
        made = membership.found(name, person_of(request.caller), player, face)
    return json_reply(link_to(request, made), 201)


@require_safe
def find(request: GuestRequest) -> HttpResponse:
    """The home page's box takes a club's code too."""
    code = read_code(request.GET.get("code", ""))
    if not Club.objects.filter(code=code).exists():
        return parties_api.find(request)
    return json_reply(link_to(request, find_club(request.caller, code)))


@require_safe
def door(request: GuestRequest, typed: str) -> HttpResponse:
    return json_reply(door_for(find_club(request.caller, typed), person_of(request.caller), site_of(request)))


@require_POST
def join(request: GuestRequest, typed: str) -> HttpResponse:
    club, person, form = find_club(request.caller, typed), person_of(request.caller), read_body(request, Joining)
    name, face = read_name(form.name), read_face(form.face)
    limits.ARRIVALS.spend(request.caller.address)
    with transaction.atomic():
        lock(club)
        knocking.arrive(club, person, name, face, form.returning, form.check_name)
    reply = door_for(club, person, site_of(request))
    return json_reply(reply, 200 if reply.inside else 202)


@require_POST
def withdraw(request: GuestRequest, typed: str) -> HttpResponse:
    knocking.withdraw(find_club(request.caller, typed), person_of(request.caller))
    return json_reply({})


@require_safe
@for_members
def club(request: GuestRequest, me: Member) -> HttpResponse:
    return json_reply(reply_to(me, site_of(request)))


@require_safe
@for_members
def now(request: GuestRequest, me: Member) -> HttpResponse:
    return json_reply(now_for(me))


@require_safe
@for_members
def invite(request: GuestRequest, me: Member) -> HttpResponse:
    link = link_to(request, me.club)
    return json_reply(ClubInvite(link.code, link.url, link.name, qr_image(link.url)))


def link_to(request: GuestRequest, club: Club) -> ClubLink:
    return ClubLink(club.code, f"{site_of(request)}/c/{club.code}", club.name)
