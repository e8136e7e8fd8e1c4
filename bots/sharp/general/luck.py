"""What a deal is worth before anyone has spoken, beside the average deal."""

from functools import lru_cache
from statistics import fmean

import numpy as np
from msgspec.structs import replace

from bots.hand_strength import without
from bots.position import Position
from bots.seeding import seed_for
from bots.sharp.general.auction import Auction
from bots.sharp.general.numbering import Numbering
from bots.sharp.general.playouts import Playouts
from bots.sharp.general.stakes import POINTS, Stakes
from engine.games import GAMES
from engine.known_state import known_state
from engine.options import Options
from engine.play import deal, new_game
from engine.state import apply
from engine.view import View
from engine.visibility import view_of

DEALS = 2000  # for one hand
DEALS_IN_AVERAGE = 8000


def luck_of(view: View) -> float:
    """As if in a game's first hand, so that the score has no part in it."""
    options = known_state(view).options
    first = replace(view, scores=new_game(view.game, options).scores, hand_number=1)
    assert view.seat is not None
    # A turned card that makes trump at once is already in the dealer's hand.
    hand = without(view.hand, view.upcard) if view.upcard_state == "taken" and view.seat == view.dealer else view.hand
    average = _average(view.game, options, (view.seat - view.dealer) % options.seats)
    return _worth(first, list(hand), DEALS) - average


@lru_cache(maxsize=256)
def _average(game: str, options: Options, seat: int) -> float:
    """For the seat so many places from the dealer, over every card that could be turned."""
    start, pack = new_game(game, options), GAMES[game].pack(options)
    deals = [apply(start, deal(start, pack[cut:] + pack[:cut], first_dealer=0)) for cut in range(len(pack))]
    by_upcard = {state.upcard: view_of(state, seat) for state in deals}
    return fmean(_worth(view, [], DEALS_IN_AVERAGE // len(by_upcard)) for view in by_upcard.values())


def _worth(view: View, hand: list[str], deals: int) -> float:
    """The mean points of the view's seat, when it holds this hand or, for an empty one, any."""
    position = Position(known_state(replace(view, hand=())), view.seat)
    numbering, random = Numbering(position), np.random.default_rng(seed_for(view, 0))
    pool = list(numbering.unseen)
    if view.upcard and view.upcard_state == "taken":
        pool.remove(numbering.among(pool, view.upcard))
    own = [pool.pop(pool.index(numbering.among(pool, card))) for card in hand]
    shuffled = np.hstack([np.full((deals, len(own)), own, np.int64), random.permuted([pool] * deals, axis=1)])
    hands = shuffled[:, : len(position.seats) * position.hand_size].reshape(deals, len(position.seats), -1)
    playouts, hands = Playouts(position, Stakes(position)), np.roll(hands, position.seat, axis=1)
    endings = Auction(playouts, hands).after(None) if position.bids else playouts.follow(position.state, hands)
    return float(endings[:, POINTS].mean())
