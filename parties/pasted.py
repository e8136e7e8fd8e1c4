"""Reading a list of names as people paste it: from a message, a sign-up sheet or a spreadsheet."""

import csv
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import Literal

import regex
from msgspec import Struct

from parties import limits
from people.names import UNSEEN, likeness, read_name
from web.refusals import Refusal

Verdict = Literal["new", "repeat", "in_party", "heading", "unusable"]

LONGEST_LINE = 1000
HEADING_WITHIN = 8  # lines
LINES_SAMPLED = 20  # to tell whether lines hold several names each

NUMBERING = regex.compile(
    r"^(?:[#(]?\d{1,4}(?:\s*[.):、．）\-–—]+\s*|\s+)(?=\D)|[-–—*>+]\s+|[•·◦▪‣●○☐☑✓✔]\s*|\[[ xX]?\]\s*)+"
)
FIRST = r"(?:first|given)(?:[ _-]*names?)?|prénom|vorname|名"
LAST = r"(?:last|family)(?:[ _-]*names?)?|surname|apellidos?|nachname|nom de famille|фамилия|姓"
PERSON = r"(?:player|guest|member|attendee|participant|partner|spouse|plus[ -]one)(?:['’]?s)?"
NAME = r"(?:full[ _-]*)?names?|nombres?|noms?|nome|naam|имя|姓名|名字|名前|氏名|이름|الاسم|שם|नाम"
NAME_COLUMN = regex.compile(
    rf"(?i)(?:(?:what(?: is|['’]s) |(?:please )?enter )?your |{PERSON}[ #]*\d?[ _-]*)?"
    rf"(?:(?P<first>{FIRST})|(?P<last>{LAST})|{NAME})|{PERSON}|who"
)
NUMBERED_COLUMN = regex.compile(rf"(?i)(?:{PERSON}|name)[ #]*\d")
TITLE = regex.compile(r"(?i)[:：]$|\b(?:euchre|sign[ -]?ups?|list|roster|players|guests|names|rsvps?|tournament)\b")
# Cells that come with names and are not names: numbers, dates, amounts, addresses, and answers on a form.
NOT_A_NAME = regex.compile(r"[\d\p{P}\p{Sc}\p{Sm}\s]*|\S+@\S+\.\S+")
ANSWER = r"(?:yes|no|maybe|paid|unpaid|true|false|n/a|not paid|confirmed|(?:table|team) #?\d+|\p{Sc}\d[\d.]*)"
ADDRESS = regex.compile(r"[<(]?(?<![^\s<>(),;@])[^\s<>(),;@]++@[^\s<>(),;@.]++\.[^\s<>(),;@]+[>)]?")
PHONE = regex.compile(r"\+?\(?\d(?:[ ().-]{0,2}\d){6,}\)?")
NOTE = regex.compile(rf"(?i)(?: [-–—] |[,:] ){ANSWER}\b.*| \({ANSWER}\b[^()]*\)")
AND = regex.compile(r"(?i)(?:^| )(?:&|\+|and) (?=\S)")
SUFFIX = regex.compile(r"(?i)(?:jr|sr|ii|iii|iv|md|phd|esq)\.?")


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
    entries = list(islice(_entries(lines), limits.PASTED_LINES + 1))
    if len(entries) > limits.PASTED_LINES:
        raise Refusal("too_large", f"That list is too long: {limits.PASTED_LINES:,} names at most.", 413)
    counts = Counter(number for number, _, _ in entries)
    for number, typed, is_heading in entries:
        name, verdict, reason = _judged(typed, is_heading, known, seen)
        if verdict == "new":
            seen[likeness(name)] = number
            reason = f"One of {counts[number]} names on line {number}." if counts[number] > 1 else ""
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
    """Each name with its line's number, and whether it is a heading. A line with no name gives an empty one."""
    heading, separator, people = _header(lines)
    listed_by = None if people else _lists_names(list(lines.values()))
    numbered = [bool(NUMBERING.match(line.strip())) for line in lines.values()]
    for place, (number, line) in enumerate(lines.items()):
        cells = _cells(line, separator)
        if people:
            names = [
                _name([cells[each] for each in columns if each < len(cells)], len(cells) > 1 and bool(order))
                for order, columns in enumerate(people)
            ]
        elif listed_by:
            names = _listed(line, listed_by)
        else:
            names = _row(cells)
        first = next(filter(None, names), "")
        leads_the_list = place == 0 and len(lines) > 2 and not numbered[0] and all(numbered[1:])
        is_title = not numbered[place] and bool(TITLE.search(first) or _column(first))
        if number <= heading or leads_the_list or (is_title and len(names) == 1):
            yield number, first, True
        else:
            apart = [each for name in names for each in AND.split(name) if each]
            yield from ((number, name, False) for name in apart or [""])


def _header(lines: dict[int, str]) -> tuple[int, str, list[list[int]]]:
    """The line that names the columns, what separates them, and the columns of each person in a row."""
    for number, line in list(lines.items())[:HEADING_WITHIN]:
        for separator in "\t,;":
            headings = _cells(line, separator)
            # "Player 1" heads a column only beside others and above something.
            if people := _people(headings, numbered=len(headings) > 1 and number == min(lines) < max(lines)):
                # A lone word among the names heads a group of them, and what is above it stays.
                return (number, separator, people) if len(headings) > 1 or number == min(lines) else (0, "\t", [])
    return 0, "\t", []


def _people(headings: Sequence[str], numbered: bool) -> list[list[int]]:
    """A column of last names goes with its neighbor, and every other column of names is another person."""
    people: list[list[int]] = []
    parts = {match.lastgroup for heading in headings if (match := _column(heading))}
    was_last, lacks_last = False, "first" in parts and "last" not in parts
    for column, heading in enumerate(headings):
        match = _column(heading)
        if not match and not (numbered and NUMBERED_COLUMN.fullmatch(heading)):
            continue
        # Beside a column of first names, and with none of last names, plain "Name" or "Nom" is the last name.
        is_last = bool(match and (match["last"] or (lacks_last and regex.fullmatch(f"(?i){NAME}", heading))))
        if people and len(people[-1]) == 1 and is_last != was_last:
            people[-1].insert(int(is_last), column)
        else:
            people.append([column])
        was_last = is_last
    return people


def _column(heading: str) -> regex.Match[str] | None:
    return NAME_COLUMN.fullmatch(heading.rstrip(":：?* "))


def _lists_names(lines: Sequence[str]) -> str | None:
    """What parts the names, if lines hold several each. Two cells may be one person's, unless both have an address."""
    for separator in "\t,;，、" if len(lines) == 1 else ",;，、":
        rows = [line for line in lines if separator in line][:LINES_SAMPLED]
        lists = [line for line in rows if len(_listed(line, separator)) > (1 if len(ADDRESS.findall(line)) > 1 else 2)]
        if lists and 2 * len(lists) >= len(rows) and (separator == "\t" or not any("\t" in line for line in rows)):
            return separator
    return None


def _listed(line: str, separator: str) -> list[str]:
    names: list[str] = []
    for name in filter(None, (_name([cell], is_extra=True) for cell in _cells(line, separator))):
        if names and SUFFIX.fullmatch(name):
            names[-1] += f" {name}"
        else:
            names.append(name)
    return names


def _row(cells: Sequence[str]) -> list[str]:
    """With no heading, two cells are a first and a last name, unless each is a whole name."""
    words = [word for cell in cells if (word := _name([cell], is_extra=len(cells) > 1))]
    whole = [word for word in words if " " in word and word.istitle()]
    return whole if len(whole) > 1 and whole == words else [" ".join(words[:2])]


def _cells(line: str, separator: str) -> list[str]:
    line = line.replace("\ufeff", "")
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=separator != "\t"))
    if len(cells) == 1 and not regex.fullmatch('".*"', line.strip()):
        cells = [line]  # whose quotation marks are a nickname's
    return [" ".join(cell.replace("\u200b", "").split()) for cell in cells]


def _name(cells: Sequence[str], is_extra: bool) -> str:
    """A word such as "No" may be a name by itself, but not among other cells."""
    words = [_bare(cell) for cell in cells if not NOT_A_NAME.fullmatch(cell)]
    if is_extra or len(cells) > 1:
        words = [word for word in words if not regex.fullmatch(f"(?i){ANSWER}", word)]
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


def _bare(cell: str) -> str:
    """Without its numbering, address, phone number or note of having paid."""
    name = NUMBERING.sub("", cell)
    bare = NOTE.sub("", " ".join(PHONE.sub(" ", ADDRESS.sub(" ", name)).split()))
    return bare.strip(" ,;" if bare == name else " ,;:-–—")
