"""Buck Euchre, or Dirty Clubs: count down from 25, and drop out of the hands that you fear."""

from collections.abc import Sequence

from engine.actions import Action
from engine.cards import NO_TRUMP
from engine.events import SatOut, TricksAwarded, TrumpMade, UpcardLeft
from engine.families.game import Game
from engine.families.quotas import PENALTY, QuotaGame, set_quotas
from engine.options import Options
from engine.phases.tricks import open_play
from engine.rulebook import CLAIMING, FOLLOWING, RANKING, TWO_ROUNDS, RulesPage, ours, pictured, section
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.rules.phase import Phase, choice
from engine.rules.scoring import score_hand
from engine.state import State
from engine.view import Choice
from engine.words import who

RULES = RulesPage(
    "Buck Euchre",
    "A traditional game, also called Dirty Clubs.",
    (
        section(
            "The idea",
            "Four people play, with no partners. Everyone starts at 25 and races down to 0 by taking tricks.",
            "The deck has 24 cards, from the nines up. Everyone is dealt five, and one more is turned up.",
        ),
        RANKING,
        section(
            "Choosing trump",
            pictured("If a club is turned up, clubs are trump at once. Everyone must play, and needs one trick.", "9C"),
            ours("The dealer does not pick up a turned club."),
            f"With any other suit there is bidding. {TWO_ROUNDS}",
            "The second round also allows no-trump, which has no bowers: the best card of the suit led always wins.",
            ours("If everyone passes twice, the hand is played at no-trump. All must play, and each needs one trick."),
        ),
        section(
            "In or out",
            "The maker needs three tricks. After any discard, each of the others either drops out, which costs "
            "nothing, or stays in and needs one trick.",
            ours("They choose in turn, starting on the maker's left."),
            "If they all drop out, the maker takes off 5 without playing.",
        ),
        section(
            "Playing the tricks", f"The first player on the dealer's left who is still in leads. {FOLLOWING}", CLAIMING
        ),
        section(
            "Scoring",
            "Each trick takes 1 off your score. If you took fewer than you needed, add 5 instead.",
            "The first to 0 or below wins. If several get there in the same hand the lowest wins, and if they are "
            "tied everyone plays on.",
            ours("In a game of a set number of hands, the lowest score at the end wins."),
        ),
    ),
)


class Stay(Phase):
    name = "stay"
    grammar = "stay|drop"
    doing = "is deciding whether to stay in"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        return [choice("stay", "Stay in", "call"), choice("drop", "Drop out", "pass")]

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        if action.verb == "drop":
            move.add(SatOut(seat))
            set_quotas(game, move)
        following = move.state.left_of(seat)
        if following != move.state.maker:
            move.ask(following, self.name)
        elif move.state.left_of(following) == following:
            move.add(TricksAwarded(following, game.hand_size(move.state.options)))
            score_hand(game, move)
        else:
            open_play(game, move)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        return f"Stay in? Taking no trick would add {PENALTY}"


STAY = Stay()


class Buck(QuotaGame):
    key = "buck"
    name = "Buck Euchre"
    blurb = "No partners. Count down from 25, and drop out when your cards are bad."
    rules = RULES
    seats = (4,)
    has_drop_outs = True
    defaults = Options(target=0, stick_the_dealer=False, no_trump=True)
    starting_score = 25
    best_score = "Lowest score"
    phases = (*Game.phases, STAY)

    def goal(self, options: Options) -> str:
        return "First down to 0"

    def after_deal(self, move: Move) -> None:
        if self.turned_suit(move.state) == "C":
            move.add(UpcardLeft("gone"))
            self._all_play(move, "C")
        else:
            super().after_deal(move)

    def after_all_pass(self, move: Move) -> None:
        self._all_play(move, NO_TRUMP)

    def _all_play(self, move: Move, trump: str) -> None:
        move.add(TrumpMade(trump, maker=None))
        set_quotas(self, move)
        open_play(self, move)

    def after_bidding(self, move: Move) -> None:
        assert move.state.maker is not None
        set_quotas(self, move)
        move.ask(move.state.left_of(move.state.maker), STAY.name)

    def explain(self, state: State, points: Sequence[int]) -> tuple[str, str]:
        if state.maker is not None and not state.taken:
            return "Everyone dropped out", f"With nobody left to play against, {who(state.maker)} takes off 5."
        return super().explain(state, points)

    def standing(self, options: Options, score: int) -> int:
        return options.target - score
