"""Playing an ending with all cards open: every line in every layout at once, one card at a time.

Each seat plays for what it gains on the average of its rivals. Where that is level, it plays against the viewer.
"""

from math import factorial, prod
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from bots.endings.layouts import Floats, Ints, Layouts
from bots.position import Position


def lines_of_play(position: Position) -> int:
    """In how many orders one layout's cards could be played, if nobody had to follow suit."""
    state = position.state
    return prod(factorial(len(state.hands[seat])) for seat in position.seats if seat not in state.out)


class Choice(NamedTuple):
    """One card further on. Each line has become as many as its seat had cards to choose from."""

    seats: Ints  # by old line
    lines: Ints  # by new line: the old one
    cards: Ints  # by new line

    @property
    def firsts(self) -> Ints:
        return np.flatnonzero(np.diff(self.lines, prepend=-1))


class OpenPlay:
    """A line's *result* is a number whose digits are each side's further tricks, and then the partner's seat plus 1."""

    def __init__(self, layouts: Layouts) -> None:
        self.layouts, self.position = layouts, (position := layouts.position)
        state, cards = position.state, layouts.cards
        self.width = len(position.seats) - len(state.out)
        self.left_of = np.array([state.left_of(seat) for seat in position.seats])
        self.sides, self.base = position.game.sides(position.options), len(position.hand) + 1
        digits = {seat: self.base**at for at, side in enumerate(self.sides) for seat in side}
        self.digit = np.array([digits[seat] for seat in position.seats])

        # The trick's first card and its best so far are numbered after the live ones.
        named = [*cards, *((state.trick[0][1], position.winning[1]) if state.trick else ())]
        suits, ranks = np.array([*map(position.suit, named)]), np.array([*map(position.rank, named)])
        bits, same, trumps = 1 << np.arange(len(named)), suits == suits[:, None], suits == position.trump
        self.suit: Ints = same @ bits
        self.beaters: Ints = np.where(same, ranks > ranks[:, None], trumps) @ bits
        self.forced = int(trumps @ bits) if position.must_trump else 0  # on a seat that cannot follow suit
        self.called = 1 << cards.index(state.called) if state.called in cards else 0

    def points(self, hands: Ints) -> Floats:
        """As [layout, playable card]."""
        results, choices = self._lines(hands, opening=(1 << len(self.layouts.playable)) - 1)
        gains, outcome = self._scored(results)
        own = gains[self.position.seat]
        worst_first = np.array([np.lexsort((-own, each)) for each in gains])
        liking = worst_first.argsort(1)
        for choice in reversed(choices[1:]):
            likings = liking[choice.seats[choice.lines], outcome]
            outcome = worst_first[choice.seats, np.maximum.reduceat(likings, choice.firsts)]
        points: Floats = own[outcome].reshape(len(hands), -1)
        return points

    def least(self, hands: Ints, card: str, then: str | None) -> Floats:
        """By layout, if the viewer keeps to these cards and every other choice goes against it."""
        cards, seat = self.layouts.cards, self.position.seat
        results, choices = self._lines(hands, opening=1 << cards.index(card))
        gains, outcome = self._scored(results)
        planned = sum(1 << at for at in range(len(self.position.hand)) if cards[at] == then)
        points: Floats = gains[seat, outcome]
        for choice in reversed(choices[1:]):
            worst, kept_to = np.minimum.reduceat(points, choice.firsts), choice.cards & planned != 0
            worst[choice.lines[kept_to]] = points[kept_to]
            points = worst
        return points

    def _scored(self, results: Ints) -> tuple[Floats, Ints]:
        """The gains as [seat, outcome], and each line's outcome."""
        distinct = np.flatnonzero(np.bincount(results))
        return np.array([self._gains(result) for result in distinct.tolist()]).T, distinct.searchsorted(results)

    def _lines(self, hands: Ints, opening: int) -> tuple[Ints, list[Choice]]:
        """The result of each whole line that starts with one of the opening cards, and the choices on the way."""
        position, count, live = self.position, len(hands), len(self.layouts.cards)
        played, seats = len(position.state.trick), hands.shape[1]
        partners = (hands & self.called != 0) @ np.arange(1, seats + 1)
        result = partners * self.base ** len(self.sides)
        layout, left, seat = np.arange(count) * seats, np.full(count, -1), np.full(count, position.seat)
        winner = np.full(count, position.winning[0] if played else position.seat)
        led, beaters = (np.full(count, each) for each in ((self.suit[live], self.beaters[-1]) if played else (0, 0)))
        flat, choices = hands.ravel(), list[Choice]()
        for size in range(len(position.hand), 0, -1):
            for place in range(played, self.width):
                card = flat[layout + seat] & left
                if size > 1:
                    allowed = self._allowed(card, led) if place else card
                    lines, card = _each_card(allowed if choices else card & opening, size)
                    choices.append(Choice(seat, lines, card))
                    layout, left, seat, result = layout[lines], left[lines] ^ card, seat[lines], result[lines]
                    if place:
                        winner, led, beaters = winner[lines], led[lines], beaters[lines]
                number = np.bitwise_count(card - 1).astype(np.intp)
                if place:
                    wins = card & beaters != 0
                    winner, beaters = np.where(wins, seat, winner), np.where(wins, self.beaters[number], beaters)
                else:
                    winner, led, beaters = seat, self.suit[number], self.beaters[number]
                seat = self.left_of[seat]
            result, seat, played = result + self.digit[winner], winner, 0
        return result, choices

    def _allowed(self, held: Ints, led: Ints) -> Ints:
        following = held & led
        if self.forced:
            held = np.where(held & self.forced, held & self.forced, held)
        return np.where(following, following, held)

    def _gains(self, result: int) -> list[float]:
        position, tricks = self.position, list(self.position.state.tricks)
        for first, *_ in self.sides:
            result, more = divmod(result, self.base)
            tricks[first] += more
        contract = replace(position.contract, partner=result - 1) if result else position.contract
        return _on_rivals(position, position.game.points(position.options, contract, tricks))


def _on_rivals(position: Position, points: tuple[int, ...]) -> list[float]:
    """By seat: how much nearer its goal these points bring it, less the average for the other sides."""
    game, options = position.game, position.options
    nearer = [
        game.standing(options, score + gain) - game.standing(options, score)
        for score, gain in zip(position.state.scores, points, strict=True)
    ]
    sides = game.sides(options)
    total = sum(nearer[side[0]] for side in sides)
    return [(len(sides) * own - total) / (len(sides) - 1) for own in nearer]


def _each_card(masks: Ints, most: int) -> tuple[Ints, Ints]:
    """Every set bit, lowest first, after the place of its mask."""
    cards = np.empty((len(masks), most), np.int64)
    for at in range(most):
        cards[:, at] = lowest = masks & -masks
        masks = masks ^ lowest
    places = np.flatnonzero(cards)
    return places // most, cards.ravel()[places]
