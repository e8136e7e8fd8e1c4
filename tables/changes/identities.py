"""What a table makes of two people becoming one, a browser being signed out, and a person being forgotten."""

from typing import TypeVar

import msgspec
from msgspec.structs import replace

from people.names import FORGOTTEN, label_for
from tables.changes import tally
from tables.changes.bot_seats import seat_bot
from tables.changes.latecomers import cancel_promises
from tables.changes.seat_moves import take_back
from tables.changes.seats import has_own_seat, with_gathering, with_seat, without_claims
from tables.changes.talk import announce
from tables.state import Gathering, Line, Occupant, TableState, Tally

T = TypeVar("T")


def joined(table: TableState, kept: str, gone: str) -> TableState:
    """If both have a seat here between games, the second is a further seat on the same devices."""
    if has_own_seat(table, kept):
        for seat in table.seats_of(gone):
            if old := table.seats[seat]:
                new = replace(old, companion=True)
                table = tally.follow(with_seat(table, seat, new), old, new)
    requests = tuple(each for each in table.gathering.requests if each.person not in (kept, gone))
    table = with_gathering(without_link(table, gone), requests=requests)
    table = replace(
        table,
        seats=renamed(table.seats, tuple[Occupant | None, ...], kept, gone),
        gathering=renamed(table.gathering, Gathering, kept, gone),
    )
    lines: dict[object, Tally] = {}
    for number, line in enumerate(table.gathering.tally):
        same = lines.get(line.owner, Tally("", 0, 0))
        lines[line.owner or number] = replace(line, wins=line.wins + same.wins, games=line.games + same.games)
    table = with_gathering(table, tally=tuple(lines.values()))
    return without_claims(table, kept) if kept in table.people else table


def renamed(value: T, kind: type[T], kept: str, gone: str) -> T:
    """With one id for another wherever it stands, so that no field added later is missed. Nobody can type an id."""
    return msgspec.json.decode(msgspec.json.encode(value).replace(gone.encode(), kept.encode()), type=kind)


def without_link(table: TableState, person: str) -> TableState:
    salts = table.gathering.link_salts
    return with_gathering(table, link_salts={owner: salt for owner, salt in salts.items() if owner != person})


def forgotten(table: TableState, person: str, names: set[str]) -> TableState:
    """`names` are those that they have played under here."""
    table = cancel_promises(table, lambda latecomer: latecomer.person == person)
    for seat in table.seats_of(person):
        table = _vacated(table, seat)
    table = without_claims(table, person)
    said = {line.number for line in table.gathering.talk if _is_of(line, person, names)}
    if said:
        table = announce(table, "Someone has left for good, and their messages are gone.")
    old = table.gathering
    return with_gathering(
        without_link(table, person),
        talk=tuple(line for line in old.talk if line.number not in said),
        tally=_unnamed(table, person),
        requests=tuple(each for each in old.requests if person not in (each.person, each.holder, *each.agreed)),
        present={each: processes for each, processes in old.present.items() if each != person},
        away_since={each: since for each, since in old.away_since.items() if each != person},
        vote=None if old.vote and person in old.vote.agreed else old.vote,
        nudge=None if old.nudge and person in (old.nudge.person, *old.nudge.agreed) else old.nudge,
    )


def _vacated(table: TableState, seat: int) -> TableState:
    """A seat that its owner could have taken back goes back. Otherwise a bot plays out the game."""
    occupant = table.seats[seat]
    assert occupant
    if owner := next((former.person for former in occupant.formers if former.may_take_back), None):
        return take_back(table, owner, seat)
    return with_seat(table, seat, None) if table.status == "lobby" else seat_bot(table, seat, table.settings.bots)


def _is_of(line: Line, person: str, names: set[str]) -> bool:
    if line.kind != "notice":
        return line.person == person or (line.person is None and line.name in names)
    return any(name in line.text for name in names) if line.about is None else person in line.about


def _unnamed(table: TableState, person: str) -> tuple[Tally, ...]:
    lines = list(table.gathering.tally)
    for number, line in enumerate(lines):
        if line.owner.startswith(person):
            label = label_for(FORGOTTEN, [each.name for each in lines])
            lines[number] = replace(line, name=label, face=None, owner=f"nobody {table.version} {number}")
    return tuple(lines)
