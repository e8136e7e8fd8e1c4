"""What the step-through is told of a game, whether it was played here or read from a record."""

from collections.abc import Sequence

from msgspec import Struct

from engine.games import GAMES
from engine.options import Options
from engine.state import State
from engine.table_form import describe
from engine.view import Summary


class Chapter(Struct, frozen=True):
    number: int
    summary: Summary | None  # None for a hand that a record leaves unfinished
    known: Sequence[int]  # the seats whose cards are all given


class Story(Struct, frozen=True):
    game_name: str
    goal: str
    house_rules: str
    sides: Sequence[Sequence[int]]
    is_standard: bool  # so it has a review and a record
    names: Sequence[str]
    mine: Sequence[int]
    hands: Sequence[Chapter]


def story_of(start: State, names: Sequence[str], mine: Sequence[int], hands: Sequence[Chapter]) -> Story:
    game, told = GAMES[start.game], describe(start.game, start.options)
    return Story(game.name, told.goal, told.house_rules, told.sides, game.has_records, names, mine, hands)


def before_play(game: str, options: Options) -> State:
    """A deal brings its own scores, so any hand can be folded onto this."""
    return State(game=game, options=options, scores=())
