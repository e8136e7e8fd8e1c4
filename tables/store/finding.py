"""From a typed code to its table, for everyone who may have it."""

from tables import limits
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
        if not Seat.objects.filter(table__code=code, guest=caller.guest).exists():
            raise
    table = Table.objects.select_related("daily_try").filter(code=code).first()
    if table is None:
        limits.WRONG_CODES.spend(caller.address)
        raise UnknownTable
    return table
