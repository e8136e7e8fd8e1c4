"""Scoring for games in which everyone plays alone: a trick takes 1 off, and too few tricks add 5."""

from collections.abc import Sequence

from engine.contract import Contract, contract_of
from engine.events import QuotasSet
from engine.game import Game
from engine.move import Move
from engine.options import Options
from engine.state import State
from engine.words import SUIT_NAMES, who

PENALTY = 5


def set_quotas(move: Move) -> None:
    options, contract = move.state.options, contract_of(move.state)
    move.add(QuotasSet(tuple(move.game.quota(options, contract, seat) for seat in range(options.seats))))


class QuotaGame(Game):
    def quota(self, options: Options, contract: Contract, seat: int) -> int:
        if seat in contract.out:
            return 0
        if seat == contract.maker:
            return 2 if contract.forced else 3
        return 1

    def points(self, options: Options, contract: Contract, tricks: Sequence[int]) -> tuple[int, ...]:
        return tuple(
            -taken if taken >= self.quota(options, contract, seat) else PENALTY for seat, taken in enumerate(tricks)
        )

    def explain(self, state: State, points: Sequence[int]) -> tuple[str, str]:
        assert state.trump is not None
        short = [seat for seat, gain in enumerate(points) if gain == PENALTY]
        if state.maker is None:
            opening = f"The hand was played in {SUIT_NAMES[state.trump]}, and everyone needed 1 trick."
        else:
            opening = (
                f"{who(state.maker)} {'had to call' if state.forced else 'called'} {SUIT_NAMES[state.trump]}, needed "
                f"{state.needs[state.maker]} tricks and took {state.tricks[state.maker] or 'none'}."
            )
        if not short:
            return "Nobody fell short", f"{opening} Each trick takes 1 off."
        result = f"Falling short adds {PENALTY} to {who(*short)}. For the others, each trick takes 1 off."
        return f"{who(*short)} fell short", f"{opening} {result}"
