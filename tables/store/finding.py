"""From a typed code to its table, for everyone who may have it."""

from typing import Any, NamedTuple

import msgspec

from people.identity import person_of
from tables import limits
from tables.kinds.registry import kind_of
from tables.models import Seat, Table
from tables.store.loading import UnknownTable
from tables.store.selecting import select
from web.callers import Caller
from web.codes import read_code
from web.limits import TooMany
from web.refusals import Refusal

# Every socket runs this. Being one statement, it reads the person and the turnovers at one moment.
AT_THE_DOOR = (
    "SELECT id, kind, terms, gathering, (SELECT person_id FROM people_browser WHERE key = %s)"
    " FROM tables_table WHERE code = %s"
)


class Turnovers(msgspec.Struct):
    turnovers: int = 0


class Found(NamedTuple):
    pk: int
    kind: str
    terms: Any


class Admission(NamedTuple):
    code: str
    person: str
    on_sufferance: bool  # let into a closed table only to ask for a seat
    turnovers: int


def find_table(caller: Caller, typed: str) -> Table:
    table = Table.objects.filter(code=_allowed_code(caller, typed)).first()
    if table is None:
        raise _wrong_code(caller)
    return table


def admit(caller: Caller, typed: str, is_screen: bool) -> Admission:
    """To the table's socket."""
    code = _allowed_code(caller, typed)
    rows = select(AT_THE_DOOR, caller.guest, code)
    if not rows:
        raise _wrong_code(caller)
    [(pk, kind, terms, gathering, known)] = rows
    table, person = Found(pk, kind, msgspec.json.decode(terms)), known or caller.guest
    turnovers = msgspec.json.decode(gathering, type=Turnovers).turnovers
    try:
        require_watchable(table, person)
    except Refusal:
        if is_screen or not kind_of(table).expects(person):
            raise
        return Admission(code, person, True, turnovers)
    return Admission(code, person, False, turnovers)


def require_watchable(table: Table | Found, person: str) -> None:
    """For the live table, which its own players may always open."""
    refusal = kind_of(table).closed_to(person)
    if refusal and not Seat.objects.filter(table=table.pk, person=person).exists():
        raise refusal


def require_studiable(table: Table, person: str) -> None:
    """For history, review and export, which show every card."""
    if refusal := kind_of(table).closed_to(person):
        raise refusal


def _allowed_code(caller: Caller, typed: str) -> str:
    code = read_code(typed)
    try:
        limits.WRONG_CODES.check(caller.address)
    except TooMany:
        # Right guesses are refused too, or guessing could go on. Players who share the address keep their seats.
        if not Seat.objects.filter(table__code=code, person=person_of(caller)).exists():
            raise
    return code


def _wrong_code(caller: Caller) -> Refusal:
    limits.WRONG_CODES.spend(caller.address)
    return UnknownTable()
