"""The table's running count of games won. It goes by name, so it outlasts seats and browsers."""

from msgspec.structs import replace

from engine.state import State
from people.names import likeness
from tables.changes.seats import with_company
from tables.state import TableState, Tally

NAMES_KEPT = 100


def count_game(table: TableState, play: State) -> TableState:
    lines = {likeness(line.name): line for line in table.company.tally}
    for seat, occupant in enumerate(table.seats):
        if occupant:
            line = lines.pop(likeness(occupant.label), Tally(occupant.label, 0, 0))
            lines[likeness(occupant.label)] = Tally(occupant.label, line.wins + (seat in play.winners), line.games + 1)
    return with_company(table, tally=tuple(lines.values())[-NAMES_KEPT:])


def rename(table: TableState, old: str, new: str) -> TableState:
    """A new name takes its owner's line along, unless it has a line of its own."""
    lines = table.company.tally
    if any(likeness(line.name) == likeness(new) for line in lines):
        return table
    renamed = (replace(line, name=new) if likeness(line.name) == likeness(old) else line for line in lines)
    return with_company(table, tally=tuple(renamed))
