"""Duplicate's scoring: each hand is compared with what the other tables made of the same cards."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from parties.state import Match


def matchpoints(matches: Sequence[Match], hand: int) -> list[tuple[float, float]]:
    """By table and then by side: 1 for each pair in the same seats that did worse, and ½ for each that did as well.

    A table that did not play the hand ties with all the others, and so scores the average.
    """
    hands = [match.played[hand] if match.played and hand < len(match.played) else None for match in matches]
    margins = [each.points[0] - each.points[1] if each else None for each in hands]
    ranked, top = sorted(margin for margin in margins if margin is not None), len(matches) - 1

    def earned(margin: int | None) -> float:
        if margin is None:
            return top / 2
        beaten, better = bisect_left(ranked, margin), len(ranked) - bisect_right(ranked, margin)
        return beaten + (top - beaten - better) / 2

    return [(ours, top - ours) for ours in map(earned, margins)]
