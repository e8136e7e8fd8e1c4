"""Who is at the table."""

from collections.abc import Collection

from msgspec.structs import replace

from tables.changes.seats import with_gathering
from tables.changes.stand_ins import welcome_back
from tables.state import TableState


def take_attendance(
    table: TableState, process: str, connected: Collection[str], now: float, dead: Collection[str] = ()
) -> TableState:
    """Makes the table agree with the sockets that this process holds. Gives the same table back if it does."""
    gathering, expected = table.gathering, table.expected
    present = {}
    for person in expected:
        elsewhere = [other for other in gathering.present.get(person, ()) if other != process and other not in dead]
        if processes := sorted([*elsewhere, process]) if person in connected else elsewhere:
            present[person] = tuple(processes)
    away_since = {person: gathering.away_since.get(person, now) for person in expected if person not in present}
    if (present, away_since) == (gathering.present, gathering.away_since):
        return table
    for person in present.keys() - gathering.present.keys():
        table = welcome_back(table, person)
    return with_gathering(table, present=present, away_since=away_since)


def present_elsewhere(table: TableState, process: str, dead: Collection[str]) -> set[str]:
    """Those whom only other processes hold."""
    listed = table.gathering.present.items()
    return {person for person, names in listed if process not in names and any(name not in dead for name in names)}


def only_processes_differ(old: TableState, new: TableState) -> bool:
    """Which no page can see."""
    before, after = old.gathering.present, new.gathering.present
    if before == after or before.keys() != after.keys():
        return False
    return replace(with_gathering(new, present=before), version=old.version) == old
