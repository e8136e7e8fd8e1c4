"""Play-outs where the only rival is the pack, which turns cards until it has one to play."""

import numpy as np

from bots.hand_strength import without
from bots.position import Position
from bots.sharp.general.numbering import Floats
from bots.sharp.general.stakes import Stakes
from engine.actions import Action

SHUFFLES = 300


def shuffles(position: Position, random: np.random.Generator) -> list[list[str]]:
    """Of the pack, less the turned card, whose place is known."""
    unseen = without(position.unseen, position.state.upcard)
    return [[unseen[place] for place in random.permutation(len(unseen))] for _ in range(SHUFFLES)]


def after(position: Position, stakes: Stakes, action: Action, packs: list[list[str]]) -> Floats:
    """An `Ending` a row, for each pack."""
    state, size = position.state, position.hand_size
    trump, first = (action.suit, None) if action.suit else (position.trump, action.card)
    contract = position.contract_by(position.seat, alone=state.alone or action.alone)
    upcard = [state.upcard] if state.upcard and (action.suit or state.upcard in state.hidden) else []
    on_top = any(card[1] == trump for card in upcard)
    won = [tricks_won(position, trump, first, upcard + pack if on_top else pack + upcard) for pack in packs]
    return np.array([stakes.ending(contract, (taken, size - taken)) for taken in range(size + 1)], dtype=float)[won]


def tricks_won(position: Position, trump: str, first: str | None, pack: list[str]) -> int:
    """It leads from the top, and wins as cheaply as it can."""
    state, ranking = position.state, position.ranking
    suit_of, power = ranking.suit_of, ranking.power
    hand, won = list(ranking.sort_hand(position.hand, trump)), state.tricks[position.seat]
    hand.sort(key=lambda card: ranking.strength(card, trump))
    turned, theirs = iter(pack), state.trick[0][1] if state.trick else None
    while hand:
        if theirs:
            led, allowed = suit_of(theirs, trump), position.game.playable(hand, theirs, trump)
            mine = first or next((c for c in allowed if power(c, trump, led) > power(theirs, trump, led)), allowed[0])
        else:
            mine = first or hand[-1]
            led = suit_of(mine, trump)
            theirs = next((card for card in turned if suit_of(card, trump) in (led, trump)), None)
        hand.remove(mine)
        if theirs is None:
            return won + len(hand) + 1
        wins, first = power(mine, trump, led) > power(theirs, trump, led), None
        won += wins
        theirs = None if wins else next(turned, None)
    return won
