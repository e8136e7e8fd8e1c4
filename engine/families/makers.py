"""Scoring for games in which the makers play against everyone else for most of the tricks."""

from collections.abc import Sequence

from engine.contract import Contract, contract_of
from engine.families.game import Game
from engine.options import Options
from engine.state import State
from engine.words import SUIT_NAMES, count, listed, spelled, who


class MakersGame(Game):
    def march_points(self, contract: Contract) -> int:
        return 2

    def euchre_points(self, contract: Contract) -> int:
        return 2

    def what_forced_the_call(self, state: State) -> str:
        return "was stuck, " if state.forced else ""

    def points(self, options: Options, contract: Contract, tricks: Sequence[int]) -> tuple[int, ...]:
        assert contract.maker is not None
        makers = self.side(options, contract, contract.maker)
        taken = sum(tricks[seat] for seat in makers)
        if taken < self.quota(options, contract, contract.maker):
            return tuple(0 if seat in makers else self.euchre_points(contract) for seat in range(len(tricks)))
        won = self.march_points(contract) if taken == self.hand_size(options) else 1
        return tuple(won if seat in makers else 0 for seat in range(len(tricks)))

    def explain(self, state: State, points: Sequence[int]) -> tuple[str, str]:
        assert state.maker is not None and state.trump is not None
        side = self.side(state.options, contract_of(state), state.maker)
        helpers = [seat for seat in side if seat != state.maker and seat not in state.out]
        makers, taken = who(state.maker, *helpers), sum(state.tricks[seat] for seat in side)
        alone = " alone" if state.alone else ""
        call = f"{who(state.maker)} {self.what_forced_the_call(state)}called {SUIT_NAMES[state.trump]}{alone}"
        took = f"{call} and{f', with {who(*helpers)},' if helpers else ''} took"
        scored = count(max(points), "point")
        quota, every = self.quota(state.options, contract_of(state), state.maker), self.hand_size(state.options)
        if taken == every:
            return f"{makers} took all {spelled(every)}{alone}", f"{took} every trick. A march{alone} scores {scored}."
        took = f"{took} {count(taken, 'trick')}."
        if points[state.maker]:
            enough = listed(map(spelled, range(quota, every)), "or").capitalize()
            return f"{makers} made it{alone}", f"{took} {enough} tricks score {scored}{alone and ', even alone'}."
        defenders = [seat for seat in range(len(points)) if seat not in side]
        playing = [seat for seat in defenders if seat not in state.out]
        if playing != defenders:
            result = f"{who(*playing)} defended alone, so the euchre scores {scored}."
        else:
            each = "" if tuple(defenders) in self.sides(state.options) else " each"
            result = f"Fewer than {spelled(quota)} is a euchre: {scored}{each} to {who(*defenders)}."
        return f"{makers} {'were' if helpers else 'was'} euchred", f"{took} {result}"
