"""What the end of a hand is worth to one seat, by the game's own scoring."""

from functools import lru_cache
from math import exp, sqrt

from bots.position import Position
from engine.contract import Contract
from engine.games import GAMES
from engine.options import Options

MARGIN = 0.002  # what a point is worth for its own sake, so that a game already won or lost is still played well


@lru_cache(maxsize=20_000)
def points_for(game_key: str, options: Options, contract: Contract, tricks: tuple[int, ...]) -> tuple[int, ...]:
    return GAMES[game_key].points(options, contract, tricks)


class Stakes:
    """Values a hand's points as the chance of going on to win the game."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.sides = position.game.sides(position.options)
        seats = len(position.seats)
        failure = position.game.points(position.options, Contract(0, maker=0), (0, 5, *[0] * (seats - 2)))
        self.swing = max(map(abs, failure))  # the scale of this game's scores
        self.values: dict[tuple[int, ...], float] = {}

    def value(self, points: tuple[int, ...]) -> float:
        if points not in self.values:
            self.values[points] = self._value(points)
        return self.values[points]

    def _value(self, points: tuple[int, ...]) -> float:
        position = self.position
        game, options, played = position.game, position.options, position.state.hand_number
        scores = [score + gain for score, gain in zip(position.state.scores, points, strict=True)]
        own = game.standing(options, scores[position.seat])
        rivals = [game.standing(options, scores[side[0]]) for side in self.sides if position.seat not in side]
        margin = MARGIN * (own - sum(rivals) / len(rivals))
        if (winners := game.winners(options, scores, played)) is not None:
            return margin + (position.seat in winners if winners else 1 / len(self.sides))
        # A lead counts for less the longer there is to go.
        to_go = max(1, -max(own, *rivals)) if options.hands is None else options.hands - played
        spread = 0.55 * self.swing * sqrt(to_go)
        return margin + 1 / (1 + sum(exp(min((rival - own) / spread, 50)) for rival in rivals))
