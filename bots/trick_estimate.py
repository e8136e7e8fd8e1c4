"""For games that bid for tricks: how many a side should take, going by the hand of the one who names trump."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean

from bots.hand_strength import HandStrength
from engine.cards import SUITS

# What a card adds to its side's tricks at a table of four, by how many ranks are above it in its suit. The last figure
# stands for any more. Fitted to play-outs, they come out much the same for one deck as for two.
TRUMPS = (1.55, 1.1, 0.83, 0.72, 0.7)
PLAIN = (0.55, 0.08, 0.02, 0.0)
WITHOUT_TRUMPS = (0.88, 0.3, 0.07, 0.02, 0.0)
ORDINARY = {True: -0.15, False: 0.0}  # an average hand's tricks beyond half, with a trump suit and without
DROPS = 0.5  # the chance that a higher card is still held after each round of its suit


class TrickEstimate:
    """With one trump. It is a sum over the cards, so that Sharp can follow it from one imagined deal to the next."""

    def __init__(self, strength: HandStrength, seats: int, hand_size: int) -> None:
        self.strength, self.values = strength, dict[str, float]()
        suits, powers, trump = strength.suits, strength.powers, strength.trump
        share = (4 / seats) ** 0.7  # in a crowd, one hand has less say
        for card, suit in suits.items():
            above = sum(suits[other] == suit and powers[other] > powers[card] for other in suits)
            scale = TRUMPS if suit == trump else PLAIN if trump in SUITS else WITHOUT_TRUMPS
            self.values[card] = share * scale[min(above, len(scale) - 1)]
        self.base = hand_size * (0.5 - fmean(self.values.values())) + ORDINARY[trump in SUITS]

    def tricks(self, hand: Sequence[str]) -> float:
        return round(self.base + sum(self.values[card] for card in hand), 6)

    def risks(self, hand: Sequence[str], unseen: Sequence[str]) -> list[float]:
        """For each card: how many unseen cards should still be above it, if its suit is led from the top."""
        suits, powers = self.strength.suits, self.strength.powers

        def above(card: str, others: Sequence[str]) -> int:
            return sum(suits[other] == suits[card] and powers[other] > powers[card] for other in others)

        return [
            above(card, unseen) * DROPS ** (above(card, hand) + hand[:place].count(card))
            for place, card in enumerate(hand)
        ]


trick_estimate = cache(TrickEstimate)
