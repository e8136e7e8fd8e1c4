"""Play-outs where the only rival is the pack, which turns cards until it has one to play."""

import numpy as np

from bots.position import Position
from bots.search.numbering import Floats
from bots.search.playouts import judge
from bots.search.stakes import Stakes
from engine.cards import HAND_SIZE, playable, power, sort_hand, suit_of
from engine.contract import Contract

SHUFFLES = 300


def results(position: Position, random: np.random.Generator) -> dict[str, Floats]:
    state, stakes = position.state, Stakes(position)
    unseen = [card for card in position.unseen if card != state.upcard]
    packs = [[unseen[place] for place in random.permutation(len(unseen))] for _ in range(SHUFFLES)]
    found = {}
    for action in position.legal:
        verb, word, *alone = action.split()
        trump, first = (word, None) if verb == "trump" else (position.trump, word)
        contract = Contract(state.dealer, position.seat, alone=state.alone or bool(alone))
        upcard = [state.upcard] if verb == "trump" or state.upcard in state.hidden else []
        on_top = trump == state.upcard[1]
        won = [tricks_won(position, trump, first, upcard + pack if on_top else pack + upcard) for pack in packs]
        endings = np.array([judge(stakes, contract, (taken, HAND_SIZE - taken)) for taken in range(HAND_SIZE + 1)])
        found[action] = endings[won]
    return found


def tricks_won(position: Position, trump: str, first: str | None, pack: list[str]) -> int:
    """It leads from the top, and wins as cheaply as it can."""
    state = position.state
    hand, won = list(sort_hand(position.hand, trump)), state.tricks[position.seat]
    hand.sort(key=lambda card: power(card, trump, suit_of(card, trump)))
    turned, theirs = iter(pack), state.trick[0][1] if state.trick else None
    while hand:
        if theirs:
            led, allowed = suit_of(theirs, trump), playable(hand, theirs, trump)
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
