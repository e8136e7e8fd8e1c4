"""Cards and names as EGN spells them."""

import re
from itertools import accumulate

import regex

from engine.cards import JOKER, SAME_COLOUR, SUITS, UNKNOWN, left_bower
from engine.games.euchre import Euchre
from engine.records.document import keyword

# No Euchre pack has sixes, so one can stand in for "some heart": it follows suit, and loses to any heart that is named.
STAND_IN_RANK = "6"
HAND_SIZE = Euchre().hand_size(Euchre.defaults)
MAX_NAME = 64  # code points: the format's own limit
_SYMBOLS = str.maketrans("♣♦♥♠", SUITS, " ")


def write_card(card: str) -> str:
    return "B" if card == JOKER else card[0] + card[1].lower()


def read_card(text: str, trump: str | None) -> str | None:
    """None if it is not a card. The suit letters t, n and g mean trump, its colour, and the other colour."""
    text = keyword(text).translate(_SYMBOLS).replace("10", "T")
    if text == "B":
        return JOKER
    left = left_bower(trump)
    if text in ("R", "L"):
        return UNKNOWN if left is None else left if text == "L" else f"J{trump}"
    if text in ("X", ""):
        return UNKNOWN
    if not re.fullmatch("[789NTJQKAX][CDHSTNGX]", text):
        return None
    rank, suit = {"N": "9", "X": STAND_IN_RANK}.get(text[0], text[0]), text[1]
    if trump in SAME_COLOUR:
        suit = {"T": trump, "N": SAME_COLOUR[trump]}.get(suit, suit)
    return rank + suit if suit in SUITS else UNKNOWN


def is_named(card: str) -> bool:
    return card != UNKNOWN and card[0] != STAND_IN_RANK


def fitted_name(name: str) -> str:
    """Cut between whole characters, since one emoji can be many code points."""
    beginnings = accumulate(regex.findall(r"\X", name[: MAX_NAME + 1]))
    return max((each for each in beginnings if len(each) <= MAX_NAME), key=len, default=name[:MAX_NAME])
