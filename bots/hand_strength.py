"""What a hand is worth, counted roughly in tricks."""

from collections.abc import Sequence
from functools import cache

from engine.cards import SUITS, Ranking

# By how many live cards of the suit rank higher. The last figure stands for any more.
TRUMPS = (1.0, 0.8, 0.65, 0.58, 0.53, 0.5, 0.48, 0.46, 0.45, 0.44, 0.43)
PLAIN = (0.45, 0.15, 0.05, 0.02, 0.01, 0.0)
WITHOUT_TRUMPS = (0.8, 0.35, 0.15, 0.06, 0.02, 0.0)
VOID = 0.13  # for each missing suit that a spare trump could ruff


class HandStrength:
    """With one suit as trump. A `dead` card is known to be out of play, which promotes those below it."""

    def __init__(self, ranking: Ranking, pack: tuple[str, ...], trump: str, dead: str | None = None) -> None:
        self.pack, self.trump, self.card_counts = pack, trump, dict[str, float]()
        self.suits = {card: ranking.suit_of(card, trump) for card in pack}
        self.powers = {card: ranking.strength(card, trump) for card in pack}
        live = without(pack, dead)
        for card, suit in self.suits.items():
            above = sum(self.suits[other] == suit and self.powers[other] > self.powers[card] for other in live)
            scale = TRUMPS if suit == trump else PLAIN if trump in SUITS else WITHOUT_TRUMPS
            self.card_counts[card] = scale[min(above, len(scale) - 1)]

    def count(self, hand: Sequence[str]) -> float:
        suits = [self.suits[card] for card in hand]
        voids = sum(suit != self.trump and suit not in suits for suit in SUITS)
        return sum(self.card_counts[card] for card in hand) + VOID * min(voids, max(suits.count(self.trump) - 1, 0))

    def best_discard(self, hand: Sequence[str]) -> str:
        """The card least missed: a low one, and better still the last of its suit."""

        def worth_without(card: str) -> tuple[float, int, int]:
            kept = without(hand, card)
            return round(self.count(kept), 3), -len({self.suits[other] for other in kept}), -self.powers[card]

        return max(sorted(hand), key=worth_without)

    def picked_up(self, hand: Sequence[str], upcard: str) -> list[str]:
        """The dealer's cards after taking the turned one."""
        cards = [*hand, upcard]
        return without(cards, self.best_discard(cards))


hand_strength = cache(HandStrength)


def without(cards: Sequence[str], *gone: str | None) -> list[str]:
    """Less one copy of each of these, where there is one."""
    kept = list(cards)
    for card in gone:
        if card in kept:
            kept.remove(card)
    return kept
