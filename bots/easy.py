"""Easy plays like a beginner: it counts the suit on the cards, grabs every trick it can, and remembers nothing."""

from random import Random

from bots.position import Position
from engine.cards import left_bower

SLIP = 0.15  # how often it plays the first card that comes to hand


def choose(position: Position, luck: Random) -> str:
    legal = position.legal
    if position.calls:
        return _bid(position, luck)
    if legal[0].startswith("discard"):
        return f"discard {position.playable[0]}"
    if legal[0].startswith("play"):
        return luck.choice(legal) if luck.random() < SLIP else f"play {_play(position, luck)}"
    if "stay" in legal:
        hopeful = any(position.suit(card) == position.trump or card[0] == "A" for card in position.hand)
        return "stay" if hopeful else "drop"
    # It takes any swap that is going, and never dares to be alone.
    return next(action for action in reversed(legal) if "alone" not in action)


def _bid(position: Position, luck: Random) -> str:
    def length(suit: str) -> int:
        # It overlooks the left bower half the time, and the turned card always.
        return sum(card[1] == suit or (card == left_bower(suit) and noticed) for card in position.hand)

    noticed = luck.random() < 0.5
    suit = max(position.calls, key=length)
    feels_lucky = length(suit) == 2 and luck.random() < 0.15
    if "pass" in position.legal and length(suit) < 3 and not feels_lucky:
        return "pass"
    return position.call(suit, alone=length(suit) == 5)


def _play(position: Position, luck: Random) -> str:
    cards = position.playable
    if not position.state.trick:
        # Trumps are for saving.
        plain = [card for card in cards if position.suit(card) != position.trump]
        return (plain or cards)[-1]
    partner_winning = position.winning[0] in position.side and luck.random() < 0.6
    return cards[-1] if position.takes_lead(cards[-1]) and not partner_winning else cards[0]
