"""What happens to a person's memberships when they are linked, signed out or forgotten."""

from typing import Any

from django.db.models import QuerySet

from clubs import membership
from clubs.finding import memberships_of
from clubs.models import Club, Knock, Member
from people import signals
from people.codes import recovery_of
from people.models import Browser
from people.names import FORGOTTEN, counted


def connect() -> None:
    signals.describing.connect(describe)
    signals.weighing_recovery.connect(weigh_recovery)
    signals.exporting.connect(export)
    signals.joining.connect(join)
    signals.forgetting.connect(forget)
    signals.signed_out.connect(sign_out)


def describe(person: str, **_: object) -> list[str]:
    return counted(memberships_of(person).count(), "club")


def weigh_recovery(person: str, **_: object) -> bool | None:
    return memberships_of(person).exists() or None


def export(person: str, **_: object) -> dict[str, Any]:
    own = Member.objects.filter(person=person).select_related("club").order_by("pk")
    asked = Knock.objects.filter(person=person).select_related("club").order_by("pk")
    return {
        "clubs": [
            {"club": it.club.name, "name": it.name, "status": it.status, "keeper": it.keeper, "joined": it.joined_at}
            for it in own
        ],
        "requests_to_join": [{"club": it.club.name, "name": it.name, "asked": it.asked_at} for it in asked],
    }


def join(kept: str, gone: str, **_: object) -> None:
    """In a club that both are in, the older membership stands and takes in the other."""
    for club in _locked_clubs(kept, gone):
        first, *others = club.members.filter(person__in=[kept, gone]).order_by("pk")
        for other in others:
            membership.merge(first, other)
        club.members.filter(pk=first.pk).update(person=kept)
    Knock.objects.filter(person=gone).exclude(club__knocks__person=kept).update(person=kept)
    Member.objects.filter(former=gone).update(former=kept)
    inside = list(memberships_of(kept).values_list("club", flat=True))
    Knock.objects.filter(person=kept, club__in=inside).delete()
    Member.objects.filter(former=kept, club__in=inside).update(former=None)


def forget(person: str, **_: object) -> None:
    for club in _locked_clubs(person):
        member = club.members.get(person=person)
        member.name, member.person = FORGOTTEN, None
        membership.depart(member, Member.Status.LEFT)


def sign_out(browser: str, person: str, **_: object) -> None:
    """If nobody can be them again, they are now a member with no phone, for whom a keeper can vouch."""
    if Browser.objects.filter(person=person).exclude(key=browser).exists() or recovery_of(person).exists():
        return
    for club in _locked_clubs(person):
        memberships_of(person).filter(club=club).update(person=None, keeper=False)
        membership.keep_kept(club)


def _locked_clubs(*people: str) -> QuerySet[Club]:
    theirs = Member.objects.filter(person__in=people).values("club")
    return Club.objects.filter(pk__in=theirs).select_for_update(no_key=True).order_by("pk")
