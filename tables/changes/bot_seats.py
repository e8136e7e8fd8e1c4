"""Seating a bot under a name that nobody at the table has."""

from tables.changes.seats import label_at, with_seat
from tables.state import Level, Occupant, TableState

# From the left of the first person seated, so that a lone player's partner is June.
BOT_NAMES = ("Hank", "June", "Dale", "Opal", "Walt", "Ruth", "Earl")


def seat_bot(table: TableState, seat: int, level: Level) -> TableState:
    first = next((number for number, occupant in enumerate(table.seats) if occupant and occupant.person), 0)
    start = (seat - first) % len(table.seats) - 1
    name = next(name for name in BOT_NAMES[start:] + BOT_NAMES[:start] if label_at(table, seat, name) == name)
    return with_seat(table, seat, Occupant(name, name, level=level))
