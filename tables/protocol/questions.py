"""What a table is deciding, as one person is told it."""

from collections.abc import Collection

from tables.changes.abandoning import undecided
from tables.changes.seat_requests import awaited, deciders, seats_asked_for
from tables.protocol import outgoing
from tables.state import NOBODY, SeatRequest, TableState


def requests(table: TableState, person: str) -> list[outgoing.SeatRequest]:
    return [] if person == NOBODY else [_request(table, request, person) for request in table.gathering.requests]


def abandoning(table: TableState, person: str, now: float) -> outgoing.Abandoning | None:
    if not (vote := table.gathering.vote):
        return None
    waiting_for = _seats(table, undecided(table, vote, now))
    return outgoing.Abandoning(_seats(table, vote.agreed), waiting_for, mine=person in vote.agreed)


def nudge(table: TableState, person: str, now: float) -> outgoing.Nudge | None:
    if not (given := table.gathering.nudge):
        return None
    return outgoing.Nudge(given.seat, max(0, int(now - given.at)), _seats(table, given.agreed), person in given.agreed)


def _request(table: TableState, request: SeatRequest, person: str) -> outgoing.SeatRequest:
    asked, still_awaited = deciders(table, request), awaited(table, request)
    return outgoing.SeatRequest(
        request=request.number,
        seat=request.seat,
        name=request.name,
        mine=request.person == person,
        # When the last one awaited has gone, any yes settles it, even one given before.
        can_answer=person in asked and not (still_awaited and person in request.agreed),
        waiting_for=_seats(table, still_awaited or asked),
        word=request.word if person == request.person or person in table.people else None,
        joining=not request.holder,
        seats=seats_asked_for(table, request),
        beside=table.seats_of(request.person),
    )


def _seats(table: TableState, people: Collection[str]) -> list[int]:
    return [seat for seat, occupant in enumerate(table.seats) if occupant and occupant.person in people]
