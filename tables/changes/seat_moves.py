"""Moving a seat to another browser: by its holder's private link, or with the table's leave."""

import secrets

from django.utils.crypto import constant_time_compare, salted_hmac
from msgspec.structs import replace

from tables.changes.seats import (
    label_at,
    require_ordinary,
    require_seated,
    seat_person,
    whoever_is_in,
    with_company,
    with_seat,
)
from tables.changes.talk import announce
from tables.state import Former, Occupant, TableState
from web.refusals import Refusal

FORMERS_KEPT = 8


def make_link(table: TableState, guest: str, renew: bool) -> TableState:
    require_ordinary(table)
    require_seated(table, guest)
    salts = table.company.link_salts
    if guest in salts and not renew:
        return table
    return with_company(table, link_salts=salts | {guest: secrets.token_hex(16)})


def link_token(table: TableState, guest: str) -> str:
    """Made with the secret key, so that the database alone does not give it."""
    return salted_hmac("private link", table.company.link_salts[guest], algorithm="sha256").hexdigest()[:32]


def move_here(table: TableState, guest: str, token: str) -> TableState:
    token = token.strip().rstrip("./").lower()
    salts = table.company.link_salts
    owner = next((owner for owner in salts if constant_time_compare(link_token(table, owner), token)), None)
    if owner is None:
        raise Refusal("bad_link", "That private link has been used or replaced. Make a new one in the old browser.")
    if owner == guest:
        raise Refusal("own_link", "Your seat is already in this browser. Open the link in the other one.")
    for seat, occupant in enumerate(table.seats):
        if occupant and occupant.guest == owner:
            table = hand_over(table, seat, occupant, guest, may_take_back=False)
    return table


def hand_over(table: TableState, seat: int, occupant: Occupant, guest: str, may_take_back: bool) -> TableState:
    assert occupant.guest
    formers = [former for former in occupant.formers if former.guest != guest]
    formers.append(Former(occupant.guest, may_take_back))
    # The earliest claims are the ones to keep: passing a seat on and on must not shake off its owner.
    kept = sorted(formers, key=lambda former: not former.may_take_back)[:FORMERS_KEPT]
    table = with_seat(table, seat, replace(occupant, guest=guest, level=None, formers=tuple(kept)))
    return announce(table, f"{occupant.label}'s seat moved to another browser.")


def take_back(table: TableState, guest: str, seat: int) -> TableState:
    occupant = whoever_is_in(table, seat)
    claim = Former(guest, may_take_back=True)
    if not occupant or claim not in occupant.formers:
        raise Refusal("not_your_seat", "That seat was not moved from this browser by the other players.")
    # Whoever had it since has no claim on it.
    earlier = occupant.formers[: occupant.formers.index(claim)]
    return hand_over(table, seat, replace(occupant, formers=earlier), guest, may_take_back=False)


def dismiss(table: TableState, guest: str, seat: int) -> TableState:
    occupant = whoever_is_in(table, seat)
    if not occupant or all(former.guest != guest for former in occupant.formers):
        return table
    formers = tuple(former for former in occupant.formers if former.guest != guest)
    return with_seat(table, seat, replace(occupant, formers=formers))


def seat_latecomers(table: TableState, hand_number: int) -> TableState:
    for seat, occupant in enumerate(table.seats):
        if occupant and (latecomer := occupant.latecomer):
            label = label_at(table, seat, latecomer.name)
            table = seat_person(table, seat, Occupant(latecomer.name, label, latecomer.guest, first_hand=hand_number))
            table = announce(table, f"{label} takes over from {occupant.label}.")
    return table


def forget_spent_links(table: TableState) -> TableState:
    """A link dies with its owner's last seat, which is also what makes it work only once."""
    salts, guests = table.company.link_salts, table.guests
    if salts.keys() <= guests:
        return table
    return with_company(table, link_salts={guest: salt for guest, salt in salts.items() if guest in guests})
