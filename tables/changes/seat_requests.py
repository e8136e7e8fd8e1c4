"""Asking the table for a seat: your own from another browser, or a bot's as a latecomer."""

from msgspec.structs import replace

from people.faces import read_face
from people.names import read_name
from tables.changes.seat_moves import hand_over
from tables.changes.seats import whoever_is_in, with_gathering, with_seat
from tables.changes.talk import announce
from tables.kinds.registry import require_right
from tables.state import Latecomer, Occupant, SeatRequest, TableState
from web.limits import TooMany
from web.refusals import Refusal

MOST_REQUESTS = 6
REQUEST_SECONDS = 600


def ask(table: TableState, person: str, seat: int, name: str | None, now: float, face: str | None = None) -> TableState:
    require_right(table, "move_seat")
    occupant = whoever_is_in(table, seat)
    if not occupant or (not occupant.person and table.status != "playing"):
        raise Refusal("seat_is_free", "There is no need to ask: that seat is free to sit in.")
    if occupant.latecomer:
        raise Refusal("seat_taken", f"{occupant.latecomer.name} has that seat from the next hand.")
    if occupant.person and not _may_ask_back(table, person, occupant):
        raise Refusal("already_seated", "You already have a seat at this table.")
    name = occupant.label if occupant.person else read_name(name or "")
    request = SeatRequest(
        table.version + 1, person, seat, name, occupant.person, now + REQUEST_SECONDS, face=read_face(face)
    )
    if not deciders(table, request):
        advice = "Only your private link can move this seat now." if occupant.person else "Try when they are back."
        raise Refusal("nobody_to_ask", f"Nobody is at the table to say yes. {advice}")
    others = drop_overtaken(withdraw(table, person), now).gathering.requests
    if len(others) >= MOST_REQUESTS:
        raise TooMany(f"{MOST_REQUESTS} requests are already waiting for an answer. Try again shortly.")
    return with_gathering(table, requests=(*others, request))


def withdraw(table: TableState, person: str) -> TableState:
    requests = tuple(request for request in table.gathering.requests if request.person != person)
    return table if requests == table.gathering.requests else with_gathering(table, requests=requests)


def answer(table: TableState, person: str, number: int, yes: bool, now: float) -> TableState:
    request = next((request for request in table.gathering.requests if request.number == number), None)
    occupant = table.seats[request.seat] if request else None
    if not request or not occupant:
        raise Refusal("no_such_request", "That request has been settled or withdrawn.")
    if person not in deciders(table, request):
        raise Refusal("not_yours_to_answer", "That request is for someone else to answer.")
    if now >= request.lapses_at:
        return announce(withdraw(table, request.person), f"The request for {occupant.label}'s seat had lapsed.")
    if not yes:
        return announce(withdraw(table, request.person), f"The request for {occupant.label}'s seat was turned down.")
    if not request.holder:
        promised = replace(occupant, latecomer=Latecomer(request.person, request.name, request.face))
        table = with_seat(withdraw(table, request.person), request.seat, promised)
        return announce(table, f"{request.name} will take {occupant.label}'s seat from the next hand.")
    agreed = replace(request, agreed=tuple(sorted({*request.agreed, person})))
    # Only a yes settles it: a phone that locks must not count as one.
    if awaited(table, agreed):
        requests = tuple(agreed if other is request else other for other in table.gathering.requests)
        return with_gathering(table, requests=requests)
    table = withdraw(table, request.person)
    return hand_over(table, [request.seat], request.person, may_take_back=person != request.holder)


def deciders(table: TableState, request: SeatRequest) -> set[str]:
    present = table.gathering.present.keys()
    if request.holder in present:
        return {request.holder}
    others = present - {request.person}
    # A latecomer who joins on the only device at the table has nobody else to ask.
    return others if others or request.holder else set(present)


def awaited(table: TableState, request: SeatRequest) -> set[str]:
    return deciders(table, request) - set(request.agreed)


def drop_overtaken(table: TableState, now: float) -> TableState:
    """Drops the requests that have lapsed, or whose seat has changed hands since."""
    requests = tuple(each for each in table.gathering.requests if now < each.lapses_at and _still_stands(table, each))
    return table if requests == table.gathering.requests else with_gathering(table, requests=requests)


def _still_stands(table: TableState, request: SeatRequest) -> bool:
    occupant = table.seats[request.seat] if request.seat < len(table.seats) else None
    if not occupant or occupant.person != request.holder:
        return False
    if request.holder:
        return _may_ask_back(table, request.person, occupant)
    return table.status == "playing" and not occupant.latecomer


def _may_ask_back(table: TableState, person: str, wanted: Occupant) -> bool:
    """A second seat would show a second hand, so it must come from the same shared device as the first."""
    held = (occupant for occupant in table.seats if occupant and occupant.person == person)
    return wanted.person != person and all(wanted.person in [former.person for former in each.formers] for each in held)
