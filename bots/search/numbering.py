"""Cards as numbers, and whole arrays of hands counted as Normal counts one."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bots.counting import VOID, card_counts
from bots.search.kernels import NONE, RANK, SUIT, Ints
from engine.cards import JOKER, SUITS, pack_of, power, suit_of

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

CARDS = (*pack_of(NONE - 1), JOKER)
NUMBER = {card: number for number, card in enumerate(CARDS)}


def numbers(cards: Iterable[str]) -> Ints:
    return np.array([NUMBER[card] for card in cards], dtype=np.int64)


def mask(places: Iterable[int]) -> int:
    return sum(1 << int(place) for place in places)


@cache
def ranking(trump: str) -> Ints:
    """The table that the kernels read. Its SUIT entry for NONE is the trumps."""
    suits = [suit_of(card, trump) for card in CARDS]
    ranks = [power(card, trump, suit) for card, suit in zip(CARDS, suits, strict=True)]
    members = {suit: [number for number, each in enumerate(suits) if each == suit] for suit in (*suits, trump)}
    above = [mask(n for n in members[suit] if ranks[n] > rank) for suit, rank in zip(suits, ranks, strict=True)]
    return np.array([[*ranks, 0], [mask(members[suit]) for suit in (*suits, trump)], [*above, 0]], dtype=np.int64)


class Counter:
    """Counts hands, given along the last axis, with one suit as trump."""

    def __init__(self, pack: tuple[str, ...], trump: str, dead: str | None) -> None:
        counts, table = card_counts(pack, trump, dead), ranking(trump)
        self.counts = np.array([*(counts.get(card, 0.0) for card in CARDS), 0.0])
        self.ranks = table[RANK]
        self.is_trump = np.append(table[SUIT, :NONE] == table[SUIT, NONE], False)
        self.plain_suits = len(SUITS.replace(trump, ""))
        suit_bits = np.array([*(1 << SUITS.find(card[1]) if card != JOKER else 0 for card in CARDS), 0])
        self.suit_bits = np.where(self.is_trump, 0, suit_bits)

    def count(self, hands: Ints) -> Floats:
        spare_trumps = np.maximum(self.is_trump[hands].sum(-1) - 1, 0)
        voids = self.plain_suits - self._suits_held(hands)
        counts: Floats = self.counts[hands].sum(-1) + VOID * np.minimum(voids, spare_trumps)
        return counts

    def picked_up(self, hands: Ints, upcard: str) -> Ints:
        """Each hand with the turned card in place of the one least missed."""
        swapped = np.where(np.eye(hands.shape[1], dtype=bool), NUMBER[upcard], hands[:, None, :])
        worth = self.count(swapped) - self._suits_held(swapped) / 1e3 - self.ranks[hands] / 1e6
        kept: Ints = swapped[np.arange(len(hands)), worth.argmax(1)]
        return kept

    def _suits_held(self, hands: Ints) -> Ints:
        held: Ints = np.bitwise_count(np.bitwise_or.reduce(self.suit_bits[hands], axis=-1)).astype(np.int64)
        return held


counter = cache(Counter)
