"""Normal's choices before the first card: trump, going alone, staying in and swapping."""

from bots.normal import auction, thresholds
from bots.position import Position
from engine.actions import Action
from engine.cards import SUITS


def choose(position: Position) -> Action:
    if position.bids:
        return auction.choose(position)
    if position.calls:
        return position.call(auction.trump(position)) if position.winning_bid else _bid(position)
    if keep := position.option("keep"):
        return _swap(position) or keep
    worth = _count(position, position.trump)
    if (stay := position.option("stay")) and (drop := position.option("drop")):
        best_card = max(map(position.strength(position.trump).card_counts.__getitem__, position.hand))
        return stay if worth + best_card >= thresholds.STAY else drop
    alone = next((action for action in position.legal if action.alone), None)
    return alone if alone and worth >= thresholds.to_do_without_partner(position) else safest(position)


def safest(position: Position) -> Action:
    """A pass if there is one, or else whatever is not done alone."""
    return position.option("pass") or next(action for action in position.legal if not action.alone)


def _bid(position: Position) -> Action:
    counts = {suit: _count(position, suit) for suit in position.calls}
    if position.climbs(position.seat):
        return position.call(min(counts, key=counts.__getitem__))
    suit = max(counts, key=lambda suit: counts[suit] - thresholds.to_call(position, suit))
    if (passing := position.declining) and counts[suit] < thresholds.to_call(position, suit):
        return passing
    return position.call(suit, alone=counts[suit] >= thresholds.to_go_alone(position, suit))


def _count(position: Position, trump: str) -> float:
    strength, hand = position.strength(trump), position.hand
    if position.calls and position.would_pick_up and position.on_offer:
        return strength.count(strength.picked_up(hand, position.on_offer))
    return strength.count(hand)


def _swap(position: Position) -> Action | None:
    """Gives up three low cards, or else the whole hand, unless it is worth a bid as it is."""
    turned = position.game.turned_suit(position.state)
    swaps = [action for action in position.legal if action.verb == "swap"]
    if any(_count(position, suit) >= thresholds.opening(position) for suit in SUITS):
        return None
    if not swaps:
        return position.option("redeal")
    return min(swaps, key=lambda swap: len(position.ranking.trumps_in(swap.cards, turned)))
