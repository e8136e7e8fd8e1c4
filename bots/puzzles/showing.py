"""A proof as it is shown: each card played out, in a layout where the wrong ones cost."""

import numpy as np

from bots.advice.why import why
from bots.endings.ending import Ending
from bots.position import Position
from bots.puzzles import Layout, Line, Proof, Solution
from bots.puzzles.layouts import relaid, with_hands
from bots.puzzles.lines import does_better, played_best
from bots.puzzles.proving import with_dangers
from engine.known_state import known_state
from engine.state import State
from engine.visibility import view_of


def shown(state: State, ending: Ending, proof: Proof, costing: list[str]) -> Solution | None:
    """In the real deal if all of `costing` cost there, or else in the layout most like it. None if there is none."""
    view = view_of(state, state.turn)
    sure = ending.sure(proof.card, proof.then)
    rows = np.flatnonzero(sure > ending.points[:, [ending.cards.index(card) for card in costing]].max(axis=1))
    if not len(rows):
        return None

    def played_in(layout: Layout | None) -> dict[str, Line]:
        laid, actions = relaid(state, layout), {card: f"play {card}" for card in (proof.card, *proof.mistakes)}
        return {card: Line(each, why(view, each), played_best(laid, each, proof)) for card, each in actions.items()}

    def likeness(row: int) -> int:
        return sum(len({*real} & {*hand}) for real, hand in zip(state.hands, ending.hands(row), strict=True))

    layout, lines = None, played_in(None)
    if not all(does_better(state, lines[proof.card].events, lines[card].events) for card in costing):
        layout = with_hands(state, ending.hands(max(rows.tolist(), key=likeness)))
        lines = played_in(layout)
    return Solution(tuple(lines.values()), with_dangers(Position(known_state(view)), ending, proof), imagined=layout)
