"""How others are expected to bid: as Normal does, but for many hands at once."""

from functools import cache

import numpy as np
from msgspec.structs import replace

from bots.normal import thresholds
from bots.normal.bidding import safest
from bots.position import Position
from bots.sharp.general.numbering import Floats, HandCounter, hand_counter
from bots.sharp.kernels.rules_of_thumb import Ints
from engine.actions import Action
from engine.cards import UNKNOWN
from engine.games import GAMES
from engine.options import Options
from engine.state import State


def counter_for(position: Position, trump: str) -> HandCounter:
    return hand_counter(position.strength(trump))


def leanings(position: Position, hands: Ints, picked_up: bool = False) -> dict[Action, Floats]:
    """How far each hand leans to each action that Normal would think of, in units of count. It takes the furthest."""
    level = np.zeros(len(hands))
    if len(position.legal) == 1 or position.game.phase_named[position.state.phase].blind:
        return {position.legal[0]: level}
    if position.calls:
        return _bids(position, hands, picked_up)
    if keep := position.option("keep"):
        return {keep: level}
    counter = counter_for(position, position.trump)
    count = counter.count(hands)
    if (stay := position.option("stay")) and (drop := position.option("drop")):
        return {drop: level, stay: count + counter.counts[hands].max(1) - thresholds.STAY}
    bold = {action: count - thresholds.to_do_without_partner(position) for action in position.legal if action.alone}
    return {safest(position): level} | bold


def _bids(position: Position, hands: Ints, picked_up: bool) -> dict[Action, Floats]:
    leaning = {passing: np.zeros(len(hands))} if (passing := position.option("pass")) else {}
    climbs = position.climbs(position.seat)
    upcard = position.on_offer if position.would_pick_up and not picked_up else None
    for suit in position.calls:
        counter = counter_for(position, suit)
        count = counter.count(counter.picked_up(hands, position.pack.index(upcard)) if upcard else hands)
        margin = position.hand_size - count if climbs else count - thresholds.to_call(position, suit)
        together, alone = position.call(suit), position.call(suit, alone=True)
        leaning[together] = margin
        if alone != together:
            leaning[alone] = margin + np.minimum(count - thresholds.to_go_alone(position, suit), 0.3)
    return leaning


@cache
def calling_order(game_key: str, options: Options, trump: str, phase: str) -> tuple[str, ...]:
    """The cards that a maker would have to call, each if it held all those before it."""
    state = State(game=game_key, options=options, scores=(0,), turn=0, phase=phase, trump=trump)
    held: tuple[str, ...] = ()
    while len(held) <= GAMES[game_key].hand_size(options):
        held += safest(Position(replace(state, hands=(held,)))).cards
    return held


def called_cards(maker: Position, hands: Ints) -> Ints:
    """The card that each of these hands would call, in a position that awaits the call."""
    cards = calling_order(maker.state.game, maker.options, maker.trump, maker.state.phase)
    order = np.array([maker.pack.index(card) for card in cards])
    called: Ints = order[(hands[:, :, None] == order).any(1).argmin(1)]
    return called


def without_hands(state: State) -> State:
    return replace(state, hands=tuple((UNKNOWN,) * len(hand) for hand in state.hands))
