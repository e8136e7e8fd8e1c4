"""Normal's bids for tricks, and the trump that it names on winning them."""

from math import inf

from msgspec.structs import replace

from bots.position import Position
from engine.actions import Action
from engine.phases.auction import standing_bid

# In tricks: by how much the estimate must exceed a bid.
MARGIN = 0.07  # for each trick in a hand beyond six, since a longer hand is harder to foresee
TO_JUMP = 0.55  # more, since only a safe bid is worth making just to shut the others out
OVER_PARTNER = 0.2  # more again
AT_BAY = 0.9  # less, when the rivals' bid would win them the game
TOP_SHARE = 0.8  # of the tricks: the least estimate for the top bid
TOP_RISK = 0.6  # and the most cards that may be expected to lose


def choose(position: Position) -> Action:
    if (top := position.top_bid) and _dares(position):
        return top
    tricks = max(position.estimate(trump).tricks(position.hand) for trump in position.trumps)
    return [action for action, least in ladder(position).items() if tricks >= least][-1]


def trump(position: Position) -> str:
    def worth(trump: str) -> float:
        tricks = position.estimate(trump).tricks(position.hand)
        return tricks - _losers(position, trump) if isinstance(position.winning_bid, str) else tricks

    return max(position.calls, key=worth)


def ladder(position: Position) -> dict[Action, float]:
    """What it would say short of the top bid, each with the least estimate for it. That never depends on the hand."""
    numbers = {action: action.bid for action in position.bids if isinstance(action.bid, int)}
    rungs = {position.declining or position.bids[0]: -inf}
    margin = MARGIN * (position.hand_size - 6) + _reluctance(position)
    for step, (action, tricks) in enumerate(numbers.items()):
        rungs.setdefault(action, tricks + margin + (TO_JUMP if step else 0.0))
        if not step and not position.after(action).bids:
            break  # with the last word, the least will do
    return rungs


def _reluctance(position: Position) -> float:
    if (standing := standing_bid(position.state)) is None:
        return 0.0
    bidder, bid = standing
    if bidder in position.side:
        return OVER_PARTNER
    reaches_goal = position.game.standing(position.options, position.state.scores[bidder] + int(bid)) >= 0
    return -AT_BAY if reaches_goal and position.options.hands is None else 0.0


def _dares(position: Position) -> bool:
    lowest = position.bids[0].bid
    if isinstance(lowest, int):
        modest = replace(position.contract_by(position.seat), bid=lowest)
        if position.wins_the_game(modest, max(lowest, position.hand_size - 1)):
            return False
    return any(
        position.estimate(trump).tricks(position.hand) >= TOP_SHARE * position.hand_size
        and _losers(position, trump) <= TOP_RISK
        for trump in position.trumps
    )


def _losers(position: Position, trump: str) -> float:
    """Of the cards that the top bidder would keep."""
    risks = sorted(position.estimate(trump).risks(position.hand, position.unseen))
    return sum(min(risk, 1.0) for risk in risks[: position.hand_size - position.game.cards_exchanged(position.options)])
