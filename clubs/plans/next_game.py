"""Proposing, answering and canceling. Each change is made inside a transaction, with the club locked.

A change names the time that its sender saw, so that nobody answers, moves or cancels a game that they have not seen.
"""

from datetime import datetime, timedelta

from django.utils import timezone
from msgspec import Struct

from clubs.models import Club, Member, Plan
from web.refusals import Refusal

LASTS = timedelta(hours=3)
FURTHEST = timedelta(days=2 * 366)
JUST_NOW = timedelta(minutes=15)  # "seven o'clock", said at five past


class NextGame(Struct):
    """People are given by their member ids."""

    at: datetime
    note: str
    proposer: int | None
    yes: list[int]
    no: list[int]


class PlanChanged(Refusal):
    def __init__(self) -> None:
        super().__init__("plan_changed", "Someone has just changed the next game. Take another look first.", 409)


def plan_of(club: Club) -> Plan | None:
    return Plan.objects.filter(club=club, starts_at__gt=timezone.now() - LASTS).first()


def next_game_of(club: Club) -> NextGame | None:
    if not (plan := plan_of(club)):
        return None
    replies = list(plan.rsvps.order_by("pk").values_list("member", "coming"))
    yes, no = ([member for member, coming in replies if coming is answer] for answer in (True, False))
    return NextGame(plan.starts_at, plan.note, plan.proposer_id, yes, no)


def propose(me: Member, at: datetime, note: str, was: datetime | None) -> None:
    plan = plan_of(me.club)
    if plan and (plan.starts_at, plan.note) == (at, note):
        return
    if was != (plan and plan.starts_at):
        raise PlanChanged
    if at != was:
        _require_ahead(at)
    if plan:
        plan.revision += 1
    else:
        Plan.objects.filter(club=me.club).delete()
        plan = Plan(club=me.club)
    if note != plan.note:
        plan.note, plan.note_writer = note, me
    if at != was:
        plan.starts_at, plan.proposer = at, me
    plan.save()
    if at != was:
        plan.rsvps.all().delete()  # they were answers to another time
        plan.rsvps.create(member=me, coming=True)


def answer(me: Member, at: datetime, coming: bool) -> None:
    plan = plan_of(me.club)
    if not plan or plan.starts_at != at:
        raise PlanChanged
    plan.rsvps.update_or_create(member=me, defaults={"coming": coming})


def cancel(club: Club, at: datetime) -> None:
    if plan := plan_of(club):
        if plan.starts_at != at:
            raise PlanChanged
        plan.delete()


def _require_ahead(at: datetime) -> None:
    if at < timezone.now() - JUST_NOW:
        raise Refusal("bad_time", "That time has already passed. Check the date.")
    if at > timezone.now() + FURTHEST:
        raise Refusal("bad_time", "That is more than two years away. Check the year.")
