"""How the search expects others to bid: as Normal does, but for many hands at once."""

from functools import cache

import numpy as np
from msgspec.structs import replace

from bots.normal import bars
from bots.position import Position
from bots.search.kernels import Ints
from bots.search.numbering import NUMBER, Counter, Floats, counter
from engine.cards import HAND_SIZE, UNKNOWN
from engine.options import Options
from engine.play import legal
from engine.state import State


def counter_for(position: Position, trump: str) -> Counter:
    return counter(position.pack, trump, position.dead_upcard)


def leanings(position: Position, hands: Ints, picked_up: bool = False) -> dict[str, Floats]:
    """How far each hand leans to each action, in units of count. Normal takes the one it leans to most."""
    legal, level = position.legal, np.zeros(len(hands))
    if len(legal) == 1:
        return {legal[0]: level}
    if position.calls:
        return _bids(position, hands, picked_up)
    if "keep" in legal:
        return {"keep": level}
    counting = counter_for(position, position.trump)
    count = counting.count(hands)
    if "stay" in legal:
        return {"drop": level, "stay": count + counting.counts[hands].max(1) - bars.STAY}
    bold, plain = sorted(legal, key=lambda action: "alone" not in action)
    bar = bars.to_go_alone(position, position.trump) if bold == "alone" else bars.to_defend_alone(position)
    return {plain: level, bold: count - bar}


def _bids(position: Position, hands: Ints, picked_up: bool) -> dict[str, Floats]:
    leaning: dict[str, Floats] = {"pass": np.zeros(len(hands))} if "pass" in position.legal else {}
    climbs = position.climbs(position.seat)
    for suit in position.calls:
        counting = counter_for(position, suit)
        takes_it = position.would_pick_up and not picked_up
        count = counting.count(counting.picked_up(hands, position.state.upcard) if takes_it else hands)
        margin = HAND_SIZE - count if climbs else count - bars.to_call(position, suit)
        together, alone = position.call(suit), position.call(suit, alone=True)
        leaning[together] = margin
        if alone != together:
            leaning[alone] = margin + np.minimum(count - bars.to_go_alone(position, suit), 0.3)
    return leaning


@cache
def calling_order(game_key: str, options: Options, trump: str, phase: str) -> tuple[int, ...]:
    """The cards that a maker would have to call, each if it held all those before it."""
    state = State(game=game_key, options=options, scores=(0,), turn=0, phase=phase, trump=trump)
    held: tuple[str, ...] = ()
    while len(held) <= HAND_SIZE:
        [call] = (action for action in legal(replace(state, hands=(held,))) if action != "alone")
        held += (call[-2:],)
    return tuple(NUMBER[card] for card in held)


def called_cards(state: State, makers_hands: Ints) -> Ints:
    """The card that each of these hands would call, in a state that awaits the call."""
    order = np.array(calling_order(state.game, state.options, state.trump, state.phase))
    held = (makers_hands[:, :, None] == order).any(1)
    called: Ints = order[held.argmin(1)]
    return called


def without_hands(state: State) -> State:
    return replace(state, hands=tuple((UNKNOWN,) * len(hand) for hand in state.hands))
