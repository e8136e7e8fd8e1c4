"""What one seat knows, turned from a view into the arrays that the kernels read."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b

import numpy as np
from msgspec.structs import replace

from bots.sharp.kernels.bitboards import BIDDING, CALL, NOBODY, PACK, PASS, POSITION, Array, Position, act, with_trump
from bots.sharp.kernels.layouts import DISCARD_PILE, HIDDEN, KITTY
from engine.actions import Action, parse_action
from engine.games.euchre import Euchre
from engine.options import Options, Value
from engine.table_form import read_options
from engine.view import View

SUITS, RANKS = "CSDH", "9TJQKA"
CARDS = {rank + suit: 8 * s + r for s, suit in enumerate(SUITS) for r, rank in enumerate(RANKS)}
HANDLED = ("target", "hands", "stick_the_dealer", "canadian_loner", "lead_against_loner")


@lru_cache(maxsize=256)
def _handled(game_key: str, chosen: tuple[tuple[str, Value], ...]) -> Options | None:
    options = read_options(game_key, dict(chosen))
    plain = replace(Options(), **{key: getattr(options, key) for key in HANDLED})
    return options if game_key == Euchre.key and options == plain else None


def covers(view: View) -> bool:
    """Whether this is four-handed Euchre with no house rule that the kernels lack."""
    return _handled(view.game, tuple(view.options.items())) is not None


def options_of(view: View) -> Options:
    if options := _handled(view.game, tuple(view.options.items())):
        return options
    raise ValueError("This is only for four-handed Euchre with 24 cards and the usual calls.")


def opening(options: Options, dealer: int, upcard: str) -> Array:
    """One position, before the first bid, with empty hands."""
    start = np.zeros(1, POSITION)
    start["dealer"], start["turn"], start["upcard"] = dealer, (dealer + 1) % 4, CARDS[upcard]
    start["maker"] = start["out"] = NOBODY
    start["stick_the_dealer"], start["canadian_loner"] = options.stick_the_dealer, options.canadian_loner
    start["loners_left_leads"] = options.lead_against_loner == "loners_left"
    return start


def number_of(action: Action, position: Position) -> int:
    """The kernels' number for an action in this position."""
    if position["phase"] == BIDDING:
        return CALL + 2 * SUITS.index(action.suit) + action.alone if action.suit else PASS
    return with_trump(1 << CARDS[action.card], position["trump"]).bit_length() - 1 if action.cards else HIDDEN


@dataclass(frozen=True)
class Knowledge:
    seat: int
    start: Array  # the opening position, each hand holding the cards that it is known to have been dealt
    history: Array
    now: Position  # with only the viewer's cards
    unseen: Array  # cards, by their names before trump
    homes: Array  # for each of those, a mask of the places where it may be
    room: int  # how many cards each place but the kitty lacks, three bits to a place

    def seed(self, salt: int) -> int:
        digest = blake2b(self.start.tobytes() + self.history.tobytes() + str(salt).encode(), digest_size=8)
        return int.from_bytes(digest.digest(), "little")


def know(view: View) -> Knowledge:
    if view.seat is None:
        raise ValueError("A watcher has no cards to think about.")
    assert view.upcard
    actions = [(who, parse_action(text)) for who, text in view.history]
    seat, dealer, upcard = view.seat, view.dealer, CARDS[view.upcard]
    start = opening(options_of(view), dealer, view.upcard)
    shown = [0] * 4
    shown[seat] = sum(1 << CARDS[card] for card in view.hand)
    for who, action in actions:
        if action.cards:
            shown[who] |= 1 << CARDS[action.card]
    start["cards"][0, seat] = shown[seat] & ~(1 << upcard)

    now, history = start.copy()[0], []
    for _, action in actions:
        history.append(number_of(action, now))
        act(now, history[-1] if history[-1] != HIDDEN else now["upcard"])
    if HIDDEN in history:
        now["discarded"] = 0
    start["cards"][0] = [cards & ~(1 << upcard) for cards in shown]

    others = [(seat + step) % 4 for step in (1, 2, 3)]
    room = sum((5 - shown[other].bit_count()) << 3 * place for place, other in enumerate(others))
    trump, lacks = int(now["trump"]), now["lacks"].tolist()
    pile = 1 << DISCARD_PILE if HIDDEN in history else 0
    unseen = PACK & ~sum(shown) & ~(0 if pile else 1 << upcard)
    homes = {}
    for card in CARDS.values():
        if unseen >> card & 1:
            renamed = with_trump(1 << card, trump)
            seats = sum(1 << place for place, other in enumerate(others) if not lacks[other] & renamed)
            homes[card] = pile | (seats & 1 << others.index(dealer) if card == upcard else seats | 1 << KITTY)
    room += bool(pile) << 3 * DISCARD_PILE
    arrays = (np.array(list(each), np.int64) for each in (history, homes, homes.values()))
    steps, cards, places = arrays
    return Knowledge(seat, start, steps, now, cards, places, room)
