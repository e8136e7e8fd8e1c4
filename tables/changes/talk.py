"""Chat, reactions, and the table's own announcements."""

from typing import Literal

from people.names import read_line
from tables.changes.seats import require_seated, with_company
from tables.state import Line, TableState

LINES_KEPT = 40


def say(table: TableState, guest: str, text: str) -> TableState:
    return _speak(table, guest, "chat", read_line(text))


def react(table: TableState, guest: str, reaction: str) -> TableState:
    return _speak(table, guest, "reaction", reaction)


def announce(table: TableState, text: str) -> TableState:
    return _add(table, Line(_next_number(table), "notice", None, None, text))


def _speak(table: TableState, guest: str, kind: Literal["chat", "reaction"], text: str) -> TableState:
    require_seated(table, guest)
    # Nothing says which of the people at a shared device typed it.
    name = " & ".join(occupant.label for occupant in table.seats if occupant and occupant.guest == guest)
    return _add(table, Line(_next_number(table), kind, table.seats_of(guest)[0], name, text))


def _next_number(table: TableState) -> int:
    return table.company.talk[-1].number + 1 if table.company.talk else 1


def _add(table: TableState, line: Line) -> TableState:
    return with_company(table, talk=(*table.company.talk, line)[-LINES_KEPT:])
