"""What the end of a hand is worth to one seat, by the game's own scoring."""

from functools import cached_property, lru_cache
from math import exp, sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np

from bots.position import Position
from engine.contract import Contract
from engine.games import GAMES
from engine.options import Options

MARGIN = 0.002  # what a point is worth for its own sake, so that a game already won or lost is still played well


class Ending(NamedTuple):
    """How one play-out came out for the seat."""

    chance: float  # of going on to win the game
    points: float  # gained on the average of its rivals
    tricks: int  # its side's
    ends_game: bool
    made: bool = False  # whether the seat was the maker, and took enough
    stands: bool = False  # whether nobody outbid the bid that is being tried


CHANCE, POINTS, TRICKS, ENDS_GAME, MADE, STANDS = range(6)  # the columns of an array of endings


@lru_cache(maxsize=20_000)
def points_for(game_key: str, options: Options, contract: Contract, tricks: tuple[int, ...]) -> tuple[int, ...]:
    return GAMES[game_key].points(options, contract, tricks)


class Stakes:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.sides = position.game.sides(position.options)
        self.swing = max(map(abs, self._sweep(maker=0, taker=1)))  # the scale of this game's scores
        self._values: dict[tuple[int, ...], tuple[float, float, bool]] = {}

    def ending(self, contract: Contract, tricks: tuple[int, ...]) -> Ending:
        game, options = self.position.game, self.position.options
        taken = game.side_tricks(options, contract, tricks, self.position.seat)
        made = contract.maker == self.position.seat and game.made(options, contract, tricks, self.position.seat)
        return self.scored(points_for(game.key, options, contract, tricks), taken, made)

    def scored(self, points: tuple[int, ...], taken: int = 0, made: bool = False) -> Ending:
        if points not in self._values:
            self._values[points] = self._value(points)
        chance, gained, ends_game = self._values[points]
        return Ending(chance, gained, taken, ends_game, made)

    @cached_property
    def stretch(self) -> float:
        """How many points a whole chance of winning reads as, going by the best and worst that a maker can do."""
        seats = self.position.seats
        sweeps = [self._sweep(maker, (maker + left) % len(seats)) for maker in seats for left in (0, 1)]
        spans = np.ptp([self.scored(points) for points in sweeps], axis=0)
        return float(spans[POINTS] / spans[CHANCE])

    def _sweep(self, maker: int, taker: int) -> tuple[int, ...]:
        position = self.position
        tricks = tuple([position.hand_size * (seat == taker) for seat in position.seats])
        return points_for(position.game.key, position.options, position.contract_by(maker), tricks)

    def _standings(self, scores: list[int]) -> list[int]:
        """The seat's own, and then each rival side's."""
        position = self.position
        rivals = [side[0] for side in self.sides if position.seat not in side]
        return [position.game.standing(position.options, scores[seat]) for seat in (position.seat, *rivals)]

    @cached_property
    def _lead(self) -> float:
        own, *rivals = self._standings(list(self.position.state.scores))
        return own - fmean(rivals)

    def _value(self, points: tuple[int, ...]) -> tuple[float, float, bool]:
        position = self.position
        options, played = position.options, position.state.hand_number
        scores = [score + gain for score, gain in zip(position.state.scores, points, strict=True)]
        own, *rivals = self._standings(scores)
        lead = own - fmean(rivals)
        if (winners := position.game.winners(options, scores, played)) is not None:
            chance = float(position.seat in winners) if winners else 1 / len(self.sides)
        else:
            # A lead counts for less the longer there is to go.
            to_go = max(1, -max(own, *rivals)) if options.hands is None else options.hands - played
            spread = 0.55 * self.swing * sqrt(to_go)
            chance = 1 / (1 + sum(exp(min((rival - own) / spread, 50)) for rival in rivals))
        return MARGIN * lead + chance, lead - self._lead, winners is not None
