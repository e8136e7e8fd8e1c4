"""Normal's choices before the first card: trump, going alone, staying in and swapping."""

from bots.counting import count, picked_up
from bots.normal import bars
from bots.position import Position
from engine.cards import SUITS, suit_of


def choose(position: Position) -> str:
    legal = position.legal
    if position.calls:
        return _bid(position)
    if "keep" in legal:
        return _swap(position)
    worth = _count(position, position.trump)
    if "stay" in legal:
        best_card = max(map(position.counts(position.trump).__getitem__, position.hand))
        return "stay" if worth + best_card >= bars.STAY else "drop"
    if "defend alone" in legal:
        return "defend alone" if worth >= bars.to_defend_alone(position) else "together"
    if "alone" in legal and worth >= bars.to_go_alone(position, position.trump):
        return "alone"
    return next(action for action in legal if action != "alone")


def _bid(position: Position) -> str:
    counts = {suit: _count(position, suit) for suit in position.calls}
    if position.climbs(position.seat):
        return position.call(min(counts, key=counts.__getitem__))
    suit = max(counts, key=lambda suit: counts[suit] - bars.to_call(position, suit))
    if "pass" in position.legal and counts[suit] < bars.to_call(position, suit):
        return "pass"
    return position.call(suit, alone=counts[suit] >= bars.to_go_alone(position, suit))


def _count(position: Position, trump: str) -> float:
    counts, hand = position.counts(trump), position.hand
    if position.calls and position.would_pick_up:
        return count(picked_up(hand, position.state.upcard, trump, counts), trump, counts)
    return count(hand, trump, counts)


def _swap(position: Position) -> str:
    """Gives up three low cards, unless the hand is worth a bid as it is."""
    turned = position.state.upcard[1]

    def trumps_lost(action: str) -> int:
        return sum(suit_of(card, turned) == turned for card in action.split()[1:])

    swaps = [action for action in position.legal if action != "keep"]
    if not swaps or any(_count(position, suit) >= bars.opening(position) for suit in SUITS):
        return "keep"
    return min(swaps, key=trumps_lost)
