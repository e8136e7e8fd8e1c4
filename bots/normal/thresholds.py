"""The counts that Normal wants before it bids. They depend on the table and the score, never on the hand."""

from math import inf, sqrt

from bots.position import Position
from engine.cards import SAME_COLOUR, SUITS

WITH_PARTNER = 2.0
WITH_CALLED_PARTNER = 1.9
UNAIDED = {1: 1.55, 2: 2.5}  # by the number of rivals, with five cards
IN_A_CROWD = 2.5
LONER = 2.85  # when failing to take all five costs little
PARTNERS_BEST = 0.6  # less, for each card that a loner is given
ALL_OR_NOTHING = 4.1  # when a loner must take all five
LONE_DEFENCE = 3.0
STAY = 2.0  # with the best card counted twice, since one trick is all that is needed
GIFT = 0.45  # how much of the turned card's count is gained when a partner gets it, or lost when a rival does
NO_TRUMP_EXTRA = 0.35
PATIENCE = 0.15  # a first-round pass by the dealer's rival may lead to a euchre, or to a better suit


def to_call(position: Position, trump: str) -> float:
    """The count at which making this suit trump is better than passing."""
    state, side = position.state, _side_as_maker(position)
    needed = opening(position) + _caution(position) - _gift(position, trump)
    if position.call(trump).alone:
        needed += 0.6  # it would have to go alone
    if trump not in SUITS:
        return needed + NO_TRUMP_EXTRA
    if position.on_offer:
        return needed + (-PATIENCE if position.would_pick_up else 0.0 if state.dealer in side else PATIENCE)
    needed -= PATIENCE
    if len(side) > 1 and state.upcard:
        # The side that turned a card down is short of that color's jacks, and likelier to have the others.
        is_next = trump == SAME_COLOUR[state.upcard[1]]
        needed += -0.2 if is_next != (state.dealer in side) else 0.05
    return needed


def opening(position: Position) -> float:
    """What it takes to make trump with the help to be had, before the turned card and the score are weighed."""
    if len(_side_as_maker(position)) > 1:
        return WITH_PARTNER
    if position.calls_partner:
        return WITH_CALLED_PARTNER
    return UNAIDED.get(len(position.seats) - 1, IN_A_CROWD) * sqrt(position.hand_size / 5)


def to_go_alone(position: Position, trump: str) -> float:
    state, seat = position.state, position.seat
    together, alone = (position.contract_by(seat, alone) for alone in (False, True))
    if position.game.quota(position.options, alone, seat) == position.hand_size:
        return inf if position.wins_the_game(together, position.majority) else ALL_OR_NOTHING
    if position.wins_the_game(together, position.hand_size):
        return inf
    needed = LONER - PARTNERS_BEST * position.game.cards_exchanged(position.options)
    if position.on_offer and state.dealer not in _side_as_maker(position):
        given = position.strength(trump).card_counts[position.on_offer]
        return inf if given == 1.0 else needed + GIFT * given  # the top trump is sure to stop a march
    return needed + (2 * NO_TRUMP_EXTRA if trump not in SUITS else 0.0)


def to_do_without_partner(position: Position) -> float:
    """Once trump is made, the count at which the maker goes alone or a defender defends alone."""
    if position.making:
        return to_go_alone(position, position.trump)
    return inf if position.wins_the_game(position.contract, position.majority) else LONE_DEFENCE


def _side_as_maker(position: Position) -> tuple[int, ...]:
    return position.game.side(position.options, position.contract_by(position.seat), position.seat)


def _gift(position: Position, trump: str) -> float:
    state = position.state
    if not position.on_offer or position.would_pick_up:
        return 0.0
    gift = GIFT * position.strength(trump).card_counts[position.on_offer]
    if state.dealer in (side := _side_as_maker(position)):
        return gift
    return -gift if len(side) > 1 else -gift / max(1, len(position.seats) - 3)


def _caution(position: Position) -> float:
    """More when a euchre would lose the game but a pass need not, and less when a pass would lose it too."""
    if position.options.hands is not None or len(position.game.sides(position.options)) > 2:
        return 0.0
    rival = position.state.scores[(position.seat + 1) % len(position.seats)]
    return {-2: 0.15, -1: -0.1}.get(position.game.standing(position.options, rival), 0.0)
