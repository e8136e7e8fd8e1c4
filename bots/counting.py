"""What a hand is worth, counted roughly in tricks."""

from collections.abc import Sequence
from functools import cache

from engine.cards import NO_TRUMP, SUITS, power, suit_of

# By how many live cards of the suit rank higher.
TRUMPS = (1.0, 0.8, 0.65, 0.58, 0.53, 0.5, 0.48, 0.46, 0.45, 0.44, 0.43)
PLAIN = (0.45, 0.15, 0.05, 0.02, 0.01, 0.0, 0.0, 0.0, 0.0)
WITHOUT_TRUMPS = (0.8, 0.35, 0.15, 0.06, 0.02, 0.0, 0.0, 0.0, 0.0)
VOID = 0.13  # for each missing suit that a spare trump could ruff


@cache
def card_counts(pack: tuple[str, ...], trump: str, dead: str | None = None) -> dict[str, float]:
    """What each card counts. A `dead` card is known to be out of play, which promotes those below it."""
    counts = {}
    for card in pack:
        suit = suit_of(card, trump)
        above = sum(
            suit_of(other, trump) == suit and power(other, trump, suit) > power(card, trump, suit)
            for other in pack
            if other != dead
        )
        counts[card] = (TRUMPS if suit == trump else WITHOUT_TRUMPS if trump == NO_TRUMP else PLAIN)[above]
    return counts


def count(hand: Sequence[str], trump: str, counts: dict[str, float]) -> float:
    suits = [suit_of(card, trump) for card in hand]
    voids = sum(suit != trump and suit not in suits for suit in SUITS)
    return sum(counts[card] for card in hand) + VOID * min(voids, max(suits.count(trump) - 1, 0))


def best_discard(hand: Sequence[str], trump: str, counts: dict[str, float]) -> str:
    """The card least missed: a low one, and better still the last of its suit."""

    def worth_without(card: str) -> tuple[float, int, int]:
        suit = suit_of(card, trump)
        kept = [other for other in hand if other != card]
        suits = {suit_of(other, trump) for other in kept}
        return round(count(kept, trump, counts), 3), -len(suits), -power(card, trump, suit)

    return max(sorted(hand), key=worth_without)


def picked_up(hand: Sequence[str], upcard: str, trump: str, counts: dict[str, float]) -> list[str]:
    """The dealer's five cards after taking the turned one."""
    cards = [*hand, upcard]
    cards.remove(best_discard(cards, trump, counts))
    return cards
