"""Easy plays like a beginner: it counts the suit on the cards, grabs every trick it can, and remembers nothing."""

from random import Random

from bots.position import Position
from engine.actions import Action
from engine.cards import SUITS, left_bower
from engine.phases.auction import standing_bid

SLIP = 0.15  # how often it plays the first card that comes to hand


def choose(position: Position, random: Random) -> Action:
    legal = position.legal
    if position.bids:
        return _bid_for_tricks(position, random)
    if position.calls:
        return _bid(position, random)
    if position.option("play"):
        return random.choice(legal) if random.random() < SLIP else position.with_card(_play(position, random))
    if position.chooses_card:
        return position.with_card(position.playable[-1 if position.option("give") else 0])
    if (stay := position.option("stay")) and (drop := position.option("drop")):
        hopeful = any(position.suit(card) == position.trump or card[0] == "A" for card in position.hand)
        return stay if hopeful else drop
    # It takes any swap or new deal that is going, and never dares to be alone.
    return next(action for action in reversed(legal) if not action.alone)


def _bid(position: Position, random: Random) -> Action:
    noticed = random.random() < 0.5
    suit = max(position.calls, key=lambda suit: _length(position, suit, noticed))
    length = _length(position, suit, noticed)
    feels_lucky = length == position.majority - 1 and random.random() < 0.15
    if (passing := position.declining) and length < position.majority and not feels_lucky:
        return passing
    return position.call(suit, alone=length == position.hand_size)


def _bid_for_tricks(position: Position, random: Random) -> Action:
    """A trick for each card of its longest suit and each other ace, and it never jumps."""
    noticed, hand, lowest = random.random() < 0.5, position.hand, position.bids[0]
    suit = max(SUITS, key=lambda suit: _length(position, suit, noticed))
    sure = _length(position, suit, noticed) + sum(card[0] == "A" and card[1] != suit for card in hand)
    if sure >= position.hand_size and position.top_bid and random.random() < 0.5:
        return position.top_bid
    hoped = sure - (random.random() < 0.75)  # it usually allows for one to go wrong
    leaves_it = (standing := standing_bid(position.state)) is not None and standing[0] in position.side
    dares = isinstance(lowest.bid, int) and hoped - leaves_it >= lowest.bid
    return lowest if dares else position.declining or lowest


def _length(position: Position, suit: str, noticed: bool) -> int:
    """It overlooks the left bower half the time, and the turned card always."""
    return sum(card[1] == suit or (card == left_bower(suit) and noticed) for card in position.hand)


def _play(position: Position, random: Random) -> str:
    cards = position.playable
    if not position.state.trick:
        # Trumps are for saving.
        plain = [card for card in cards if position.suit(card) != position.trump]
        return (plain or cards)[-1]
    partner_winning = position.winning[0] in position.side and random.random() < 0.6
    return cards[-1] if position.takes_lead(cards[-1]) and not partner_winning else cards[0]
