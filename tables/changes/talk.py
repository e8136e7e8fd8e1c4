"""Chat, reactions, and the table's own announcements."""

from typing import Literal

from people.names import read_line
from tables.changes.seats import require_seated, speaker, with_gathering
from tables.state import Line, TableState

LINES_KEPT = 40


def say(table: TableState, person: str, text: str) -> TableState:
    return _speak(table, person, "chat", read_line(text))


def react(table: TableState, person: str, reaction: str) -> TableState:
    return _speak(table, person, "reaction", reaction)


def announce(table: TableState, text: str) -> TableState:
    names = [(each.label, each.person) for each in table.seats if each]
    names += [(each.latecomer.name, each.latecomer.person) for each in table.seats if each and each.latecomer]
    about = tuple(sorted({person for name, person in names if person and name in text}))
    return _add(table, Line(_next_number(table), "notice", None, None, text, about=about))


def _speak(table: TableState, person: str, kind: Literal["chat", "reaction"], text: str) -> TableState:
    require_seated(table, person)
    seat, name = table.seats_of(person)[0], speaker(table, person)
    return _add(table, Line(_next_number(table), kind, seat, name, text, person))


def _next_number(table: TableState) -> int:
    return table.gathering.talk[-1].number + 1 if table.gathering.talk else 1


def _add(table: TableState, line: Line) -> TableState:
    return with_gathering(table, talk=(*table.gathering.talk, line)[-LINES_KEPT:])
