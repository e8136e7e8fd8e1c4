"""The one registry of games."""

from engine.errors import BadOptions, quoted
from engine.families.game import Game
from engine.games.buck import Buck
from engine.games.call_queen import CallQueen
from engine.games.deer_park import DeerPark
from engine.games.double_deck import DoubleDeck
from engine.games.euchre import Euchre
from engine.games.lower import Lower
from engine.games.pepper import Pepper
from engine.games.six_hand import SixHand
from engine.games.solitaire import Solitaire
from engine.games.three_hand import ThreeHand
from engine.games.two_hand import TwoHand
from engine.words import listed

__all__ = ["GAMES", "Game", "find_game"]

GAMES: dict[str, Game] = {
    game.key: game
    for game in (
        Euchre(),
        CallQueen(),
        SixHand(),
        ThreeHand(),
        TwoHand(),
        Pepper(),
        DoubleDeck(),
        Buck(),
        DeerPark(),
        Lower(),
        Solitaire(),
    )
}


def find_game(key: str) -> Game:
    """The game with this key, in any letter case."""
    if game := GAMES.get(key.strip().lower()):
        return game
    raise BadOptions(f"There is no game called {quoted(key)}. The games are {listed(GAMES)}.")
