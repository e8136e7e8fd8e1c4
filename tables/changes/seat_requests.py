"""Asking the table for a seat: your own from another browser, or a bot's as a latecomer."""

from msgspec.structs import replace

from people.names import read_name
from tables.changes.seat_moves import hand_over
from tables.changes.seats import require_ordinary, whoever_is_in, with_company, with_seat
from tables.changes.talk import announce
from tables.state import Latecomer, Occupant, SeatRequest, TableState
from web.limits import TooMany
from web.refusals import Refusal

MOST_REQUESTS = 6
REQUEST_SECONDS = 600


def ask(table: TableState, guest: str, seat: int, name: str | None, now: float) -> TableState:
    require_ordinary(table)
    occupant = whoever_is_in(table, seat)
    if not occupant or (not occupant.guest and table.status != "playing"):
        raise Refusal("seat_is_free", "There is no need to ask: that seat is free to sit in.")
    if occupant.latecomer:
        raise Refusal("seat_taken", f"{occupant.latecomer.name} has that seat from the next hand.")
    if occupant.guest and not _may_ask_back(table, guest, occupant):
        raise Refusal("already_seated", "You already have a seat at this table.")
    name = occupant.label if occupant.guest else read_name(name or "")
    request = SeatRequest(table.version + 1, guest, seat, name, occupant.guest, now + REQUEST_SECONDS)
    if not deciders(table, request):
        advice = "Only your private link can move this seat now." if occupant.guest else "Try when they are back."
        raise Refusal("nobody_to_ask", f"Nobody is at the table to say yes. {advice}")
    others = drop_overtaken(withdraw(table, guest), now).company.requests
    if len(others) >= MOST_REQUESTS:
        raise TooMany(f"{MOST_REQUESTS} requests are already waiting for an answer. Try again shortly.")
    return with_company(table, requests=(*others, request))


def withdraw(table: TableState, guest: str) -> TableState:
    requests = tuple(request for request in table.company.requests if request.guest != guest)
    return table if requests == table.company.requests else with_company(table, requests=requests)


def answer(table: TableState, guest: str, number: int, yes: bool, now: float) -> TableState:
    request = next((request for request in table.company.requests if request.number == number), None)
    occupant = table.seats[request.seat] if request else None
    if not request or not occupant:
        raise Refusal("no_such_request", "That request has been settled or withdrawn.")
    if guest not in deciders(table, request):
        raise Refusal("not_yours_to_answer", "That request is for someone else to answer.")
    if now >= request.lapses_at:
        return announce(withdraw(table, request.guest), f"The request for {occupant.label}'s seat had lapsed.")
    if not yes:
        return announce(withdraw(table, request.guest), f"The request for {occupant.label}'s seat was turned down.")
    if not request.holder:
        promised = replace(occupant, latecomer=Latecomer(request.guest, request.name))
        table = with_seat(withdraw(table, request.guest), request.seat, promised)
        return announce(table, f"{request.name} will take {occupant.label}'s seat from the next hand.")
    agreed = replace(request, agreed=tuple(sorted({*request.agreed, guest})))
    # Only a yes settles it: a phone that locks must not count as one.
    if awaited(table, agreed):
        requests = tuple(agreed if other is request else other for other in table.company.requests)
        return with_company(table, requests=requests)
    table = withdraw(table, request.guest)
    return hand_over(table, request.seat, occupant, request.guest, may_take_back=guest != request.holder)


def deciders(table: TableState, request: SeatRequest) -> set[str]:
    present = table.company.present.keys()
    if request.holder in present:
        return {request.holder}
    others = present - {request.guest}
    # A latecomer who joins on the only device at the table has nobody else to ask.
    return others if others or request.holder else set(present)


def awaited(table: TableState, request: SeatRequest) -> set[str]:
    return deciders(table, request) - set(request.agreed)


def drop_overtaken(table: TableState, now: float) -> TableState:
    """Drops the requests that have lapsed, or whose seat has changed hands since."""
    requests = tuple(each for each in table.company.requests if now < each.lapses_at and _still_stands(table, each))
    return table if requests == table.company.requests else with_company(table, requests=requests)


def _still_stands(table: TableState, request: SeatRequest) -> bool:
    occupant = table.seats[request.seat] if request.seat < len(table.seats) else None
    if not occupant or occupant.guest != request.holder:
        return False
    if request.holder:
        return _may_ask_back(table, request.guest, occupant)
    return table.status == "playing" and not occupant.latecomer


def _may_ask_back(table: TableState, guest: str, wanted: Occupant) -> bool:
    """A second seat would show a second hand, so it must come from the same shared device as the first."""
    held = (occupant for occupant in table.seats if occupant and occupant.guest == guest)
    return wanted.guest != guest and all(wanted.guest in [former.guest for former in each.formers] for each in held)
