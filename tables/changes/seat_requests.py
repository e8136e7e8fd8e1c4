"""Asking the table for a seat: your own from another browser, or a bot's as a latecomer."""

import secrets

from msgspec.structs import replace

from people.faces import read_face
from people.names import read_name
from tables.changes.latecomers import cancel_promises, promise, seat_under
from tables.changes.seat_moves import hand_over
from tables.changes.seats import seated_and_present, whoever_is_in, with_gathering
from tables.changes.stand_ins import is_out
from tables.changes.talk import announce
from tables.kinds.registry import kind_of, require_right
from tables.state import Latecomer, Occupant, SeatRequest, TableState
from web.limits import TooMany
from web.refusals import Refusal

MOST_REQUESTS = 6
REQUEST_SECONDS = 600
# Said aloud, one tells two requests for the same seat apart.
WORDS = ("apple", "banjo", "candle", "dolphin", "garden", "lemon", "maple", "penguin", "rocket", "tulip", "waffle")


def ask(
    table: TableState,
    person: str,
    seat: int,
    name: str | None,
    now: float,
    face: str | None = None,
    joining: bool = False,
    companion: bool = False,
    whole_device: bool = False,
) -> TableState:
    require_right(table, person, "move_seat")
    occupant = whoever_is_in(table, seat)
    if not occupant or (not occupant.person and table.status != "playing"):
        raise Refusal("seat_is_free", "There is no need to ask: that seat is free to sit in.")
    others = drop_overtaken(_without_request(table, person), now).gathering.requests
    word = secrets.choice([word for word in WORDS if all(other.word != word for other in others)])
    request = SeatRequest(table.version + 1, person, seat, occupant.label, occupant.person, now + REQUEST_SECONDS)
    if occupant.person:
        if joining:
            raise Refusal("seat_taken", f"That seat is taken. {occupant.label} has it.")
        if not _may_ask_back(table, person, occupant):
            raise Refusal("already_seated", "You already have a seat at this table.")
        request = replace(request, word=word, whole_device=whole_device)
    else:
        require_right(table, person, "sit")
        if _is_promised(table, occupant):
            raise Refusal("seat_taken", "That seat is taken from the next hand.")
        name = read_name(name or "")
        companion = companion or (person in table.people and seat_under(table, person, name) is None)
        request = replace(request, word=word, name=name, face=read_face(face), companion=companion)
    asked = deciders(table, request)
    # Nobody else is there to ask, and no hand is at stake.
    if asked == {person} or (not asked and whole_device and table.status != "playing"):
        return _grant(table, request, may_take_back=True)
    if not asked:
        has_link = occupant.person and kind_of(table).allows(occupant.person, "seat_link")
        advice = "Only your private link can move this seat now." if has_link else "Try when they are back."
        raise Refusal("nobody_to_ask", f"Nobody is at the table to say yes. {advice}")
    if len(others) >= MOST_REQUESTS:
        raise TooMany(f"{MOST_REQUESTS} requests are already waiting for an answer. Try again shortly.")
    return with_gathering(table, requests=(*others, request))


def withdraw(table: TableState, person: str) -> TableState:
    """Their request or, with none waiting, the seats that they were promised."""
    without = _without_request(table, person)
    return cancel_promises(table, lambda latecomer: latecomer.person == person) if without is table else without


def answer(table: TableState, person: str, number: int, yes: bool, now: float) -> TableState:
    request = next((request for request in table.gathering.requests if request.number == number), None)
    occupant = table.seats[request.seat] if request else None
    if not request or not occupant:
        raise Refusal("no_such_request", "That request has been settled or withdrawn.")
    if person not in deciders(table, request):
        raise Refusal("not_yours_to_answer", "That request is for someone else to answer.")
    if now >= request.lapses_at or not yes:
        outcome = "had lapsed" if now >= request.lapses_at else "was turned down"
        return announce(_without_request(table, request.person), f"The request for {occupant.label}'s seat {outcome}.")
    agreed = replace(request, agreed=tuple(sorted({*request.agreed, person})))
    # Only a yes settles it: a phone that locks must not count as one.
    if request.holder not in (None, person) and awaited(table, agreed):
        requests = tuple(agreed if other is request else other for other in table.gathering.requests)
        return with_gathering(table, requests=requests)
    return _grant(table, request, may_take_back=person != request.holder)


def deciders(table: TableState, request: SeatRequest) -> set[str]:
    present = seated_and_present(table)
    held = [each for each in table.seats if each and each.person == request.holder]
    # A page left open by someone who has stepped out or walked off must not keep the seat from them elsewhere.
    if request.holder in present and any(not each.stays_out for each in held):
        return {request.holder}
    others = present - {request.person}
    # A latecomer who joins on the only device at the table has nobody else to ask.
    return others if others or request.holder else present


def awaited(table: TableState, request: SeatRequest) -> set[str]:
    """Someone whom a bot is playing for may answer, but is not waited for."""
    return {person for person in deciders(table, request) - set(request.agreed) if not is_out(table, person)}


def seats_asked_for(table: TableState, request: SeatRequest) -> list[int]:
    return table.seats_of(request.holder) if request.holder and request.whole_device else [request.seat]


def drop_overtaken(table: TableState, now: float) -> TableState:
    """Drops the requests that have lapsed, or whose seat has changed hands since."""
    requests = tuple(each for each in table.gathering.requests if now < each.lapses_at and _still_stands(table, each))
    return table if requests == table.gathering.requests else with_gathering(table, requests=requests)


def _grant(table: TableState, request: SeatRequest, may_take_back: bool) -> TableState:
    table = _without_request(table, request.person)
    if request.holder:
        return hand_over(table, seats_asked_for(table, request), request.person, may_take_back)
    return promise(table, request.seat, Latecomer(request.person, request.name, request.face, request.companion))


def _without_request(table: TableState, person: str) -> TableState:
    requests = tuple(request for request in table.gathering.requests if request.person != person)
    return table if requests == table.gathering.requests else with_gathering(table, requests=requests)


def _is_promised(table: TableState, bot: Occupant) -> bool:
    """A promise to someone who has gone keeps nobody else out."""
    return bool(bot.latecomer and bot.latecomer.person not in table.gathering.away_since)


def _still_stands(table: TableState, request: SeatRequest) -> bool:
    occupant = table.seats[request.seat] if request.seat < len(table.seats) else None
    if not occupant or occupant.person != request.holder:
        return False
    if request.holder:
        return occupant.label == request.name and _may_ask_back(table, request.person, occupant)
    return table.status == "playing" and not _is_promised(table, occupant)


def _may_ask_back(table: TableState, person: str, wanted: Occupant) -> bool:
    """A second seat would show a second hand, so it must come from the same shared device as the first."""
    held = (occupant for occupant in table.seats if occupant and occupant.person == person)
    return wanted.person != person and all(wanted.person in [former.person for former in each.formers] for each in held)
