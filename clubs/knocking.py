"""Coming in: at once if the club is open, and otherwise with a keeper's yes. Call with the club locked."""

import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from clubs import limits, membership
from clubs.models import Club, Knock, Member
from people.identity import remember_name
from tables.changes.seat_requests import WORDS
from web.limits import check_count
from web.refusals import Refusal

LAPSES_AFTER = timedelta(days=14)


def knocks_at(club: Club) -> QuerySet[Knock]:
    return club.knocks.filter(asked_at__gt=timezone.now() - LAPSES_AFTER).order_by("pk")


def waiting_at(club: Club) -> QuerySet[Knock]:
    return knocks_at(club).filter(refused=False)


def arrive(club: Club, person: str, name: str, face: str | None, returning: bool, check_name: bool) -> None:
    own = club.members.filter(person=person).first()
    if own and own.status == Member.Status.IN:
        return
    remember_name(person, name, face, replacing=False)
    if club.closed or returning or (own and own.status == Member.Status.REMOVED):
        _knock(club, person, name, returning)
    # Only an open club says who is in it, since whoever asks could join and see.
    elif check_name and not own and (other := membership.namesake(club, name)):
        raise Refusal("name_taken", f"The club already has someone called {other.name}.", 409)
    else:
        membership.admit(club, person, name)


def answer(club: Club, number: int, yes: bool, member: Member | None) -> None:
    """With `member`, a yes vouches that this is them."""
    knock = waiting_at(club).filter(pk=number).first()
    if knock is None:
        raise Refusal("no_such_request", "That request has been answered or withdrawn.", 404)
    if not yes:
        knock.refused = True
        knock.save()
    elif member:
        membership.move(member, knock.person_id)
    else:
        membership.admit(club, knock.person_id, knock.name)


def withdraw(club: Club, person: str) -> None:
    """Their request, and any news that they have now read."""
    club.knocks.filter(person=person).delete()
    club.members.filter(former=person).update(former=None)


def _knock(club: Club, person: str, name: str, returning: bool) -> None:
    if waiting_at(club).filter(person=person, name=name, returning=returning).exists():
        return
    # A changed request is a new one, so that a keeper's yes is to what they read.
    club.knocks.filter(person=person).delete()
    club.knocks.exclude(pk__in=knocks_at(club)).delete()
    membership.require_room_for_a_club(person)
    said = list(waiting_at(club).values_list("word", flat=True))
    check_count(len(said), limits.KNOCKS, "people are waiting to join this club")
    word = secrets.choice([word for word in WORDS if word not in said] or WORDS)
    club.knocks.create(person_id=person, name=name, returning=returning, word=word)
