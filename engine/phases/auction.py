"""Bidding for tricks, and naming trump after it."""

from collections.abc import Sequence

from engine.actions import Action, parse_action
from engine.cards import LOW, NO_TRUMP, SUITS
from engine.events import TrumpMade
from engine.options import Options
from engine.phases.bidding import PASS, calls
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.rules.phase import Phase, choice
from engine.state import State
from engine.view import Bids, Choice
from engine.words import bid_name

Bidding = list[tuple[int, int | str | None]]


def bidding_so_far(state: State) -> Bidding:
    """Each seat that has spoken, in order, with its bid or None for a pass."""
    spoken = [(seat, parse_action(text)) for seat, text in state.history]
    return [(seat, action.bid) for seat, action in spoken if action.verb in ("bid", "pass")]


def bids_made(state: State) -> Bids:
    return tuple((seat, bid) for seat, bid in bidding_so_far(state) if bid)


def standing_bid(state: State) -> tuple[int, int | str] | None:
    """The best bid so far, after the seat that made it."""
    return next(reversed(bids_made(state)), None)


def minimum_bid(game: Rules, options: Options) -> int:
    return options.minimum_bid or game.hand_size(options) // 2


class Bid(Phase):
    """Pass, or bid more tricks than the standing bid. `top` is the name of the bid that beats any number.

    Bidding that goes once round makes the dealer bid if nobody else has. Otherwise it goes on until all the others
    have passed a bid.
    """

    name = "bid"
    doing = "is bidding"

    def __init__(self, top: str, once_round: bool) -> None:
        self.top, self.once_round = top, once_round
        self.grammar = f"pass|bid ([0-9]{{1,2}}|{top})"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        standing = standing_bid(state)
        least = int(standing[1]) + 1 if standing else minimum_bid(game, state.options)
        bids = [choice(f"bid {bid}", f"Bid {bid}", "call") for bid in range(least, game.hand_size(state.options) + 1)]
        top = choice(f"bid {self.top}", bid_name(self.top).capitalize(), "alone")
        return [*([] if self.is_stuck(state, seat) else [PASS]), *bids, top]

    def is_stuck(self, state: State, seat: int) -> bool:
        others = [bid for each, bid in bidding_so_far(state) if each != seat]
        return self.once_round and seat == state.dealer and not any(others)

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        state = move.state
        standing, following = standing_bid(state), state.left_of(seat)
        all_spoke = following == standing[0] if standing and not self.once_round else seat == state.dealer
        if action.bid != self.top and not all_spoke:
            move.ask(following, self.name)
        elif standing:
            move.ask(standing[0], NameTrump.name)
        else:
            game.after_all_pass(move)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        if standing := standing_bid(state):
            return f"Beat {standing[1]}, or pass"
        return "The dealer must bid" if self.is_stuck(state, seat) else "Bid for tricks, or pass"

    def refusal(self, game: Rules, state: State, seat: int, action: Action) -> str | None:
        if action.verb == "pass":
            return "The dealer may not pass when nobody has bid."
        if not isinstance(action.bid, int):
            return None
        if action.bid > (tricks := game.hand_size(state.options)):
            return f"There are only {tricks} tricks."
        if standing := standing_bid(state):
            return f"The bid is already {standing[1]}: bid more, or pass."
        return f"The lowest bid is {minimum_bid(game, state.options)}."


class NameTrump(Phase):
    """The winner of the bidding names a suit, or plays without one."""

    name = "trump"
    grammar = f"trump [{SUITS}{NO_TRUMP}{LOW}]"
    doing = "is naming trump"

    def __init__(self, bidding: Bid) -> None:
        self.bidding = bidding

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        return calls(SUITS + NO_TRUMP + (LOW if state.options.low_no_trump else ""))

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        standing = standing_bid(move.state)
        assert standing and action.suit
        move.add(TrumpMade(action.suit, seat, self.bidding.is_stuck(move.state, seat), standing[1]))
        game.after_bidding(move)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        return "Name trump"
