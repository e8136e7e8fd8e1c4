"""Forgetting a person, at tables."""

import time
from functools import partial

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.dispatch import receiver

from people.names import FORGOTTEN, label_for
from people.signals import about_to_forget, forgetting
from tables.changes import identities
from tables.kinds.kind import Kind
from tables.models import HandPlayer, LeftSeat, Seat, Table
from tables.persons.rewriting import rewrite, tables_knowing
from tables.state import TableState
from tables.store import pruning


@receiver(about_to_forget)
def forget_at_leisure(person: str, **_: object) -> None:
    """Games in play wait for the last transaction, in which their own apps hear of it too."""
    pruning.remove(_own_tables(person))
    playing = Seat.objects.filter(person=person, table__status="playing").values_list("table", flat=True)
    for table_id in tables_knowing(person) - set(playing):
        began = time.monotonic()
        with transaction.atomic():
            rewrite([table_id], partial(_forgotten, person))
        time.sleep(time.monotonic() - began)  # a gap for live tables, as in pruning


@receiver(forgetting)
def forget(person: str, **_: object) -> None:
    rewrite(tables_knowing(person), partial(_forgotten, person))


def _forgotten(person: str, table: TableState) -> TableState:
    names = _unname_hands(table.id, person) | {each.label for each in table.seats if each and each.person == person}
    return identities.forgotten(table, person, names)


def _own_tables(person: str) -> QuerySet[Table]:
    """Those that are in nobody else's history. Another kind of table is its own app's to remove."""
    own = Table.objects.filter(kind=Kind.key, pk__in=Seat.objects.filter(person=person).values("table"))
    for model, table in ((Seat, "table"), (LeftSeat, "table"), (HandPlayer, "hand__game__table")):
        others = model._default_manager.filter(person__isnull=False, **{table: OuterRef("pk")})
        own = own.exclude(Exists(others.exclude(person=person)))
    return own


def _unname_hands(table_id: int, person: str) -> set[str]:
    """Gives the names that they and their companions had. Each gets a label that nobody else there has."""
    players = HandPlayer.objects.filter(hand__game__table=table_id)
    theirs = players.filter(person=person)
    names = set(theirs.values_list("name", flat=True))
    labels = set(players.values_list("name", flat=True))
    for one in [theirs.filter(companion=False), *(theirs.filter(name=name) for name in sorted(names))]:
        label = label_for(FORGOTTEN, labels)
        if one.update(name=label, face="", person=None):
            labels.add(label)
    return names
