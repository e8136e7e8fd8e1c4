"""Trading cards between imagined hands until they fit an auction.

Too few random deals fit a high bid for weighting to find them. Each trade is kept or undone by Metropolis's rule.
"""

import numpy as np
from numpy.typing import NDArray

from bots.sharp.kernels.compiling import inner, kernel
from bots.sharp.kernels.rules_of_thumb import Ints

Floats = NDArray[np.float64]

LEAST, MOST, NAMED = range(3)  # what a seat has told: the tricks that it expects, and its trump or -1
LOOSENESS = 0.4  # in tricks: how far others are thought to stray from Normal's bidding


@inner
def _misfit(tricks: Floats, told: Floats, values: Floats, seat: int, out: int, into: int) -> float:
    """Minus the log of the chance that this seat bid as it did, if it traded the card `out` for `into`."""
    best = chosen = -np.inf
    for trump in range(len(values)):
        expected = tricks[seat, trump] - values[trump, out] + values[trump, into]
        best = max(best, expected)
        if trump == told[seat, NAMED]:
            chosen = expected
    if told[seat, NAMED] < 0:
        chosen = best
    strayed = max(told[seat, LEAST] - chosen, 0.0) ** 2 + max(chosen - told[seat, MOST], 0.0) ** 2
    misfit: float = (strayed + 4 * (best - chosen) ** 2) / (2 * LOOSENESS**2)
    return misfit


@kernel
def stir(
    layouts: Ints,  # [layout, seat, place]
    places: Ints,  # [place in doubt, (seat, place)]
    allowed: Ints,  # by seat: the cards that it could hold
    values: Floats,  # [trump, card]: what a card adds to the tricks expected
    tricks: Floats,  # [layout, seat, trump]: those expected; used up
    told: Floats,  # [seat, (LEAST, MOST, NAMED)]
    trades: Ints,  # [layout, trade, 2]: rows of `places`, at random
    slack: Floats,  # [layout, trade]: exponential, at random
) -> None:
    for layout in range(len(layouts)):
        hands, expected = layouts[layout], tricks[layout]
        for trade in range(trades.shape[1]):
            one, here = places[trades[layout, trade, 0], 0], places[trades[layout, trade, 0], 1]
            other, there = places[trades[layout, trade, 1], 0], places[trades[layout, trade, 1], 1]
            given, taken = hands[one, here], hands[other, there]
            if one == other or not (allowed[one] >> taken & allowed[other] >> given & 1):
                continue
            worse = _misfit(expected, told, values, one, given, taken) - _misfit(expected, told, values, one, 0, 0)
            worse += _misfit(expected, told, values, other, taken, given) - _misfit(expected, told, values, other, 0, 0)
            if worse < slack[layout, trade]:
                hands[one, here], hands[other, there] = taken, given
                for trump in range(len(values)):
                    expected[one, trump] += values[trump, taken] - values[trump, given]
                    expected[other, trump] += values[trump, given] - values[trump, taken]
