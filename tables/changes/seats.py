"""Small pieces that the other changes share."""

from typing import Any

from msgspec.structs import replace

from people.names import label_for
from tables.state import Occupant, TableState
from web.refusals import Refusal


def with_seat(table: TableState, seat: int, occupant: Occupant | None) -> TableState:
    return replace(table, seats=(*table.seats[:seat], occupant, *table.seats[seat + 1 :]))


def seat_person(table: TableState, seat: int, newcomer: Occupant) -> TableState:
    """Whoever takes a new seat gives up their claim on any old one, which would show them a second hand."""
    return with_seat(without_claims(table, newcomer.person), seat, newcomer)


def without_claims(table: TableState, person: str | None) -> TableState:
    seats = tuple(
        each and replace(each, formers=tuple(former for former in each.formers if former.person != person))
        for each in table.seats
    )
    return replace(table, seats=seats)


def has_own_seat(table: TableState, person: str) -> bool:
    return any(each and each.person == person and not each.companion for each in table.seats)


def seated_and_present(table: TableState) -> set[str]:
    return table.people & table.gathering.present.keys()


def speaker(table: TableState, person: str) -> str:
    """Nothing says which of the people at a shared device tapped."""
    return " & ".join(each.label for each in table.seats if each and each.person == person)


def with_gathering(table: TableState, **fields: Any) -> TableState:
    return replace(table, gathering=replace(table.gathering, **fields))


def in_lobby(table: TableState) -> TableState:
    return replace(table, play=None, shuffle=None, deal_seq=0, moved_by_bots=frozenset(), last_players=(), recent=())


def label_at(table: TableState, seat: int, name: str) -> str:
    return label_for(name, [other.label for number, other in enumerate(table.seats) if other and number != seat])


def whoever_is_in(table: TableState, seat: int) -> Occupant | None:
    if not 0 <= seat < len(table.seats):
        raise Refusal("no_such_seat", f"There is no such seat: this table has {len(table.seats)}.")
    return table.seats[seat]


def own_seat(table: TableState, person: str, seat: int) -> Occupant:
    occupant = table.seats[seat] if 0 <= seat < len(table.seats) else None
    if not occupant or occupant.person != person:
        raise Refusal("not_your_seat", "That is not your seat.")
    return occupant


def require_seated(table: TableState, person: str) -> None:
    if person not in table.people:
        raise Refusal("not_seated", "Take a seat first.")


def require_lobby(table: TableState, person: str) -> None:
    require_seated(table, person)
    if table.status != "lobby":
        raise Refusal("not_in_lobby", "That can only be changed in the lobby, between games.")


def require_no_game(table: TableState) -> None:
    if table.status == "playing":
        raise Refusal("already_started", "The game has already started.")
