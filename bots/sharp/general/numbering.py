"""Cards as numbers, and whole arrays of hands counted as Normal counts one."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bots.hand_strength import VOID, HandStrength
from bots.position import Position
from bots.sharp.kernels.rules_of_thumb import ABOVE, NONE, RANK, SUIT, TRUMP_RANK, Ints
from bots.trick_estimate import DROPS
from engine.cards import SUITS

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


class Numbering:
    """A card's number is its place in the pack. Its copies are shared out among the hand, the unseen and the rest."""

    def __init__(self, position: Position) -> None:
        self.pack = position.pack
        self._spare: dict[str, list[int]] = {}
        for number, card in enumerate(self.pack):
            self._spare.setdefault(card, []).append(number)
        self.hand = [self._spare[card].pop(0) for card in position.hand]
        self.unseen = [self._spare[card].pop(0) for card in position.unseen]

    def of(self, card: str) -> int:
        """A copy that is in neither the hand nor the unseen cards, if there is one."""
        return self._spare[card][0] if self._spare[card] else self.pack.index(card)

    def among(self, numbers: Iterable[int], card: str) -> int:
        return next(number for number in numbers if self.pack[number] == card)


def mask(places: Iterable[int]) -> int:
    return sum(1 << int(place) for place in set(places))


@cache
def rank_table(strength: HandStrength) -> Ints:
    """The table that the kernels read. Its SUIT entry for NONE is the trumps."""
    trump, pack = strength.trump, strength.pack
    suits, powers = [strength.suits[card] for card in pack], [strength.powers[card] for card in pack]
    members = {suit: [number for number, each in enumerate(suits) if each == suit] for suit in (*suits, trump)}
    trump_powers = sorted({powers[number] for number in members[trump]})
    table = np.zeros((3, NONE + 1), dtype=np.int64)
    for number, (suit, own) in enumerate(zip(suits, powers, strict=True)):
        table[RANK, number] = TRUMP_RANK + trump_powers.index(own) if suit == trump else 1 + own - min(powers)
        table[SUIT, number] = mask(members[suit])
        table[ABOVE, number] = mask(other for other in members[suit] if powers[other] > own)
    table[SUIT, NONE] = mask(members[trump])
    return table


class HandCounter:
    """Counts hands, given along the last axis, with one suit as trump."""

    def __init__(self, strength: HandStrength) -> None:
        trump, pack = strength.trump, strength.pack
        suits, empty = [strength.suits[card] for card in pack], [0] * (NONE + 1 - len(pack))
        self.counts = np.array([strength.card_counts[card] for card in pack] + empty)
        self.ranks = rank_table(strength)[RANK]
        self.above = rank_table(strength)[ABOVE]
        self.is_trump = np.array([suit == trump for suit in suits] + empty, dtype=bool)
        self.plain_suits = len(SUITS.replace(trump, ""))
        self.suit_bits = np.array([0 if suit == trump else 1 << SUITS.index(suit) for suit in suits] + empty)

    def count(self, hands: Ints) -> Floats:
        spare_trumps = np.maximum(self.is_trump[hands].sum(-1) - 1, 0)
        voids = self.plain_suits - self._suits_held(hands)
        counts: Floats = self.counts[hands].sum(-1) + VOID * np.minimum(voids, spare_trumps)
        return counts

    def picked_up(self, hands: Ints, upcard: int) -> Ints:
        """Each hand with the turned card in place of the one least missed."""
        swapped = np.where(np.eye(hands.shape[1], dtype=bool), upcard, hands[:, None, :])
        worth = self.count(swapped) - self._suits_held(swapped) / 1e3 - self.ranks[hands] / 1e6
        kept: Ints = swapped[np.arange(len(hands)), worth.argmax(1)]
        return kept

    def riskiest(self, hands: Ints) -> Ints:
        """The place in each hand of the plain card that is likeliest to lose a trick."""
        held = np.bitwise_or.reduce(1 << hands, axis=-1, keepdims=True)
        own, others = (np.bitwise_count(self.above[hands] & cards) for cards in (held, ~held))
        risks = np.where(self.is_trump[hands], -1.0, others * DROPS ** own.astype(float)) - self.ranks[hands] / 1e3
        places: Ints = np.where(hands == NONE, -np.inf, risks).argmax(-1)
        return places

    def _suits_held(self, hands: Ints) -> Ints:
        held: Ints = np.bitwise_count(np.bitwise_or.reduce(self.suit_bits[hands], axis=-1)).astype(np.int64)
        return held


hand_counter = cache(HandCounter)
