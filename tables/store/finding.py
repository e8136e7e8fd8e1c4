"""From a typed code to its table, for everyone who may have it."""

from people.identity import person_of
from tables import limits
from tables.kinds.registry import kind_of
from tables.models import Seat, Table
from tables.store.loading import UnknownTable
from web.callers import Caller
from web.codes import read_code
from web.limits import TooMany


def find_table(caller: Caller, typed: str) -> Table:
    code = read_code(typed)
    try:
        limits.WRONG_CODES.check(caller.address)
    except TooMany:
        # Right guesses are refused too, or guessing could go on. Players who share the address keep their seats.
        if not Seat.objects.filter(table__code=code, person=person_of(caller)).exists():
            raise
    table = Table.objects.filter(code=code).first()
    if table is None:
        limits.WRONG_CODES.spend(caller.address)
        raise UnknownTable
    return table


def require_watchable(table: Table, person: str) -> None:
    """For the live table, which its own players may always open."""
    if (refusal := kind_of(table).closed_to(person)) and not table.seats.filter(person=person).exists():
        raise refusal


def require_studiable(table: Table, person: str) -> None:
    """For history, review and export, which show every card."""
    if refusal := kind_of(table).closed_to(person):
        raise refusal
