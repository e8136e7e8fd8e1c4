"""Linking and signing out, at tables."""

from django.db.models import Exists, OuterRef, Q
from django.dispatch import receiver

from people.signals import checking_join, joining, signed_out
from tables.changes import identities
from tables.models import HandPlayer, HiddenTable, Seat, Table
from tables.persons.rewriting import rewrite, tables_knowing
from tables.state import TableState
from web.refusals import Refusal


@receiver(checking_join)
def refuse_two_hands(one: str, other: str, **_: object) -> None:
    def playing(person: str) -> Q:
        promised = Seat.objects.filter(table=OuterRef("pk"), occupant__latecomer__guest=person)
        return Q(pk__in=Seat.objects.filter(person=person).values("table")) | Q(Exists(promised))

    if Table.objects.filter(playing(one), playing(other), status="playing").exists():
        raise _same_game()


@receiver(joining)
def merge(kept: str, gone: str, **_: object) -> None:
    def change(table: TableState) -> TableState:
        if table.status == "playing" and {kept, gone} <= table.expected:  # it has begun since the check
            raise _same_game()
        return identities.joined(table, kept, gone)

    rewrite(tables_knowing(gone), change)
    hands = HandPlayer.objects.filter(person=gone)
    # A person has one seat of their own in a hand.
    hands.filter(hand__in=HandPlayer.objects.filter(person=kept, companion=False).values("hand")).update(companion=True)
    hands.update(person=kept)
    hidden = HiddenTable.objects.filter(person=kept).values("table")
    HiddenTable.objects.filter(person=gone).exclude(table__in=hidden).update(person=kept)


@receiver(signed_out)
def shut_out(person: str, **_: object) -> None:
    """No further card reaches that browser, and a private link that it was shown stops working."""
    theirs = Table.objects.filter(Q(status="playing") | Q(gathering__link_salts__has_key=person), seats__person=person)
    rewrite(set(theirs.values_list("pk", flat=True)), lambda table: identities.without_link(table, person))


def _same_game() -> Refusal:
    why = "Each of these devices has a seat in the same unfinished game, so linking them would show a hand"
    return Refusal("same_game", f"{why}. Finish that game or end it early, then try again.", 409)
