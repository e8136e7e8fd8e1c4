"""Normal's choices before the first card: trump, going alone, staying in and swapping."""

from bots.counting import card_counts, count, picked_up
from bots.position import Position
from engine.cards import HAND_SIZE, NO_TRUMP, SAME_COLOUR, SUITS, suit_of
from engine.contract import Contract

LONER = 3.15  # the count to go alone, when failing to take all five costs little
ALL_OR_NOTHING = 4.1  # the same, when it must take all five
LONE_DEFENCE = 3.0
STAY = 0.85
GIFT = 0.45  # how much of the turned card's count is gained when a partner gets it, or lost when a rival does


def choose(position: Position) -> str:
    legal = position.legal
    if position.calls:
        return _bid(position)
    if "keep" in legal:
        return _swap(position)
    worth = _count(position, position.trump)
    if "stay" in legal:
        return "stay" if worth >= STAY else "drop"
    if "defend alone" in legal:
        return "defend alone" if worth >= LONE_DEFENCE and _lone_defence_gains(position) else "together"
    if "alone" in legal and _goes_alone(position, position.trump):
        return "alone"
    return next(action for action in legal if action != "alone")


def _bid(position: Position) -> str:
    if position.climbs(position.seat):
        weakest = min(position.calls, key=lambda suit: _count(position, suit))
        return position.call(weakest)
    margins = {suit: _margin(position, suit) for suit in position.calls}
    suit = max(margins, key=margins.__getitem__)
    alone = _goes_alone(position, suit)
    if "pass" not in position.legal:
        return position.call(suit, alone)
    must_be_alone = f"trump {suit}" not in position.legal
    wanted = 0.6 if must_be_alone else 0.0
    return position.call(suit, alone) if margins[suit] >= wanted + _caution(position) else "pass"


def _count(position: Position, trump: str) -> float:
    """This hand's count, with the turned card if it would get it."""
    state = position.state
    dead = state.upcard if state.upcard_state in ("down", "gone") else None
    counts = card_counts(position.pack, trump, dead)
    takes_upcard = _first_round(position) and position.seat == state.dealer and bool(position.hand)
    return count(
        picked_up(position.hand, state.upcard, trump, counts) if takes_upcard else position.hand, trump, counts
    )


def _first_round(position: Position) -> bool:
    return position.state.upcard_state == "up"


def _margin(position: Position, trump: str) -> float:
    """By how much the count clears what it takes to make this suit trump."""
    state, seat = position.state, position.seat
    margin = _count(position, trump) - bar(position, seat, trump)
    side = position.game.side(position.options, Contract(state.dealer, seat), seat)
    if _first_round(position) and seat != state.dealer:
        gift = GIFT * card_counts(position.pack, trump)[state.upcard]
        margin += gift if state.dealer in side else -gift
    elif not _first_round(position) and len(side) > 1 and trump != NO_TRUMP:
        # The side that turned a card down is short of that colour's jacks.
        is_next = trump == SAME_COLOUR[state.upcard[1]]
        margin += 0.2 if is_next != (state.dealer in side) else -0.05
    return margin


def bar(position: Position, seat: int, trump: str) -> float:
    """The count at which making trump is as good as passing, given the help to be had and the rivals to beat."""
    contract = Contract(position.state.dealer, seat)
    helpers = len(position.game.side(position.options, contract, seat)) - 1
    if helpers:
        needed = 2.1
    elif position.calls_partner:
        needed = 2.3
    else:
        needed = {1: 1.7, 2: 2.55}.get(len(position.seats) - 1, 2.8)
    return needed + (0.35 if trump == NO_TRUMP else 0.0)


def _caution(position: Position) -> float:
    """Wants more when a euchre would lose the game but a pass need not, and less when a pass would too."""
    if position.options.hands is not None or len(position.game.sides(position.options)) > 2:
        return 0.0
    rival = position.state.scores[(position.seat + 1) % len(position.seats)]
    return {-2: 0.15, -1: -0.1}.get(position.game.standing(position.options, rival), 0.0)


def _goes_alone(position: Position, trump: str) -> bool:
    state, seat = position.state, position.seat
    together, alone = (Contract(state.dealer, seat, alone=alone) for alone in (False, True))
    if position.game.quota(position.options, alone, seat) == HAND_SIZE:
        wins_anyway = position.options.hands is None and position.standing_after(together, seat, 3) >= 0
        return _count(position, trump) >= ALL_OR_NOTHING and not wins_anyway
    if position.options.hands is None and position.standing_after(together, seat, HAND_SIZE) >= 0:
        return False
    worth = _count(position, trump)
    if _first_round(position) and state.dealer not in position.game.side(position.options, together, seat):
        gift = card_counts(position.pack, trump)[state.upcard]
        if gift == 1.0:  # the top trump, which is sure of a trick
            return False
        worth -= GIFT * gift
    return worth >= LONER + (0.6 if trump == NO_TRUMP else 0.0)


def _lone_defence_gains(position: Position) -> bool:
    return position.options.hands is not None or position.standing_after(position.contract, position.seat, 3) < 0


def _swap(position: Position) -> str:
    """Gives up three low cards, unless they are the makings of a trump suit."""
    upsuit = position.state.upcard[1]

    def trumps_lost(action: str) -> int:
        return sum(suit_of(card, upsuit) == upsuit for card in action.split()[1:])

    swaps = [action for action in position.legal if action != "keep"]
    if not swaps or any(_count(position, suit) >= bar(position, position.seat, suit) for suit in SUITS):
        return "keep"
    return min(swaps, key=trumps_lost)
