"""Forgetting a person, at tables."""

from django.dispatch import receiver

from people.names import FORGOTTEN, label_for
from people.signals import forgetting
from tables.changes import identities
from tables.kinds.kind import Kind
from tables.models import HandPlayer, LeftSeat, Seat, Table
from tables.persons.rewriting import rewrite, tables_knowing
from tables.state import TableState


@receiver(forgetting)
def forget(person: str, **_: object) -> None:
    def change(table: TableState) -> TableState:
        names = _unname_hands(table.id, person) | {each.label for each in table.seats if each and each.person == person}
        return identities.forgotten(table, person, names)

    _remove_own_tables(person)
    rewrite(tables_knowing(person), change)


def _remove_own_tables(person: str) -> None:
    """Those that are in nobody else's history. Another kind of table is its own app's to remove."""
    own = Table.objects.filter(kind=Kind.key, pk__in=Seat.objects.filter(person=person).values("table"))
    for model, table in ((Seat, "table"), (LeftSeat, "table"), (HandPlayer, "hand__game__table")):
        others = model._default_manager.filter(person__isnull=False, **{f"{table}__in": own.values("pk")})
        own = own.exclude(pk__in=set(others.exclude(person=person).values_list(table, flat=True)))
    Table.objects.filter(pk__in=list(own.select_for_update().order_by("pk").values_list("pk", flat=True))).delete()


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
