"""Moving a seat to another browser: by its holder's private link, or with the table's leave."""

import secrets
from collections.abc import Sequence

from django.utils.crypto import constant_time_compare, salted_hmac
from msgspec.structs import replace

from engine.words import listed
from tables.changes import tally
from tables.changes.latecomers import cancel_promises
from tables.changes.seats import (
    has_own_seat,
    require_seated,
    whoever_is_in,
    with_gathering,
    with_seat,
    without_claims,
)
from tables.changes.stand_ins import without_stand_in
from tables.changes.talk import announce
from tables.kinds.registry import require_right
from tables.state import Former, Occupant, TableState
from web.refusals import Refusal

FORMERS_KEPT = 8


def make_link(table: TableState, person: str, renew: bool) -> TableState:
    require_right(table, person, "seat_link")
    require_seated(table, person)
    salts = table.gathering.link_salts
    if person in salts and not renew:
        return table
    return with_gathering(table, link_salts=salts | {person: secrets.token_hex(16)})


def link_token(table: TableState, person: str) -> str:
    """Made with the secret key, so that the database alone does not give it."""
    return salted_hmac("private link", table.gathering.link_salts[person], algorithm="sha256").hexdigest()[:32]


def link_owner(table: TableState, person: str, token: str) -> str:
    token = token.strip().rstrip("./").lower()
    salts = table.gathering.link_salts
    owner = next((owner for owner in salts if constant_time_compare(link_token(table, owner), token)), None)
    if owner is None:
        raise Refusal("bad_link", "That private link has been used or replaced. Make a new one in the old browser.")
    if owner == person:
        raise Refusal("own_link", "Your seat is already in this browser. Open the link in the other one.")
    return owner


def move_here(table: TableState, person: str, token: str) -> TableState:
    """Someone who is already seated is probably not the link's owner, who may then undo it."""
    seats = table.seats_of(link_owner(table, person, token))
    return hand_over(table, seats, person, may_take_back=person in table.people)


def hand_over(table: TableState, seats: Sequence[int], person: str, may_take_back: bool) -> TableState:
    """The first of these seats that was somebody's own becomes this person's own, if they have none."""
    table = without_claims(table, person)
    occupants = [(seat, occupant) for seat in seats if (occupant := table.seats[seat])]
    for seat, occupant in sorted(occupants, key=lambda pair: pair[1].companion):
        table = _move(table, seat, occupant, person, has_own_seat(table, person), may_take_back)
    # The browser that has just received them reads this too.
    return announce(table, f"{_seats_of([occupant for _, occupant in occupants])} changed browsers.")


def take_back(table: TableState, person: str, seat: int) -> TableState:
    occupant = whoever_is_in(table, seat)
    formers = occupant.formers if occupant else ()
    claim = next((former for former in formers if former.person == person and former.may_take_back), None)
    if not occupant or not claim:
        raise Refusal("not_your_seat", "That seat was not moved from this browser in a way that can be undone.")
    # Whoever had it since has no claim on it.
    reclaimed = replace(occupant, formers=formers[: formers.index(claim)])
    table = _move(table, seat, reclaimed, person, claim.companion or has_own_seat(table, person), may_take_back=False)
    # A shared device takes its seats back one by one, and only the newest line is shown.
    held = [each for each in table.seats if each and each.person == person]
    back = [each for each in held if each is table.seats[seat] or occupant.person in [f.person for f in each.formers]]
    return announce(table, f"{_seats_of(back)} {'were' if len(back) > 1 else 'was'} taken back.")


def _seats_of(occupants: Sequence[Occupant]) -> str:
    return f"{listed(each.label for each in occupants)}'s {'seats' if len(occupants) > 1 else 'seat'}"


def _move(
    table: TableState, seat: int, occupant: Occupant, person: str, companion: bool, may_take_back: bool
) -> TableState:
    assert occupant.person
    formers = [former for former in occupant.formers if former.person != person]
    formers.append(Former(occupant.person, may_take_back, occupant.companion))
    # The earliest claims are the ones to keep: passing a seat on and on must not shake off its owner.
    kept = sorted(formers, key=lambda former: not former.may_take_back)[:FORMERS_KEPT]
    moved = replace(without_stand_in(occupant), person=person, companion=companion, formers=tuple(kept))
    # They asked for a bot's seat only because they had none.
    table = cancel_promises(table, lambda latecomer: latecomer.person == person and not latecomer.companion)
    return tally.follow(with_seat(table, seat, moved), occupant, moved)


def dismiss(table: TableState, person: str, seat: int) -> TableState:
    occupant = whoever_is_in(table, seat)
    if not occupant or all(former.person != person for former in occupant.formers):
        return table
    formers = tuple(former for former in occupant.formers if former.person != person)
    return with_seat(table, seat, replace(occupant, formers=formers))


def forget_spent_links(table: TableState) -> TableState:
    """A link dies with its owner's last seat, which is also what makes it work only once."""
    salts, people = table.gathering.link_salts, table.people
    if salts.keys() <= people:
        return table
    return with_gathering(table, link_salts={person: salt for person, salt in salts.items() if person in people})
