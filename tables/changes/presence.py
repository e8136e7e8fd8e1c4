"""Who is at the table, and the bots that stand in for those who are not."""

from collections.abc import Collection

from msgspec.structs import replace

from tables.changes.seats import own_seat, require_seated, whoever_is_in, with_gathering, with_seat
from tables.changes.talk import announce
from tables.kinds.registry import require_right
from tables.state import TableState
from web.refusals import Refusal

STAND_IN_AFTER_SECONDS = 30


def take_attendance(
    table: TableState, process: str, connected: Collection[str], now: float, dead: Collection[str] = ()
) -> TableState:
    """Makes the table agree with the sockets that this process holds. Gives the same table back if it does."""
    gathering, people = table.gathering, table.people
    present = {}
    for person in people:
        elsewhere = [other for other in gathering.present.get(person, ()) if other != process and other not in dead]
        if processes := sorted([*elsewhere, process]) if person in connected else elsewhere:
            present[person] = tuple(processes)
    away_since = {person: gathering.away_since.get(person, now) for person in people if person not in present}
    if (present, away_since) == (gathering.present, gathering.away_since):
        return table
    for person in present.keys() - gathering.present.keys():
        for seat in table.seats_of(person):
            table = take_over(table, person, seat)
    return with_gathering(table, present=present, away_since=away_since)


def stand_in(table: TableState, person: str, seat: int, now: float) -> TableState:
    require_right(table, "stand_in")
    require_seated(table, person)
    occupant = whoever_is_in(table, seat)
    if table.status != "playing" or len(table.seats) == 1:
        raise Refusal("no_stand_in", "A bot can only stand in while others are playing a game.")
    if not occupant or not occupant.person or occupant.level:
        raise Refusal("no_stand_in", "A bot is already playing that seat.")
    if (
        occupant.person != person
        and now - table.gathering.away_since.get(occupant.person, now) < STAND_IN_AFTER_SECONDS
    ):
        raise Refusal("not_away", f"A bot can play for {occupant.label} after {STAND_IN_AFTER_SECONDS} seconds away.")
    table = with_seat(table, seat, replace(occupant, level=table.settings.bots))
    return announce(table, f"A bot is playing for {occupant.label}.")


def take_over(table: TableState, person: str, seat: int) -> TableState:
    occupant = own_seat(table, person, seat)
    if not occupant.level:
        return table
    return announce(with_seat(table, seat, replace(occupant, level=None)), f"{occupant.label} is back.")


def end_stand_ins(table: TableState) -> TableState:
    """So that next month's game does not begin with a bot in someone's chair."""
    return replace(
        table, seats=tuple(replace(each, level=None) if each and each.person else each for each in table.seats)
    )
