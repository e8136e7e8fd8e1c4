"""Scoring for games in which everyone plays alone: a trick takes 1 off, and too few tricks add 5.

In these games a turned club is trump without any bidding.
"""

from collections.abc import Sequence

from engine.contract import Contract, contract_of
from engine.events import QuotasSet
from engine.families.game import Game
from engine.options import Options
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.state import State
from engine.words import SUIT_NAMES, who

PENALTY = 5


def set_quotas(game: Rules, move: Move) -> None:
    options, contract = move.state.options, contract_of(move.state)
    move.add(QuotasSet(tuple(game.quota(options, contract, seat) for seat in range(options.seats))))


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

    def how_trump_was_made(self, state: State) -> str:
        if self.turned_suit(state) == "C":
            return "A club was turned up"
        return "Everyone passed twice" if state.maker is None else super().how_trump_was_made(state)

    def explain(self, state: State, points: Sequence[int]) -> tuple[str, str]:
        short = [seat for seat, gain in enumerate(points) if gain == PENALTY]
        sentences = [self._what_was_needed(state)]
        if state.out:
            sentences.append(f"{who(*sorted(state.out))} dropped out, at no cost.")
        if short:
            sentences.append(f"Falling short adds {PENALTY} to {who(*short)}. For the rest, each trick takes 1 off.")
        else:
            sentences.append("Each trick takes 1 off.")
        return f"{who(*short) if short else 'Nobody'} fell short", " ".join(sentences)

    def _what_was_needed(self, state: State) -> str:
        assert state.trump is not None
        trump = SUIT_NAMES[state.trump]
        unbid = f"{self.how_trump_was_made(state)}, so the hand was played in {trump}."
        if state.maker is None:
            return f"{unbid} Everyone needed 1 trick."
        result = f"needed {state.needs[state.maker]} tricks and took {state.tricks[state.maker] or 'none'}."
        if self.turned_suit(state) == "C":
            return f"{unbid} As dealer, {who(state.maker)} {result}"
        return f"{who(state.maker)} {'was stuck, ' if state.forced else ''}called {trump}, {result}"
