"""Reading a list of names as people paste it: from a message, a sign-up sheet or a spreadsheet."""

import csv
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from typing import Literal

import regex
from msgspec import Struct

from parties import limits
from people.names import UNSEEN, likeness, read_name
from web.refusals import Refusal

Verdict = Literal["new", "repeat", "in_party", "heading", "unusable"]

LONGEST_LINE = 1000
HEADING_WITHIN = 8  # lines

NUMBERING = regex.compile(
    r"^(?:[#(]?\d{1,4}(?:\s*[.):、．）\-–—]+\s*|\s+)(?=\D)|[-–—*>+]\s+|[•·◦▪‣●○☐☑✓✔]\s*|\[[ xX]?\]\s*)+"
)
NAME_COLUMN = regex.compile(
    r"(?i)(?:(?:first|last|given|family|full|your|player|guest|member)(?:['’]?s)?[ _-]*)?names?"
    r"|first|last|surname|players?|guests?|members?|attendees?|participants?|who"
)
TITLE = regex.compile(r"(?i)[:：]$|\b(?:euchre|sign[ -]?ups?|list|roster|players|guests|names|rsvps?|tournament)\b")
# Cells that come with names and are not names: numbers, dates, amounts, addresses, and answers on a form.
NOT_A_NAME = regex.compile(r"[\d\p{P}\p{Sc}\p{Sm}\s]*|\S+@\S+\.\S+")
ANSWERS = ("yes", "no", "maybe", "paid", "unpaid", "true", "false", "n/a")


class PastedName(Struct):
    line: int
    text: str  # as pasted
    name: str  # as understood, or "" if there is none
    verdict: Verdict  # all but "new" are left out unless the host asks for them
    reason: str


def read_names(text: str, in_party: Collection[str]) -> list[PastedName]:
    lines = {number: line for number, line in enumerate(text.splitlines(), 1) if UNSEEN.sub("", line).strip(',;"')}
    if len(lines) > limits.PASTED_LINES or any(len(line) > LONGEST_LINE for line in lines.values()):
        most = f"{limits.PASTED_LINES:,} lines of {LONGEST_LINE:,} characters"
        raise Refusal("too_large", f"That list is too long: {most} at most. Put one name on each line.", 413)
    known, seen, found = {likeness(name) for name in in_party}, dict[str, int](), []
    for number, typed, is_heading in _entries(lines):
        name, verdict, reason = _judged(typed, is_heading, known, seen)
        if verdict == "new":
            seen[likeness(name)] = number
        found.append(PastedName(number, lines[number].strip(), name, verdict, reason))
    return found


def _judged(typed: str, is_heading: bool, known: Collection[str], seen: dict[str, int]) -> tuple[str, Verdict, str]:
    try:
        name, fault = read_name(typed), ""
    except Refusal as refusal:
        name, fault = "", refusal.message if typed else "There is no name on this line."
    if is_heading:
        return name, "heading", "This looks like a heading."
    if fault:
        return "", "unusable", fault
    if likeness(name) in known:
        return name, "in_party", "Already at the party."
    if likeness(name) in seen:
        return name, "repeat", f"The same as line {seen[likeness(name)]}."
    return name, "new", ""


def _entries(lines: dict[int, str]) -> Iterator[tuple[int, str, bool]]:
    """Each line's number, the name on it, and whether it is a heading."""
    heading, separator, columns = _header(lines)
    if len(lines) == 1 and not columns:
        [(number, line)] = lines.items()
        cells = max((_cells(line, each) for each in "\t,;，、"), key=len)
        if len(cells) > 2:  # a row of names, where two may be one person's
            yield from ((number, name, False) for cell in cells if (name := _name([cell])))
            return
    numbered = [bool(NUMBERING.match(line.strip())) for line in lines.values()]
    for place, (number, line) in enumerate(lines.items()):
        cells = _cells(line, separator)
        name = _name([cells[column] for column in columns if column < len(cells)] if columns else cells)
        leads_the_list = place == 0 and len(lines) > 2 and not numbered[0] and all(numbered[1:])
        is_title = not numbered[place] and bool(TITLE.search(name) or NAME_COLUMN.fullmatch(name))
        yield number, name, number <= heading or leads_the_list or is_title


def _header(lines: dict[int, str]) -> tuple[int, str, list[int]]:
    """The line that names the columns, what separates them, and which hold the name."""
    for number, line in list(lines.items())[:HEADING_WITHIN]:
        for separator in "\t,;":
            headings = [cell.rstrip(": ") for cell in _cells(line, separator)]
            if columns := [column for column, cell in enumerate(headings) if NAME_COLUMN.fullmatch(cell)]:
                first_name_first = sorted(
                    columns, key=lambda column: not regex.match("(?i)first|given", headings[column])
                )
                # A lone word among the names heads a group of them, and what is above it stays.
                is_the_top = len(headings) > 1 or number == min(lines)
                return (number, separator, first_name_first[:2]) if is_the_top else (0, "\t", [])
    return 0, "\t", []


def _cells(line: str, separator: str) -> list[str]:
    line = line.replace("\ufeff", "")
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=separator != "\t"))
    if len(cells) == 1 and not regex.fullmatch('".*"', line.strip()):
        cells = [line]  # whose quotation marks are a nickname's
    return [" ".join(cell.replace("\u200b", "").split()) for cell in cells]


def _name(cells: Sequence[str]) -> str:
    words = [NUMBERING.sub("", cell).strip(" ,;") for cell in cells if not NOT_A_NAME.fullmatch(cell)]
    if len(cells) > 1:
        words = [word for word in words if word.lower() not in ANSWERS]
    return unicodedata.normalize("NFC", " ".join(words[:2]))
