"""Cards, and what trump does to them. A card is its rank and suit, such as "JH"."""

from collections.abc import Iterable, Sequence
from functools import cache

RANKS = "6789TJQKA"
SUITS = "CDHS"
JOKER = "JK"
NO_TRUMP = "N"
UNKNOWN = "??"  # a card that an imported record does not give
HAND_SIZE = 5
CARD_PATTERN = f"(?:[{RANKS}][{SUITS}]|{JOKER})"

SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}
# Trumps first, then the colours in turn. It does not depend on the hand, so playing a card never moves the others.
_SUIT_ORDER = {"C": "CDSH", "D": "DCHS", "H": "HSDC", "S": "SHCD"}


@cache
def pack_of(size: int) -> tuple[str, ...]:
    """The highest `size` cards, suit by suit."""
    return tuple(rank + suit for suit in SUITS for rank in RANKS[-size // len(SUITS) :])


def left_bower(trump: str | None) -> str | None:
    return "J" + SAME_COLOUR[trump] if trump in SAME_COLOUR else None


@cache
def suit_of(card: str, trump: str | None) -> str:
    """The suit that a card leads and follows as."""
    return trump if trump and card in (JOKER, left_bower(trump)) else card[1]


@cache
def power(card: str, trump: str | None, led: str) -> int:
    """The highest power wins a trick. A card that neither follows nor trumps has none."""
    suit = suit_of(card, trump)
    if card == JOKER:
        return 32
    if suit == trump and card[0] == "J":
        return 31 if card[1] == trump else 30
    if suit == trump:
        return 20 + RANKS.index(card[0])
    return 10 + RANKS.index(card[0]) if suit == led else 0


def playable(hand: Sequence[str], lead: str | None, trump: str | None) -> Sequence[str]:
    """The cards that may be played to a trick whose first card is `lead`."""
    if lead is None:
        return hand
    led = suit_of(lead, trump)
    return [card for card in hand if suit_of(card, trump) == led] or hand


def trumps_in(hand: Iterable[str], trump: str | None) -> tuple[str, ...]:
    return tuple(filter(_trumps(trump).__contains__, hand))


@cache
def _trumps(trump: str | None) -> frozenset[str]:
    return frozenset(card for card in _places(trump) if card == JOKER or suit_of(card, trump) == trump)


def trick_winner(plays: Sequence[tuple[int, str]], trump: str | None) -> int:
    led = suit_of(plays[0][1], trump)
    return max(plays, key=lambda play: power(play[1], trump, led))[0]


def sort_hand(cards: Iterable[str], trump: str | None) -> tuple[str, ...]:
    return tuple(sorted(cards, key=_places(trump).__getitem__))


@cache
def _places(trump: str | None) -> dict[str, int]:
    suits = _SUIT_ORDER.get(trump or "", "SHCD")

    def place(card: str) -> tuple[int, int]:
        suit = suit_of(card, trump)
        return suits.index(suit), -power(card, trump, suit)

    in_order = (JOKER, *sorted(pack_of(len(RANKS) * len(SUITS)), key=place), UNKNOWN)
    return {card: index for index, card in enumerate(in_order)}
