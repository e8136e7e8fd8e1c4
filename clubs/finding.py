"""From a typed code to its club, and from a person to their place in it."""

from django.db.models import QuerySet

from clubs.models import Club, Member
from parties.kind import AtAParty
from people.identity import person_of
from tables.limits import WRONG_CODES
from tables.models import Table
from web.callers import Caller
from web.codes import read_code
from web.limits import TooMany
from web.refusals import Refusal


class UnknownClub(Refusal):
    def __init__(self) -> None:
        super().__init__("unknown_club", "No club has that code. Check it, or ask for the link again.", 404)


def find_club(caller: Caller, typed: str) -> Club:
    code = read_code(typed)
    try:
        WRONG_CODES.check(caller.address)
    except TooMany:
        # Right guesses are refused too, or guessing could go on. Members who share the address still get in.
        if not memberships_of(person_of(caller)).filter(club__code=code).exists():
            raise
    club = Club.objects.filter(code=code).first()
    if club is None:
        WRONG_CODES.spend(caller.address)
        raise UnknownClub
    return club


def club_at_table(table: Table) -> Club | None:
    """Its own, or its party's."""
    if table.kind == AtAParty.key:
        return Club.objects.filter(parties__party__code=table.terms["party"]).first()
    return Club.objects.filter(tables__table=table).first()


def memberships_of(person: str) -> QuerySet[Member]:
    return Member.objects.filter(person=person, status=Member.Status.IN)


def members_of(club: Club) -> QuerySet[Member]:
    """Those who are in it now, in joining order."""
    return club.members.filter(status=Member.Status.IN).order_by("pk")


def require_member(club: Club, person: str) -> Member:
    member = members_of(club).filter(person=person).first()
    if member is None:
        raise Refusal("not_a_member", "Only this club’s members can see or do that. Open its link to join.", 403)
    return member


def require_keeper(member: Member) -> None:
    if not member.keeper:
        raise Refusal("not_a_keeper", "Only one of the club’s keepers can do that.", 403)


def lock(club: Club) -> None:
    """Call inside a transaction. Changes to one club then happen one after another."""
    if not Club.objects.select_for_update(no_key=True).filter(pk=club.pk).exists():
        raise UnknownClub
