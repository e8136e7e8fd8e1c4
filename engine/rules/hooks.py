"""The questions that a turn, or the scoring, may ask of a game, with Euchre's answers where there is a usual one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from engine.cards import JOKER, NO_TRUMP, SUITS, USUAL, pack_of
from engine.contract import Contract
from engine.events import SatOut, WentAlone
from engine.options import Options
from engine.rules.move import Move
from engine.state import State
from engine.words import card_name


class Rules(ABC):
    # The cards

    ranking = USUAL
    turns_a_card = True

    def pack(self, options: Options) -> tuple[str, ...]:
        return pack_of(options.pack) + ((JOKER,) if options.joker else ())

    def hand_size(self, options: Options) -> int:
        """The cards dealt to each player, and so the tricks in a hand."""
        return 5

    def card_name(self, card: str) -> str:
        return self.ranking.joker_names.get(card) or card_name(card)

    def playable(self, hand: Sequence[str], lead: str | None, trump: str | None) -> Sequence[str]:
        """The cards that may be played to a trick whose first card is `lead`. Only their suits may matter."""
        return hand if lead is None else self.ranking.following(hand, lead, trump) or hand

    # The course of a hand

    bids_alone = False  # whether "alone" may be said with a bid
    allows_claims = True

    def sides(self, options: Options) -> tuple[tuple[int, ...], ...]:
        """The seats that share a score for the whole game."""
        return tuple((seat,) for seat in range(options.seats))

    def next_dealer(self, state: State, first_dealer: int) -> int:
        return (state.dealer + 1 if state.hand_number else first_dealer) % len(state.scores)

    @abstractmethod
    def after_deal(self, move: Move) -> None: ...

    def turned_suit(self, state: State) -> str:
        """The suit on offer in the first round of bidding."""
        return state.stands_for or state.turned_card[1]

    def bars_from_bidding(self, state: State, seat: int) -> str | None:
        """Why this seat can only pass, if it can only pass."""
        return None

    def must_order_alone(self, state: State, seat: int) -> bool:
        return False

    def second_round_suits(self, state: State) -> str:
        return SUITS.replace(self.turned_suit(state), "") + (NO_TRUMP if state.options.no_trump else "")

    def may_call(self, state: State, seat: int, suit: str) -> bool:
        """Whether this seat's cards allow it to make a suit trump."""
        return True

    def redeals_left(self, state: State, seat: int) -> int:
        """How many more times this seat, as a stuck dealer, may throw the cards in instead."""
        return 0

    def go_alone(self, move: Move, maker: int) -> None:
        side = next(side for side in self.sides(move.state.options) if maker in side)
        move.add(WentAlone(), *(SatOut(seat) for seat in side if seat != maker))

    @abstractmethod
    def after_all_pass(self, move: Move) -> None: ...

    @abstractmethod
    def after_bidding(self, move: Move) -> None:
        """Trump is made, and any discard is done."""

    def cards_exchanged(self, options: Options) -> int:
        """How many cards a lone maker puts away, and is then given."""
        return 0

    @abstractmethod
    def after_exchange(self, move: Move) -> None: ...

    def first_leader(self, options: Options, contract: Contract) -> int:
        return first_active_after(contract.dealer, options.seats, contract.out)

    def ruled_out(self, state: State, seat: int) -> Sequence[str]:
        """The cards that the bidding has told everyone this seat does not have."""
        return ()

    # Scoring. These need no cards, so bots can ask about hands that they only imagine.

    starting_score = 0
    shares_wins = False  # whether sides that finish tied both win, rather than play on

    def side(self, options: Options, contract: Contract, seat: int) -> tuple[int, ...]:
        """The seats whose tricks count together with this seat's in one hand, itself included."""
        return next(side for side in self.sides(options) if seat in side)

    def quota(self, options: Options, contract: Contract, seat: int) -> int:
        """The tricks that this seat's side is playing for."""
        return self.hand_size(options) // 2 + 1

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

    def goals(self, options: Options) -> tuple[int, int | None]:
        """The score that wins, and any other that does."""
        return options.target, None

    def standing(self, options: Options, score: int) -> int:
        """How good a score is: more is better, and from 0 up it has reached the goal."""
        return score - options.target

    def leaders(self, options: Options, scores: Sequence[int]) -> tuple[int, ...]:
        standings = [self.standing(options, score) for score in scores]
        best = max(standings)
        return tuple(seat for seat, standing in enumerate(standings) if standing == best)

    def winners(self, options: Options, scores: Sequence[int], hands_played: int) -> tuple[int, ...] | None:
        """None while the game goes on, and empty if every side tied."""
        leaders = self.leaders(options, scores)
        if options.hands is not None:
            if hands_played < options.hands:
                return None
            return leaders if len(leaders) < len(scores) else ()
        if self.standing(options, scores[leaders[0]]) >= 0 and (leaders in self.sides(options) or self.shares_wins):
            return leaders
        return None


def alternate_seats(seats: int) -> tuple[tuple[int, ...], ...]:
    """Two teams, with an opponent on each side of everyone."""
    return tuple(range(0, seats, 2)), tuple(range(1, seats, 2))


def first_active_after(seat: int, seats: int, out: Sequence[int]) -> int:
    return next(each % seats for each in range(seat + 1, seat + 1 + seats) if each % seats not in out)
