"""Easy plays like a beginner: it counts the suit on the cards, grabs every trick it can, and remembers nothing."""

from random import Random

from bots.position import Position
from engine.actions import Action
from engine.cards import left_bower

SLIP = 0.15  # how often it plays the first card that comes to hand


def choose(position: Position, random: Random) -> Action:
    legal = position.legal
    if position.calls:
        return _bid(position, random)
    if position.option("play"):
        return random.choice(legal) if random.random() < SLIP else position.with_card(_play(position, random))
    if position.chooses_card:
        return position.with_card(position.playable[0])
    if (stay := position.option("stay")) and (drop := position.option("drop")):
        hopeful = any(position.suit(card) == position.trump or card[0] == "A" for card in position.hand)
        return stay if hopeful else drop
    # It takes any swap that is going, and never dares to be alone.
    return next(action for action in reversed(legal) if not action.alone)


def _bid(position: Position, random: Random) -> Action:
    def length(suit: str) -> int:
        # It overlooks the left bower half the time, and the turned card always.
        return sum(card[1] == suit or (card == left_bower(suit) and noticed) for card in position.hand)

    noticed = random.random() < 0.5
    suit = max(position.calls, key=length)
    feels_lucky = length(suit) == position.majority - 1 and random.random() < 0.15
    if (passing := position.option("pass")) and length(suit) < position.majority and not feels_lucky:
        return passing
    return position.call(suit, alone=length(suit) == position.hand_size)


def _play(position: Position, random: Random) -> str:
    cards = position.playable
    if not position.state.trick:
        # Trumps are for saving.
        plain = [card for card in cards if position.suit(card) != position.trump]
        return (plain or cards)[-1]
    partner_winning = position.winning[0] in position.side and random.random() < 0.6
    return cards[-1] if position.takes_lead(cards[-1]) and not partner_winning else cards[0]
