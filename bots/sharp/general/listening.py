"""Fitting imagined hands to what the other seats said in an auction for tricks."""

from math import inf

import numpy as np

from bots.normal.auction import TOP_SHARE, ladder
from bots.position import Position
from bots.sharp.general import bidders
from bots.sharp.general.numbering import Floats, mask
from bots.sharp.kernels.rules_of_thumb import NONE, Ints
from bots.sharp.kernels.stirring import LEAST, MOST, NAMED, stir
from engine.actions import Action
from engine.state import State

TRADES = 5  # for each card in doubt
TOP_EXTRA = 0.7  # in tricks: what a top bidder has beyond the least, and again for each card that they are given


def fit_to_auction(
    position: Position, said: list[tuple[State, Action]], layouts: Ints, fixed: list[int], random: np.random.Generator
) -> None:
    """Changes the layouts in place. No seat gets a suit that it lacks, and the `fixed` cards stay where they are."""
    in_doubt = (layouts[0] != NONE) & ~np.isin(layouts[0], fixed)
    in_doubt[position.seat] = False
    places, values = np.argwhere(in_doubt), bidders.trick_values(position)
    if not said or len(places) < 2:
        return
    expected = bidders.expected_tricks(position, layouts)
    for plays in position.tricks_so_far:
        for seat, card in plays:
            expected[:, seat] += values[:, position.pack.index(card)]
    lacking = [*position.voids, set()]
    allowed = [mask(at for at, card in enumerate(position.pack) if position.suit(card) not in each) for each in lacking]
    shape = len(layouts), TRADES * len(places)
    trades, slack = random.integers(len(places), size=(*shape, 2)), random.standard_exponential(shape)
    stir(
        layouts, np.ascontiguousarray(places), np.array(allowed), values, expected, _told(position, said), trades, slack
    )


def _told(position: Position, said: list[tuple[State, Action]]) -> Floats:
    """A row for each seat, and one for the cards that nobody holds."""
    told = np.array([(-inf, inf, -1)] * (len(position.seats) + 1))
    for before, action in said:
        bidder = Position(before)
        row = told[bidder.seat]
        if action.suit:
            row[NAMED] = position.trumps.index(action.suit)
        elif isinstance(action.bid, str):
            given = sum(text.startswith("give") for _, text in position.state.history)
            row[LEAST], row[MOST] = TOP_SHARE * position.hand_size + TOP_EXTRA * (1 + given), inf
        else:
            rungs = ladder(bidder)
            least = rungs.get(action, action.bid or 0)  # Normal would not have jumped with the last word
            most = min((each for each in rungs.values() if each > least), default=inf)
            row[LEAST] = max(row[LEAST], least)
            row[MOST] = min(row[MOST], most) if row[MOST] > least else most
    return told
