"""What a bot process can be asked. The bots are imported only where a job runs: they bring numba with them."""

from msgspec import Struct

from engine.options import Options
from engine.play import deal, decide, new_game
from engine.state import State, apply
from engine.view import View
from engine.visibility import view_of


class Choose(Struct, frozen=True, tag=True):
    level: str
    view: View

    def run(self) -> object:
        from bots.levels import choose

        return choose(self.level, self.view)


class Advise(Struct, frozen=True, tag=True):
    view: View

    def run(self) -> object:
        from bots.advice.hints import hint

        return hint(self.view)


class Review(Struct, frozen=True, tag=True):
    """One seat's view of a deal, then its view and action at each of its turns."""

    dealt: View
    turns: list[tuple[View, str]]
    own: bool = False  # whether the reader played them

    def run(self) -> object:
        from bots.advice.review import review_hand

        return review_hand(self.dealt, self.turns, self.own)


class PlayOut(Struct, frozen=True, tag=True):
    """The final scores when bots of these levels, by seat, are dealt these packs."""

    game: str
    options: Options
    levels: list[str]
    first_dealer: int
    packs: list[tuple[str, ...]]

    def run(self) -> object:
        play = new_game(self.game, self.options)
        for pack in self.packs:
            play = apply(play, deal(play, pack, self.first_dealer))
            while play.turn is not None:
                action = Choose(self.levels[play.turn], view_of(play, play.turn)).run()
                play = apply(play, decide(play, str(action)))
        return play.scores


class FindPuzzle(Struct, frozen=True, tag=True):
    """One puzzle, or none if a short search finds none."""

    level: int
    seed: int

    def run(self) -> object:
        from bots.puzzles.generating import generate

        return [found] if (found := generate(self.level, self.seed)) else []


class Retry(Struct, frozen=True, tag=True):
    """A turn of a finished hand, what was done at it, and what is tried now."""

    state: State
    did: str
    tried: str

    def run(self) -> object:
        from bots.puzzles.retrying import retry

        return retry(self.state, self.did, self.tried)


Job = Choose | Advise | Review | PlayOut | FindPuzzle | Retry
