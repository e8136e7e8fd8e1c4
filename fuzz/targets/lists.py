"""A pasted list of names: reading it, and adding whoever it offers."""

from collections.abc import Iterator
from itertools import product

import msgspec

from fuzz.targets import assert_fit_to_show, script_in
from parties import limits
from parties.changes import players
from parties.pasted import read_names
from parties.protocol.incoming import PastedText
from people.names import likeness
from tests.parties.states import party
from web.parsing import typed
from web.refusals import Refusal

COVERS = ("parties/pasted.py",)
MAX_BYTES = 64 * 1024
PEOPLE = ("Ann Lee", "Bo", "Player 1", "O'Neil, Al", '"Big" Al', "山田 太郎", "ليلى", "Zoe\u0308", "🐙", "Di & Ed")
HEADINGS = ("Name", "First name", "Last name", "Nom", "Prénom", "Player 2", "Partner", "Email", "Euchre sign-up:")
EXTRAS = ("ann@example.org", "<bo@example.org>", "(555) 555-0100", "yes", " - paid", " (paid)", "$5", "Table 1", "Jr.")
MARKS = ("1. ", "2) ", "#3 ", "• ", "- ", "[x] ", "１．", " and ", " + ", "，", "、")
WORDS = (*PEOPLE, *HEADINGS, *EXTRAS, *MARKS)
PARTY = msgspec.structs.replace(party(2), hosts=frozenset(["host"]), last_id=2)


class Sheet(msgspec.Struct):
    """Rows and cells, so that a change can move either."""

    separator: str
    rows: list[list[str]]


def seeds() -> Iterator[object]:
    sheets = (
        [[mark + name] for mark, name in zip(MARKS, PEOPLE, strict=False)],
        [[name, extra] for name, extra in zip(PEOPLE, EXTRAS, strict=False)],
        [PEOPLE[:3], PEOPLE[3:]],
        *([HEADINGS[at : at + 2], PEOPLE[:2], EXTRAS[at : at + 2]] for at in range(len(HEADINGS))),
    )
    yield from ({"separator": separator, "rows": rows} for separator, rows in product("\t,;", sheets))


def run(data: bytes) -> bool:
    if not (sheet := script_in(data, Sheet)):
        return False
    text = "\n".join(sheet.separator[:8].join(row) for row in sheet.rows)[:MAX_BYTES]
    try:
        found = read_names(typed({"text": text}, PastedText).text, [player.name for player in PARTY.players])
    except Refusal as refusal:
        assert_fit_to_show(refusal.message)
        return False
    assert len(found) <= limits.PASTED_LINES
    msgspec.json.encode(found)
    lines = text.splitlines()
    assert all(each.text == lines[each.line - 1].strip() for each in found)
    assert all(each.reason for each in found if each.verdict != "new")
    # Whoever is offered can be added, under just that name, and is known if the list is pasted again.
    new = [each.name for each in found if each.verdict == "new"][: players.room_for(PARTY)]
    assert [player.name for player in players.add(PARTY, "host", new).players[len(PARTY.players) :]] == new
    assert len({likeness(name) for name in new}) == len(new)
    if len(lines) < 20:
        assert not {each.name for each in read_names(text, new) if each.verdict == "new"} & set(new)
    return True
