"""What people type: their names and their chat."""

import unicodedata
from collections.abc import Collection
from itertools import count

import regex

from web.refusals import Refusal

FORGOTTEN = "Former player"  # in place of the name of someone who asked to be forgotten
LONGEST_NAME = 24
LONGEST_TITLE = 60
LONGEST_LINE = 200
# A character is what a reader counts as one. The longest emoji has ten code points; only stacked accents have more.
CODE_POINTS_A_CHARACTER = 10

# Direction overrides count as controls: they would reorder the words around a name.
CONTROL = regex.compile(r"[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")
UNSEEN = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\u2800]")
LEGIBLE = regex.compile(r"[^\p{M}\p{Cf}]")


def read_name(typed: str) -> str:
    return _read(typed, "name", LONGEST_NAME)


def read_title(typed: str) -> str:
    """The name of a gathering."""
    return _read(typed, "name", LONGEST_TITLE)


def read_line(typed: str) -> str:
    return _read(typed, "message", LONGEST_LINE)


def read_note(typed: str) -> str:
    return _read(typed, "note", LONGEST_LINE)


def _read(typed: str, what: str, longest: int) -> str:
    text, code = typed.strip(), f"bad_{what}"
    if len(text) > longest * CODE_POINTS_A_CHARACTER or len(regex.findall(r"\X", text)) > longest:
        raise Refusal(code, f"That {what} is too long: {longest} characters at most.")
    if CONTROL.search(text):
        raise Refusal(code, f"That {what} has a line break or another control character in it.")
    if not LEGIBLE.search(UNSEEN.sub("", text)):
        raise Refusal(code, f"That {what} is blank. Type something that others can see.")
    return text


def likeness(name: str) -> str:
    """Equal for two names that a reader would take for one."""
    return UNSEEN.sub("", unicodedata.normalize("NFKC", name).casefold())


def label_for(name: str, labels: Collection[str]) -> str:
    """The name, numbered if one of these labels already looks like it."""
    return label_among(name, {likeness(label) for label in labels})


def label_among(name: str, taken: Collection[str]) -> str:
    """The same, given the labels' likenesses."""
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(label for label in candidates if likeness(label) not in taken)


def counted(count: int, one: str, many: str = "") -> list[str]:
    """A phrase for `describing`, or none."""
    return [f"{count:,} {one if count == 1 else many or one + 's'}"] if count else []
