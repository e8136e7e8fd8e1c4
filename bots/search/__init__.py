"""Sharp for any game and house rule: it deals the unseen cards many times, and plays each choice out."""

from dataclasses import dataclass

import numpy as np

from bots import normal
from bots.luck import seed_for
from bots.position import Position
from bots.search import against_pack, worlds
from bots.search.numbering import Floats
from bots.search.playouts import MADE, MARCHED, VALUE, Playouts
from engine.contract import Contract
from engine.games import GAMES
from engine.known_state import known_state
from engine.play import deal, new_game, pack
from engine.state import apply
from engine.view import View
from engine.visibility import view_of

WORLDS = 400
DOUBT = 1.0  # in standard errors: the gain that it takes to overrule Normal, whose choices a partner expects
MANNERS = 0.02  # in chance of winning: the gain that it takes to do what a partner would resent


@dataclass(frozen=True)
class Prospect:
    """The shares of play-outs in which the seat's side got the tricks it needs, and got all five."""

    made: float
    marched: float


def choose(view: View, seed: int = 0) -> str:
    return weigh(view, seed)[0]


def weigh(view: View, seed: int = 0) -> tuple[str, dict[str, Prospect]]:
    """The best action, and the prospects of each. There are none for a seat that may not yet see its cards."""
    position = Position(known_state(view))
    usual = normal.choose(position)
    if not position.hand:
        return usual, {}
    results = _results(view, position, np.random.default_rng(seed_for(view, seed)))

    def sure_gain(action: str) -> tuple[float, bool]:
        gains = results[action][:, VALUE] - results[usual][:, VALUE]
        doubt = DOUBT * gains.std() / np.sqrt(len(gains))
        return round(float(gains.mean() - doubt) - MANNERS * _slights_partner(position, action), 9), action == usual

    prospects = {action: Prospect(each[:, MADE].mean(), each[:, MARCHED].mean()) for action, each in results.items()}
    return max(_cheapest_first(position), key=sure_gain), prospects


def _results(view: View, position: Position, random: np.random.Generator) -> dict[str, Floats]:
    if position.options.seats == 1:
        return against_pack.results(position, random)
    sampled, playouts = worlds.sample(view, position, WORLDS, random), Playouts(position)
    return {action: playouts.after(action, sampled) for action in position.legal}


def _slights_partner(position: Position, action: str) -> bool:
    """Going alone when the points are not needed, or taking a trick that partner has as good as won."""
    if action.endswith("alone"):
        return position.wins_the_game(Contract(position.state.dealer, position.seat), 3)
    if not position.state.trick:
        return False
    seat, card = position.winning
    is_safe = not position.yet_to_play or not position.higher(card)
    return seat in position.side and is_safe and position.takes_lead(action[-2:])


def _cheapest_first(position: Position) -> list[str]:
    verb = position.legal[0].split()[0]
    return [f"{verb} {card}" for card in position.playable] if verb in ("play", "discard") else position.legal


def warm_up() -> None:
    """Compiles or loads the kernel, by making one decision."""
    game = next(game for game in GAMES.values() if game.has_bots)
    state = new_game(game.key, game.defaults)
    state = apply(state, deal(state, pack(state), first_dealer=0))
    choose(view_of(state, state.turn))
