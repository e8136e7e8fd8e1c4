"""The next game and the call's link. Any member may change either."""

from datetime import UTC, datetime

from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.http import require_POST, require_safe
from msgspec import Struct

from clubs.finding import lock
from clubs.models import Club, Member
from clubs.plans import next_game
from clubs.plans.call import read_call
from clubs.views.guards import for_members
from people.names import read_note
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, read_body, site_of


class Proposal(Struct, forbid_unknown_fields=True):
    at: str
    note: str = ""
    was: str | None = None


class Answer(Struct, forbid_unknown_fields=True):
    at: str
    coming: bool


class Canceling(Struct, forbid_unknown_fields=True):
    at: str


class Pinning(Struct, forbid_unknown_fields=True):
    link: str


@require_POST
@for_members
def propose(request: GuestRequest, me: Member) -> HttpResponse:
    form = read_body(request, Proposal)
    at, was = _read_time(form.at), None if form.was is None else _read_time(form.was)
    note = read_note(form.note) if form.note.strip() else ""
    with transaction.atomic():
        lock(me.club)
        next_game.propose(me, at, note, was)
    return _reply(me.club)


@require_POST
@for_members
def answer(request: GuestRequest, me: Member) -> HttpResponse:
    form = read_body(request, Answer)
    with transaction.atomic():
        lock(me.club)
        next_game.answer(me, _read_time(form.at), form.coming)
    return _reply(me.club)


@require_POST
@for_members
def cancel(request: GuestRequest, me: Member) -> HttpResponse:
    form = read_body(request, Canceling)
    with transaction.atomic():
        lock(me.club)
        next_game.cancel(me.club, _read_time(form.at))
    return _reply(me.club)


@require_safe
@for_members
def calendar(request: GuestRequest, me: Member) -> HttpResponse:
    from clubs.plans.calendar import calendar_file  # here, since icalendar takes 4 MB that most servers can do without

    if not (plan := next_game.plan_of(me.club)):
        raise Refusal("no_next_game", "This club has no next game planned.", 404)
    return HttpResponse(
        calendar_file(me.club, plan, f"{site_of(request)}/c/{me.club.code}"),
        content_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="euchre.ics"'},
    )


@require_POST
@for_members
def pin_call(request: GuestRequest, me: Member) -> HttpResponse:
    link = read_call(read_body(request, Pinning).link)
    Club.objects.filter(pk=me.club_id).update(call=link)
    return json_reply({"call": link or None})


def _read_time(typed: str) -> datetime:
    try:
        moment = datetime.fromisoformat(typed.strip().upper())
        if moment.tzinfo:
            return moment.astimezone(UTC).replace(microsecond=0)
    except (ValueError, OverflowError):
        pass
    raise Refusal("bad_time", "That time cannot be read. Give it with its zone, as in 2027-03-14T19:00-04:00.")


def _reply(club: Club) -> HttpResponse:
    return json_reply({"next": next_game.next_game_of(club)})
