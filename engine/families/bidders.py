"""Games in which every card is dealt and two teams bid for tricks. A trick is a point, unless the makers are set."""

from collections.abc import Iterable, Sequence

from engine.contract import Contract, contract_of
from engine.families.game import Game
from engine.options import Field, Options, Value
from engine.phases.auction import Bid
from engine.rulebook import ours
from engine.rules.hooks import alternate_seats
from engine.rules.move import Move
from engine.state import State
from engine.words import SUIT_NAMES, bid_name, count, who

LOW_NO_TRUMP = Field(
    "low_no_trump",
    "Low no-trump",
    "The winner of the bidding may call low: no trump, with nines the best cards and aces the worst.",
    {False: "Off", True: "On"},
    {False: "No low no-trump", True: "Low no-trump"},
    {False: "The winner of the bidding names a suit or no-trump, and cannot call low."},
)
SINKING = ours("A team also loses if it is behind and has sunk as far below zero as the goal is above it.")


def minimum_bid_field(bids: Iterable[int], usual: dict[Value, str]) -> Field:
    choices: dict[Value, str] = {bid: count(bid, "trick") for bid in bids}
    in_force = {bid: f"Bids start at {bid}" for bid in choices}
    return Field("minimum_bid", "Lowest bid", "Nobody may bid fewer tricks than this.", usual | choices, in_force)


class BidGame(Game):
    turns_a_card = False
    bids_for_tricks = True
    countdown = "needs {} more"

    def sides(self, options: Options) -> tuple[tuple[int, ...], ...]:
        return alternate_seats(options.seats)

    def after_deal(self, move: Move) -> None:
        move.ask(move.state.left_of(move.state.dealer), Bid.name)

    def first_leader(self, options: Options, contract: Contract) -> int:
        assert contract.maker is not None
        return contract.maker

    def quota(self, options: Options, contract: Contract, seat: int) -> int:
        """The makers play for their bid, and the others for enough to set them."""
        assert contract.maker is not None
        every = self.hand_size(options)
        bid = contract.bid if isinstance(contract.bid, int) else every
        return bid if seat in self.side(options, contract, contract.maker) else every - bid + 1

    def penalty(self, options: Options, bid: int) -> int:
        """What makers who fall short of a number lose."""
        return bid

    def points(self, options: Options, contract: Contract, tricks: Sequence[int]) -> tuple[int, ...]:
        assert contract.maker is not None
        makers, made = (
            self.side(options, contract, contract.maker),
            self.made(options, contract, tricks, contract.maker),
        )
        taken = self.side_tricks(options, contract, tricks, contract.maker)
        if isinstance(contract.bid, int):
            won = taken if made else -self.penalty(options, contract.bid)
        else:
            won = 2 * self.hand_size(options) * (1 if made else -1)
        return tuple(won if seat in makers else sum(tricks) - taken for seat in range(len(tricks)))

    def winners(self, options: Options, scores: Sequence[int], hands_played: int) -> tuple[int, ...] | None:
        if options.hands is None and min(scores) <= -options.target and min(scores) < max(scores):
            return self.leaders(options, scores)
        return super().winners(options, scores, hands_played)

    def how_trump_was_made(self, state: State) -> str:
        assert state.maker is not None and state.bid is not None
        return f"{who(state.maker)} bid {bid_name(state.bid)}"

    def explain(self, state: State, points: Sequence[int]) -> tuple[str, str]:
        assert state.maker is not None and state.trump is not None and state.bid is not None
        side = self.side(state.options, contract_of(state), state.maker)
        helpers = [seat for seat in side if seat != state.maker and seat not in state.out]
        others = [seat for seat in range(len(points)) if seat not in side]
        makers, won, theirs = who(state.maker, *helpers), points[state.maker], points[others[0]]
        taken = count(sum(state.tricks[seat] for seat in side), "trick")
        call = f"{who(state.maker)} {'was stuck, ' if state.forced else ''}bid {bid_name(state.bid)}"
        took = f"{call} in {SUIT_NAMES[state.trump]} and{f', with {who(*helpers)},' if helpers else ''} took {taken}."
        if won < 0:
            headline, result = (
                f"{makers} {'were' if helpers else 'was'} set",
                f"Being set costs {count(-won, 'point')}.",
            )
        elif isinstance(state.bid, int):
            headline, result = f"{makers} made their bid", "Each trick scores a point."
        else:
            headline, result = f"{makers} took every trick", f"{bid_name(state.bid).capitalize()} scores {won} points."
        rest = f" {who(*others)} score {theirs} for their {'trick' if theirs == 1 else 'tricks'}." if theirs else ""
        return headline, f"{took} {result}{rest}"
