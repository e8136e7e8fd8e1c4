"""Bots that play for people who are away, have stepped out or have walked off."""

from msgspec.structs import replace

from tables.changes.seats import own_seat, with_seat
from tables.changes.talk import announce
from tables.state import Occupant, TableState


def put_in(table: TableState, seat: int, now: float, stays_out: bool = False) -> TableState:
    occupant = table.seats[seat]
    assert occupant
    table = with_seat(table, seat, replace(occupant, level=table.settings.bots, out_since=now, stays_out=stays_out))
    return announce(table, f"A bot is playing for {occupant.label}.")


def take_over(table: TableState, person: str, seat: int) -> TableState:
    occupant = own_seat(table, person, seat)
    if not occupant.level:
        return table
    return announce(with_seat(table, seat, without_stand_in(occupant)), f"{occupant.label} is back.")


def welcome_back(table: TableState, person: str) -> TableState:
    """A page that reconnects does not speak for someone who chose to be out."""
    for seat, occupant in enumerate(table.seats):
        if occupant and occupant.person == person and not occupant.stays_out:
            table = take_over(table, person, seat)
    return table


def end_stand_ins(table: TableState) -> TableState:
    """So that next month's game does not begin with a bot in the chair of someone who was only away."""
    seats = (without_stand_in(each) if each and each.person and not each.stays_out else each for each in table.seats)
    return replace(table, seats=tuple(seats))


def without_stand_in(occupant: Occupant) -> Occupant:
    return replace(occupant, level=None, out_since=None, stays_out=False)


def is_out(table: TableState, person: str) -> bool:
    return all(each.level for each in table.seats if each and each.person == person)
