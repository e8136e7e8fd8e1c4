"""When the table is waiting for someone. There is no clock: nothing happens unless the others ask for it."""

from msgspec.structs import replace

from tables.changes.seats import require_seated, seated_and_present, speaker, whoever_is_in, with_gathering
from tables.changes.stand_ins import is_out, put_in
from tables.changes.talk import announce
from tables.kinds.registry import require_right
from tables.state import Nudge, Occupant, TableState
from web.refusals import Refusal

STAND_IN_AFTER_SECONDS = 30  # away, or since a nudge
NUDGE_AFTER_SECONDS = 60
# A second person may have walked off too, so silence counts as a yes in the end.
OBJECTION_SECONDS = 60


def stand_in(table: TableState, person: str, seat: int, now: float, stay_out: bool = False) -> TableState:
    occupant = _playing_person(table, person, seat)
    if occupant.person == person:
        return put_in(table, seat, now, stay_out)
    if now - table.gathering.away_since.get(occupant.person or "", now) >= STAND_IN_AFTER_SECONDS:
        return put_in(table, seat, now)
    nudge = table.gathering.nudge
    if not nudge or nudge.seat != seat or now - nudge.at < STAND_IN_AFTER_SECONDS:
        wait = f"{STAND_IN_AFTER_SECONDS} seconds"
        raise Refusal("not_away", f"A bot can play for {occupant.label} after {wait} away, or {wait} after a nudge.")
    agreed = replace(nudge, agreed=tuple(sorted({*nudge.agreed, person})), first_yes_at=nudge.first_yes_at or now)
    return with_gathering(table, nudge=agreed)


def nudge(table: TableState, person: str, seat: int, now: float) -> TableState:
    occupant = _playing_person(table, person, seat)
    if table.turn != seat or occupant.person == person:
        raise Refusal("not_their_turn", f"The table is not waiting for {occupant.label}.")
    if table.gathering.nudge:
        return table
    if now - table.moved_at < NUDGE_AFTER_SECONDS:
        raise Refusal("too_soon", f"Give {occupant.label} a minute to think first.")
    table = with_gathering(table, nudge=Nudge(seat, occupant.person or "", table.seq, now))
    return announce(table, f"{speaker(table, person)} nudged {occupant.label}.")


def keep_waiting(table: TableState, person: str, now: float) -> TableState:
    require_seated(table, person)
    if not (nudge := table.gathering.nudge):
        return table
    nudged = whoever_is_in(table, nudge.seat)
    said = f"{nudged.label} is here." if nudged and person == nudge.person else f"{speaker(table, person)} will wait."
    return announce(replace(with_gathering(table, nudge=None), moved_at=now), said)


def settle_nudge(table: TableState, now: float) -> TableState:
    if not (nudge := table.gathering.nudge):
        return table
    occupant = table.seats[nudge.seat] if table.play and table.seq == nudge.seq else None
    if not occupant or occupant.person != nudge.person or occupant.level:
        return with_gathering(table, nudge=None)
    if nudge.first_yes_at is None:
        return table
    others = seated_and_present(table) - {nudge.person, *nudge.agreed}
    if now - nudge.first_yes_at < OBJECTION_SECONDS and not all(is_out(table, other) for other in others):
        return table
    # Their page is still open, and its reconnecting must not bring them back.
    return put_in(with_gathering(table, nudge=None), nudge.seat, now, stays_out=True)


def _playing_person(table: TableState, person: str, seat: int) -> Occupant:
    require_right(table, person, "stand_in")
    require_seated(table, person)
    occupant = whoever_is_in(table, seat)
    if table.status != "playing" or len(table.seats) == 1:
        raise Refusal("no_stand_in", "A bot can only stand in while others are playing a game.")
    if not occupant or not occupant.person or occupant.level:
        raise Refusal("no_stand_in", "A bot is already playing that seat.")
    return occupant
