"""What a game is: its rules, its kinds of turn and its place on the table form. Each overrides only what differs."""

from functools import cached_property

from engine.actions import Action
from engine.contract import contract_of
from engine.events import Acted
from engine.options import HANDS, Conflict, Field, Options, Preset
from engine.phases.bidding import NAME, ORDER, open_bidding
from engine.phases.discard import DISCARD
from engine.phases.tricks import PLAY, open_play
from engine.rulebook import RulesPage
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.rules.phase import Phase
from engine.rules.scoring import score_hand
from engine.state import State
from engine.words import who


class Game(Rules):
    key: str
    name: str
    blurb: str
    rules: RulesPage
    seats: tuple[int, ...]  # the table sizes, the usual one first
    has_bots = True
    has_drop_outs = False  # whether a player may choose to sit a hand out
    bids_for_tricks = False
    has_records = False  # whether Euchre Game Notation describes it

    defaults: Options
    fields: tuple[Field, ...] = (HANDS,)  # the options that a table may change
    presets: tuple[Preset, ...] = ()
    conflicts: tuple[Conflict, ...] = ()

    best_score = "Highest score"  # what wins a game of a set number of hands
    countdown: str | None = None  # words for the tricks that the makers still need, if the table is to show them
    phases: tuple[Phase, ...] = (ORDER, NAME, DISCARD, PLAY)

    @cached_property
    def phase_named(self) -> dict[str, Phase]:
        return {phase.name: phase for phase in self.phases}

    def act(self, move: Move, seat: int, action: Action) -> None:
        """Adds an action and its outcomes, trusting that it is legal."""
        move.add(Acted(seat, action.text))
        self.phase_named[move.state.phase].resolve(self, move, seat, action)

    def goal(self, options: Options) -> str:
        return f"First to {options.target}"

    def how_trump_was_made(self, state: State) -> str:
        """A few words to go beside the trump suit."""
        assert state.maker is not None
        return f"{who(state.maker)} {'was stuck with it' if state.forced else 'called it'}"

    def outlook(self, state: State) -> str:
        """How many more tricks would make the makers safe, whichever opponent took all the others."""
        if self.countdown is None or state.maker is None:
            return ""
        options, contract, maker = state.options, contract_of(state), state.maker
        rivals = set(range(options.seats)) - set(self.side(options, contract, maker))
        left = self.hand_size(options) - sum(state.tricks)

        def is_enough(more: int, rival: int) -> bool:
            gains = {maker: more, rival: left - more}
            tricks = [taken + gains.get(seat, 0) for seat, taken in enumerate(state.tricks)]
            return self.made(options, contract, tricks, maker)

        needed = next((more for more in range(left + 1) if all(is_enough(more, rival) for rival in rivals)), None)
        return "can't make it" if needed is None else self.countdown.format(needed) if needed else "made it"

    def after_deal(self, move: Move) -> None:
        open_bidding(move)

    def after_all_pass(self, move: Move) -> None:
        score_hand(self, move)

    def after_bidding(self, move: Move) -> None:
        open_play(self, move)

    def after_exchange(self, move: Move) -> None:
        open_play(self, move)
