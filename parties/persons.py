"""The parties' part in what happens to a person. See `people.signals`."""

from collections.abc import Callable
from typing import Any

from django.dispatch import receiver

from parties.changes import identities
from parties.models import Attendee, Party, Sitting
from parties.standings import standings
from parties.state import PartyState
from parties.store.loading import load
from parties.store.saving import save
from people.names import counted
from people.signals import changing, checking_join, describing, exporting, forgetting, joining


@receiver(describing)
def describe(person: str, **_: object) -> list[str]:
    return counted(Attendee.objects.filter(person=person).count(), "party", "parties")


@receiver(exporting)
def export(person: str, **_: object) -> dict[str, Any]:
    codes = Party.objects.filter(attendees__person=person).order_by("pk").values_list("code", flat=True)
    return {"parties": [_exported(load(code), person) for code in codes]}


@receiver(changing)
def lock(people: list[str], **_: object) -> None:
    """A party is always locked before its tables."""
    theirs = Attendee.objects.filter(person__in=people).values("party")
    list(Party.objects.filter(pk__in=theirs).select_for_update().order_by("pk").values_list("pk"))


@receiver(checking_join)
def refuse_two_tables(one: str, other: str, **_: object) -> None:
    both = Party.objects.filter(status="playing", state__contains=one).filter(state__contains=other)
    for code in both.values_list("code", flat=True):
        identities.require_joinable(load(code), one, other)


@receiver(joining)
def merge(kept: str, gone: str, **_: object) -> None:
    _rewrite(gone, lambda party: identities.joined(party, kept, gone))


@receiver(forgetting)
def forget(person: str, **_: object) -> None:
    _rewrite(person, lambda party: identities.forgotten(party, person))


def _rewrite(person: str, change: Callable[[PartyState], PartyState]) -> None:
    """Someone who has claimed a name, or lost theirs, is known only to the party's state."""
    knowing = Party.objects.filter(state__contains=person).order_by("pk")
    for code, changed_at in knowing.values_list("code", "changed_at"):
        party = load(code, locking=True)
        save(party, change(party))
        Party.objects.filter(code=code).update(changed_at=changed_at)
        Sitting.objects.filter(party_id=party.id).exclude(result="").update(people=[])  # read only while in play


def _exported(party: PartyState, person: str) -> dict[str, Any]:
    player = party.player_of(person)
    line = next((line for line in standings(party) if player and line.player == player.id), None)
    return {
        "page": f"/p/{party.code}",
        "name": party.settings.name,
        "status": party.status,
        "host": person in party.hosts,
        "played_as": player and player.name,
        "points": line and line.points,
        "rank": line and line.rank,
    }
