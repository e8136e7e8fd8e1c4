"""The table's running count of games won. A line belongs to a person, a companion or a bot, wherever they sit."""

from msgspec.structs import replace

from engine.state import State
from people.names import likeness
from tables.changes.seats import with_gathering
from tables.state import Occupant, TableState, Tally

LINES_KEPT = 100


def count_game(table: TableState, play: State) -> TableState:
    lines = {line.owner: line for line in table.gathering.tally}
    for seat, occupant in enumerate(table.seats):
        if occupant:
            line = lines.pop(owner_of(occupant), Tally("", 0, 0))
            counted = replace(line, wins=line.wins + (seat in play.winners), games=line.games + 1)
            lines[owner_of(occupant)] = _given_to(occupant, counted)
    return with_gathering(table, tally=tuple(lines.values())[-LINES_KEPT:])


def follow(table: TableState, old: Occupant, new: Occupant) -> TableState:
    """A line follows a seat to its new name, face or browser, unless whoever has it now has a line of their own."""
    lines = table.gathering.tally
    followed = owner_of(new) if any(line.owner == owner_of(new) for line in lines) else owner_of(old)
    return with_gathering(
        table, tally=tuple(_given_to(new, line) if line.owner == followed else line for line in lines)
    )


def is_companion(table: TableState, person: str, name: str) -> bool:
    """For a client that does not say. Whoever has a line under that name sits as they sat before."""
    owners = {line.owner for line in table.gathering.tally if likeness(line.name) == likeness(name)}
    return person not in owners and (f"{person} {likeness(name)}" in owners or person in table.people)


def owner_of(occupant: Occupant) -> str:
    if not occupant.person:
        return f"bot {likeness(occupant.name)}"
    return f"{occupant.person} {likeness(occupant.label)}" if occupant.companion else occupant.person


def _given_to(occupant: Occupant, line: Tally) -> Tally:
    return replace(line, name=occupant.label, face=occupant.face, owner=owner_of(occupant), bot=not occupant.person)
