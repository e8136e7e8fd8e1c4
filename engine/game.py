"""What a game is. Each one overrides only what it does differently."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property

from engine.cards import HAND_SIZE, JOKER, NO_TRUMP, SUITS, pack_of
from engine.contract import Contract
from engine.events import WentAlone
from engine.move import Move
from engine.options import HANDS, Field, Options, Preset
from engine.phases.bidding import NAME, ORDER, open_bidding
from engine.phases.discard import DISCARD
from engine.phases.phase import Phase
from engine.phases.tricks import PLAY, open_play
from engine.rulebook import RulesPage
from engine.scoring import score_hand
from engine.state import State


class Game(ABC):
    key: str
    name: str
    blurb: str
    rules: RulesPage
    seats: tuple[int, ...]  # the table sizes, the usual one first
    has_bots = True
    has_records = False  # whether Euchre Game Notation describes it

    defaults: Options
    fields: tuple[Field, ...] = (HANDS,)  # the options that a table may change
    presets: tuple[Preset, ...] = ()

    starting_score = 0
    best_score = "Highest score"  # what wins a game of a set number of hands
    shares_wins = False  # whether sides that finish level both win, rather than play on
    bids_alone = False  # whether "alone" may be said with a bid
    phases: tuple[Phase, ...] = (ORDER, NAME, DISCARD, PLAY)

    @cached_property
    def phase_named(self) -> dict[str, Phase]:
        return {phase.name: phase for phase in self.phases}

    # The table

    def conflict(self, options: Options) -> str | None:
        """Why these options cannot be played together, if they cannot."""
        return None

    def goal(self, options: Options) -> str:
        return f"First to {options.target}"

    def goals(self, options: Options) -> tuple[int, int | None]:
        """The score that wins, and any other that does."""
        return options.target, None

    def sides(self, options: Options) -> tuple[tuple[int, ...], ...]:
        """The seats that share a score for the whole game."""
        return tuple((seat,) for seat in range(options.seats))

    def pack(self, options: Options) -> tuple[str, ...]:
        return pack_of(options.pack) + ((JOKER,) if options.joker else ())

    # The course of a hand

    def next_dealer(self, state: State, first_dealer: int) -> int:
        return (state.dealer + 1 if state.hand_number else first_dealer) % len(state.scores)

    def after_deal(self, move: Move) -> None:
        open_bidding(move)

    def bars_from_bidding(self, state: State, seat: int) -> str | None:
        """Why this seat can only pass, if it can only pass."""
        return None

    def must_order_alone(self, state: State, seat: int) -> bool:
        return False

    def second_round_suits(self, state: State) -> str:
        return SUITS.replace(state.upcard[1], "") + (NO_TRUMP if state.options.no_trump else "")

    def go_alone(self, move: Move, maker: int) -> None:
        move.add(WentAlone())

    def after_all_pass(self, move: Move) -> None:
        score_hand(move)

    def after_bidding(self, move: Move) -> None:
        """Trump is made, and any discard is done."""
        open_play(move)

    def first_leader(self, options: Options, contract: Contract) -> int:
        return first_active_after(contract.dealer, options.seats, contract.out)

    # Scoring. These need no cards, so bots can ask about hands that they only imagine.

    def side(self, options: Options, contract: Contract, seat: int) -> tuple[int, ...]:
        """The seats whose tricks count together with this seat's in one hand, itself included."""
        return next(side for side in self.sides(options) if seat in side)

    def quota(self, options: Options, contract: Contract, seat: int) -> int:
        """The tricks that this seat's side is playing for."""
        return HAND_SIZE // 2 + 1

    def side_tricks(self, options: Options, contract: Contract, tricks: Sequence[int], seat: int) -> int:
        return sum(tricks[each] for each in self.side(options, contract, seat))

    def made(self, options: Options, contract: Contract, tricks: Sequence[int], seat: int) -> bool:
        return self.side_tricks(options, contract, tricks, seat) >= self.quota(options, contract, seat)

    @abstractmethod
    def points(self, options: Options, contract: Contract, tricks: Sequence[int]) -> tuple[int, ...]:
        """What a played hand adds to each seat's score."""

    @abstractmethod
    def explain(self, state: State, points: Sequence[int]) -> tuple[str, str]:
        """A played hand's headline, and why it scored as it did."""

    def standing(self, options: Options, score: int) -> int:
        """How good a score is: more is better, and from 0 up it has reached the goal."""
        return score - options.target

    def winners(self, options: Options, scores: Sequence[int], hands_played: int) -> tuple[int, ...] | None:
        """None while the game goes on, and empty if every side drew."""
        standings = [self.standing(options, score) for score in scores]
        best = max(standings)
        leaders = tuple(seat for seat, standing in enumerate(standings) if standing == best)
        if options.hands is not None:
            if hands_played < options.hands:
                return None
            return leaders if len(leaders) < len(scores) else ()
        if best >= 0 and (leaders in self.sides(options) or self.shares_wins):
            return leaders
        return None


def first_active_after(seat: int, seats: int, out: Sequence[int]) -> int:
    return next(each % seats for each in range(seat + 1, seat + 1 + seats) if each % seats not in out)
