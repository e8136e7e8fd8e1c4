"""The one shuffle."""

from collections.abc import Sequence
from random import Random, SystemRandom

SECURE = SystemRandom()


def shuffled(pack: Sequence[str], source: Random = SECURE) -> tuple[str, ...]:
    """Every order is equally likely. Only tests pass a source."""
    cards = list(pack)
    source.shuffle(cards)
    return tuple(cards)
