"""What each result of a hand is worth at the present score."""

from functools import cache

import numpy as np

from bots.sharp.kernels.bitboards import Array
from bots.sharp.standard.knowledge import options_of
from engine.view import View

RESULTS = np.arange(-4, 5)
# How often the dealer's side nets each number of points when Sharp's instinct plays itself.
DEALERS_RESULTS = {4: 0.058, 2: 0.164, 1: 0.454, -1: 0.155, -2: 0.147, -4: 0.022}


@cache
def winning_chance(we_need: int, they_need: int, we_deal: bool) -> float:
    if we_need <= 0 or they_need <= 0:
        return float(we_need <= 0)
    sign = 1 if we_deal else -1
    return sum(
        share * _chance_after(sign * result, we_need, they_need, we_deal) for result, share in DEALERS_RESULTS.items()
    )


def _chance_after(result: int, we_need: int, they_need: int, we_deal: bool) -> float:
    return winning_chance(we_need - max(result, 0), they_need - max(-result, 0), not we_deal)


def points_needed(view: View, seat: int) -> int | None:
    """None where every point counts alike: in a set number of hands, or a record that starts at or past the goal."""
    options = options_of(view)
    if options.hands or max(view.scores) >= options.target:
        return None
    return options.target - max(view.scores[seat % 4], 0)  # a record may also start far below zero


def near_goal(view: View) -> bool:
    """Whether this hand could end the game, so that points are not all alike."""
    needs = points_needed(view, 0), points_needed(view, 1)
    return any(need is not None and need <= RESULTS[-1] for need in needs)


def stakes(view: View, seat: int) -> Array:
    """For each of RESULTS the chance of winning the game, stretched so that it reads like points."""
    we_need, they_need = points_needed(view, seat), points_needed(view, seat + 1)
    if we_need is None or they_need is None:
        return RESULTS.astype(float)
    we_deal = (view.dealer - seat) % 2 == 0
    chances = [_chance_after(result, we_need, they_need, we_deal) for result in range(-4, 5)]
    return np.array([4 * chance / (chances[4 + 2] - chances[4 - 2]) for chance in chances])
