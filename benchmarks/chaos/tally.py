"""What players were told is done, or what is stored, in a form that lets the two be compared."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tests.faults.ledger import Move

Points = tuple[int, int]


class Game(NamedTuple):
    """A finished game."""

    table: str
    number: int
    points: Points


class Score(NamedTuple):
    """Of one table in one round of a party."""

    party: str
    round: int
    table: int
    points: Points


class Result(NamedTuple):
    """In the club's records."""

    code: str  # of its table or party; empty if it was entered by hand
    round: int
    key: str
    points: tuple[int, ...]  # one for each of its four players, in the order of their sides


@dataclass
class Tally:
    moves: list[Move] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)

    def add_result(self, code: str, round_number: int, key: object, points: Points) -> None:
        self.results.append(Result(code, round_number, str(key), (points[0], points[0], points[1], points[1])))

    def add_score(self, score: Score) -> None:
        """Every party here is the club's."""
        self.scores.append(score)
        self.add_result(score.party, score.round, score.table, score.points)
