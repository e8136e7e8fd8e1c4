"""What members and keepers do to a club and its people."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.http import require_POST
from msgspec import Struct

from clubs import house_rules, knocking, membership
from clubs.finding import lock, members_of, require_keeper, require_member
from clubs.house_rules import HouseRules
from clubs.models import Club, Member
from clubs.views.guards import for_keepers, for_members
from people.names import read_name, read_title
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, read_body


class Named(Struct, forbid_unknown_fields=True):
    name: str


class Leaving(Struct, forbid_unknown_fields=True):
    end_club: bool = False


class ClubChanges(Struct, forbid_unknown_fields=True):
    name: str | None = None
    closed: bool | None = None
    house_rules: HouseRules | None = None


class Keeping(Struct, forbid_unknown_fields=True):
    keeper: bool


class Vouching(Struct, forbid_unknown_fields=True):
    joined_as: int


class KeepersAnswer(Struct, forbid_unknown_fields=True):
    yes: bool
    member: int | None = None


@require_POST
@for_members
def add(request: GuestRequest, me: Member) -> HttpResponse:
    name = read_name(read_body(request, Named).name)
    with _changing(me) as me:
        return json_reply({"id": membership.add(me.club, name).pk}, 201)


@require_POST
@for_members
def rename_self(request: GuestRequest, me: Member) -> HttpResponse:
    name = read_name(read_body(request, Named).name)
    with _changing(me) as me:
        membership.rename(me, name)
    return json_reply({})


@require_POST
@for_members
def leave(request: GuestRequest, me: Member) -> HttpResponse:
    form = read_body(request, Leaving)
    with _changing(me) as me:
        if not form.end_club and membership.is_last(me):
            raise Refusal("last_member", "Nobody else could open the club, so leaving would end it for good.", 409)
        membership.depart(me, Member.Status.LEFT)
    return json_reply({})


@require_POST
@for_keepers
def settings(request: GuestRequest, me: Member) -> HttpResponse:
    form = read_body(request, ClubChanges)
    changes = {
        "name": None if form.name is None else read_title(form.name),
        "closed": form.closed,
        "house_rules": None if form.house_rules is None else house_rules.checked(form.house_rules),
    }
    with _changing(me, as_keeper=True):
        Club.objects.filter(pk=me.club_id).update(**{key: new for key, new in changes.items() if new is not None})
    return json_reply({})


@require_POST
@for_keepers
def rename(request: GuestRequest, me: Member, number: int) -> HttpResponse:
    name = read_name(read_body(request, Named).name)
    with _changing(me, as_keeper=True):
        membership.rename(_member(me.club, number), name)
    return json_reply({})


@require_POST
@for_keepers
def remove(request: GuestRequest, me: Member, number: int) -> HttpResponse:
    if number == me.pk:
        raise Refusal("that_is_you", "That is you. Leave the club instead.")
    with _changing(me, as_keeper=True):
        membership.depart(_member(me.club, number), Member.Status.REMOVED)
    return json_reply({})


@require_POST
@for_keepers
def keeper(request: GuestRequest, me: Member, number: int) -> HttpResponse:
    form = read_body(request, Keeping)
    with _changing(me, as_keeper=True):
        membership.set_keeper(_member(me.club, number), form.keeper)
    return json_reply({})


@require_POST
@for_keepers
def vouch(request: GuestRequest, me: Member, number: int) -> HttpResponse:
    """For a member who has already joined again, as someone new."""
    form = read_body(request, Vouching)
    with _changing(me, as_keeper=True):
        member, double = _member(me.club, number), _member(me.club, form.joined_as)
        if not double.person_id:
            raise Refusal("no_phone", f"{double.name} has no phone to move that membership to.")
        membership.move(member, double.person_id)
    return json_reply({})


@require_POST
@for_keepers
def answer(request: GuestRequest, me: Member, number: int) -> HttpResponse:
    form = read_body(request, KeepersAnswer)
    with _changing(me, as_keeper=True):
        knocking.answer(me.club, number, form.yes, None if form.member is None else _member(me.club, form.member))
    return json_reply({})


@contextmanager
def _changing(me: Member, as_keeper: bool = False) -> Iterator[Member]:
    """They are judged again under the lock, so that two keepers cannot remove each other."""
    with transaction.atomic():
        lock(me.club)
        me = require_member(me.club, me.person_id or "")
        if as_keeper:
            require_keeper(me)
        yield me


def _member(club: Club, number: int) -> Member:
    member = members_of(club).filter(pk=number).first()
    if member is None:
        raise Refusal("unknown_member", "That person is not in the club now.", 404)
    return member
