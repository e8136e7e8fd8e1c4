"""What anyone with a club's link is told, and the list of a person's own clubs."""

from typing import Literal

from django.db.models import Q
from msgspec import Struct, convert

from clubs.finding import members_of
from clubs.house_rules import HouseRules
from clubs.knocking import knocks_at, waiting_at
from clubs.membership import is_last
from clubs.models import Club, Knock, Member
from clubs.now import lively_tables
from clubs.page import ClubReply, reply_to

Place = Literal["member", "outside", "waiting", "refused", "removed", "moved"]


class ClubDoor(Struct):
    code: str
    name: str
    closed: bool
    place: Place
    word: str | None  # to tell a keeper, while waiting
    inside: ClubReply | None


class ListedClub(Struct):
    code: str
    name: str
    place: Place
    # The rest is for a member.
    members: int = 0
    tables: int = 0
    knocks: int = 0
    last: bool = False  # with a phone, so the club would end with them
    house_rules: HouseRules | None = None


def door_for(club: Club, person: str, site: str) -> ClubDoor:
    place, me, knock = _place(club, person)
    word = knock.word if knock and place == "waiting" else None
    return ClubDoor(club.code, club.name, club.closed, place, word, reply_to(me, site) if me else None)


def clubs_of(person: str) -> list[ListedClub]:
    """With those that they are waiting to join, or have news from."""
    rows = Member.objects.filter(Q(person=person, status=Member.Status.IN) | Q(former=person))
    keys = rows.values_list("club", flat=True).union(Knock.objects.filter(person=person).values_list("club", flat=True))
    listed = [_listed(club, person) for club in Club.objects.filter(pk__in=list(keys)).order_by("pk")]
    return sorted((each for each in listed if each.place not in ("outside", "removed")), key=lambda one: not one.tables)


def _listed(club: Club, person: str) -> ListedClub:
    place, me, _ = _place(club, person)
    if not me:
        return ListedClub(club.code, club.name, place)
    return ListedClub(
        club.code,
        club.name,
        place,
        members=members_of(club).count(),
        tables=lively_tables(club).count(),
        knocks=waiting_at(club).count() if me.keeper else 0,
        last=is_last(me),
        house_rules=convert(club.house_rules, HouseRules),
    )


def _place(club: Club, person: str) -> tuple[Place, Member | None, Knock | None]:
    own = club.members.filter(person=person).first()
    if own and own.status == Member.Status.IN:
        return "member", own, None
    if knock := knocks_at(club).filter(person=person).first():
        return "refused" if knock.refused else "waiting", None, knock
    if own and own.status == Member.Status.REMOVED:
        return "removed", None, None
    return "moved" if club.members.filter(former=person).exists() else "outside", None, None
