"""Cards, counts and seats as people say them."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from engine.cards import JOKER, LOW, NO_TRUMP, RANKS, SECOND_JOKER, UNKNOWN

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", NO_TRUMP: "no-trump", LOW: "low no-trump"}
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANK_NAMES = dict(zip(RANKS, (*_NUMBERS, "jack", "queen", "king", "ace"), strict=True))
_ODD_CARDS = {JOKER: "joker", SECOND_JOKER: "second joker", UNKNOWN: "unknown card"}
_TOP_BIDS = {"pepper": "big pepper", "moon": "the moon"}


def card_name(card: str) -> str:
    return _ODD_CARDS.get(card) or f"{_RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def bid_name(bid: int | str) -> str:
    return _TOP_BIDS.get(str(bid), str(bid))


@cache
def one_of(suit: str) -> str:
    """Such as "a heart"."""
    return "a " + SUIT_NAMES[suit].removesuffix("s")


def count(number: int, noun: str) -> str:
    """Such as "no tricks", "1 trick" or "3 tricks"."""
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def spelled(number: int) -> str:
    """As many tricks as a hand can have."""
    return "no one two three four five six seven eight nine ten eleven twelve".split()[number]  # noqa: SIM905


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = items
    return f"{', '.join(others)} {last} {final}" if others else final


@cache
def who(*seats: int) -> str:
    """Such as "{0} and {2}". Whoever shows the text puts the names in."""
    return listed(f"{{{seat}}}" for seat in seats)


def with_names(text: str, names: Sequence[str]) -> str:
    return re.sub(rf"\{{([0-{len(names) - 1}])\}}", lambda seat: names[int(seat[1])], text)


def the(card: str) -> str:
    return f"{'an' if card == UNKNOWN else 'the'} {card_name(card)}"


def to_reader(text: str, seat: int) -> str:
    """Says "you" for `seat`, where its player may have given no name and nobody else reads along."""
    told = text.replace(f"{who(seat)} was", "you were").replace(who(seat), "you")
    return told[:1].upper() + told[1:]
