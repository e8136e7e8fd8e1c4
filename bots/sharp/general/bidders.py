"""How others are expected to bid: as Normal does, but for many hands at once."""

from functools import cache

import numpy as np
from msgspec.structs import replace

from bots.normal import thresholds
from bots.normal.bidding import safest
from bots.position import Position
from bots.sharp.general.numbering import Flags, Floats, HandCounter, hand_counter
from bots.sharp.kernels.rules_of_thumb import NONE, Ints
from engine.actions import Action
from engine.cards import SUITS, UNKNOWN
from engine.games import GAMES
from engine.options import Options
from engine.state import State

BARRED = 5.0  # in count: enough to rule out a call that the hand does not allow


def counter_for(position: Position, trump: str) -> HandCounter:
    return hand_counter(position.strength(trump))


def leanings(position: Position, hands: Ints, picked_up: bool = False) -> dict[Action, Floats]:
    """How far each hand leans to each action that Normal would think of, in units of count. It takes the furthest."""
    level = np.zeros(len(hands))
    if len(position.legal) == 1 or position.game.phase_named[position.state.phase].blind:
        return {position.legal[0]: level}
    if position.calls and position.winning_bid:
        expected = expected_tricks(position, hands)
        return {position.call(trump): expected[:, at] for at, trump in enumerate(position.trumps)}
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
    leaning = {passing: np.zeros(len(hands))} if (passing := position.declining) else {}
    climbs = position.climbs(position.seat)
    upcard = position.on_offer if position.would_pick_up and not picked_up else None
    for suit in position.calls:
        counter = counter_for(position, suit)
        count = counter.count(counter.picked_up(hands, position.pack.index(upcard)) if upcard else hands)
        margin = position.hand_size - count if climbs else count - thresholds.to_call(position, suit)
        if suit in SUITS and not (allowing := _allowing(position.state.game, position.options, suit)).all():
            margin = margin - BARRED * ~allowing[hands].any(1)
        together, alone = position.call(suit), position.call(suit, alone=True)
        leaning[together] = margin
        if alone != together:
            leaning[alone] = margin + np.minimum(count - thresholds.to_go_alone(position, suit), 0.3)
    return leaning


@cache
def _allowing(game_key: str, options: Options, suit: str) -> Flags:
    """By number, the cards whose holder may make this suit trump."""
    game, state = GAMES[game_key], State(game=game_key, options=options, scores=(0,))
    cards = [*game.pack(options), *[UNKNOWN] * NONE][: NONE + 1]
    return np.array([game.may_call(replace(state, hands=((card,),)), 0, suit) for card in cards])


def trick_values(position: Position) -> Floats:
    """As [trump, card]: what a card adds to the tricks that Normal expects, with each trump that may be named."""
    values = np.zeros((len(position.trumps), NONE + 1))
    for row, trump in zip(values, position.trumps, strict=True):
        row[: len(position.pack)] = [*map(position.estimate(trump).values.__getitem__, position.pack)]
    return values


def expected_tricks(position: Position, hands: Ints) -> Floats:
    """For hands along the last axis, which becomes one of trumps."""
    bases = [position.estimate(trump).base for trump in position.trumps]
    expected: Floats = np.ascontiguousarray(trick_values(position).T[hands].sum(-2) + bases).round(6)
    return expected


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
