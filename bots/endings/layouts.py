"""Every way in which the unseen cards can lie, counted and numbered so that any one can be dealt by its number."""

from functools import cache
from itertools import pairwise
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from bots.hand_strength import without
from bots.position import Position

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]


class Layouts:
    """A hand is a bit mask over `cards`. An unseen card goes to one of the other players, or else is out of play.

    With `merging`, unseen cards that are next to each other in a suit form a *run*. It makes no difference which of a
    run are out of play, so only the layouts that deal its top cards are counted, and each stands for the rest.
    """

    def __init__(self, position: Position, merging: bool) -> None:
        state = position.state
        self.position = position
        self.playable = tuple(position.playable)
        self._unseen = sorted(position.unseen, key=lambda card: (position.suit(card), -position.rank(card)))
        self.cards = (*self.playable, *without(position.hand, *self.playable), *self._unseen)
        self._holders = [seat for seat in position.seats if seat != position.seat and seat not in state.out]
        self._ruled_out = [position.game.ruled_out(state, seat) for seat in self._holders]
        homes = [self._homes(card) for card in self._unseen]
        self._above = [0] * len(homes)  # how many cards of its run come before each
        for at in range(1, len(homes) if merging else 0):
            if homes[at] == homes[at - 1] and self._touch(*self._unseen[at - 1 : at + 1]):
                self._above[at] = self._above[at - 1] + 1

        # Working back from the last card: in how many ways the deal can be finished, from each stage of it.
        self._steps = _steps(tuple(len(state.hands[seat]) for seat in self._holders))
        self._start = (stages := self._steps.shape[1]) // 2 - 1
        ways = np.zeros(stages, np.int64)
        ways[[0, self._start + 1]] = 1
        self._sums: list[Ints] = []  # by card, [stage, home]: the ways that put the card in an earlier home
        for allowed, above in zip(homes[::-1], self._above[::-1], strict=True):
            sums = np.zeros((stages, len(allowed) + 1), np.int64)
            np.cumsum(ways[self._steps[min(above, 1)]] * allowed, axis=1, out=sums[:, 1:])
            self._sums.insert(0, sums)
            ways = sums[:, -1]
        self.count = int(ways[self._start])

    def every(self) -> tuple[Ints, Ints]:
        """Hands as [layout, seat], and how many layouts each stands for."""
        return self._deal(np.arange(self.count))

    def drawn(self, count: int) -> tuple[Ints, Ints]:
        return self._deal((_fractions(count) * self.count).astype(np.int64))

    def _deal(self, numbers: Ints) -> tuple[Ints, Ints]:
        position, rows = self.position, np.arange(len(numbers))
        stage, homes = np.full(len(rows), self._start), np.empty((len(self._unseen), len(rows)), np.int64)
        for at, (sums, above) in enumerate(zip(self._sums, self._above, strict=True)):
            earlier = sums[stage]
            homes[at] = home = (earlier > numbers[:, None]).argmax(1) - 1
            numbers, stage = numbers - earlier[rows, home], self._steps[min(above, 1)][stage, home]
        own = len(position.hand)
        hands, bits = np.zeros((len(rows), len(position.seats)), np.int64), 1 << np.arange(own, len(self.cards))
        hands[:, position.seat] = (1 << own) - 1
        for home, seat in enumerate(self._holders):
            hands[:, seat] = bits @ (homes == home)
        return hands, self._weights(homes != len(self._holders))

    def _weights(self, dealt: NDArray[np.bool_]) -> Ints:
        weights = np.ones(dealt.shape[1], np.int64)
        starts = [at for at, above in enumerate(self._above) if not above]
        for start, end in pairwise([*starts, len(dealt)]):
            if (size := end - start) > 1:
                weights *= np.array([comb(size, some) for some in range(size + 1)])[dealt[start:end].sum(0)]
        return weights

    def _homes(self, card: str) -> list[bool]:
        """Whether each other player may hold it, and last whether it may be out of play."""
        position, state = self.position, self.position.state
        allowed = [card not in cards for cards in self._ruled_out]
        # The bidding rules a card out for those who are not the maker only by showing that the maker has it.
        is_makers = any(seat != state.maker and not may for seat, may in zip(self._holders, allowed, strict=True))
        is_dealers = card == state.upcard and position.pack.count(card) == 1  # or it was the dealer's discard
        return [
            *(
                may and position.suit(card) not in position.voids[seat] and (seat == state.dealer or not is_dealers)
                for seat, may in zip(self._holders, allowed, strict=True)
            ),
            not is_makers,
        ]

    def _touch(self, high: str, low: str) -> bool:
        """Whether two cards differ in nothing but that one beats the other."""
        position, suit = self.position, self.position.suit(high)
        if position.suit(low) != suit or high == low or position.state.called in (high, low):
            return False
        live = [*self.cards, position.winning[1]] if position.state.trick else self.cards
        lowest, highest = position.rank(low), position.rank(high)
        return sum(lowest <= position.rank(card) <= highest for card in position.in_suit(suit, live)) == 2


@cache
def _steps(sizes: tuple[int, ...]) -> Ints:
    """As [whether the card goes on with a run, stage, home]: the stage of the deal after the card goes there.

    A stage is the room left in each hand, as digits. A second set of stages means that the last card was left out of
    play, and so must the rest of its run be. The very last stage is a dead end.
    """
    shape = [size + 1 for size in sizes]
    count = prod(shape)
    rooms, steps = np.arange(count), np.full((2, 2 * count + 1, len(sizes) + 1), 2 * count)
    for home, room in enumerate(np.unravel_index(rooms, shape)):
        steps[:, :count, home] = np.where(room > 0, rooms - prod(shape[home + 1 :]), 2 * count)
    steps[0, count:-1] = steps[0, :count]
    steps[:, :-1, -1] = np.tile(rooms + count, 2)
    return steps


@cache
def _fractions(count: int) -> Floats:
    """Always the same, so that a view has one answer."""
    return np.random.default_rng(0).random(count)
