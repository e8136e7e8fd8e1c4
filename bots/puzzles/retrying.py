"""A second try at a decision from a real game. It is proved if it can be, and otherwise Sharp judges it."""

from itertools import chain
from random import Random

from bots.advice.review import review_turn
from bots.advice.why import why
from bots.endings import solve
from bots.position import Position
from bots.puzzles import Judgment, Layout, Line, Solution
from bots.puzzles.layouts import nearby, relaid
from bots.puzzles.lines import does_better, played_on
from bots.puzzles.proving import prove
from bots.puzzles.showing import shown
from bots.seeding import seed_for
from engine.games.euchre import Euchre
from engine.known_state import known_state
from engine.state import State
from engine.visibility import view_of

MOST_LAYOUTS_TRIED = 40


def retry(state: State, did: str, tried: str) -> Solution:
    """`did` is what was done in the game. It is the lesser line that is shown if `tried` is the best."""
    view = view_of(state, state.turn)
    ending = solve(view) if state.game == Euchre.key else None
    if ending and (proof := prove(Position(known_state(view)), ending)):
        lesser = [card for action in (tried, did) for card in proof.mistakes if action == f"play {card}"]
        if solution := shown(state, ending, proof, costing=[*lesser, *proof.mistakes][:1]):
            return solution
    return _judged(state, did, tried)


def _judged(state: State, did: str, tried: str) -> Solution:
    view = view_of(state, state.turn)
    finding = review_turn(view, tried, own=True)
    actions = list(dict.fromkeys([finding.best, did if tried == finding.best else tried]))
    reasons = [why(view, action) for action in actions]

    def played_in(layout: Layout | None) -> Solution:
        laid = relaid(state, layout)
        lines = [Line(action, reason, played_on(laid, action)) for action, reason in zip(actions, reasons, strict=True)]
        is_shown = does_better(laid, lines[0].events, lines[-1].events)
        return Solution(tuple(lines), judgment=Judgment(finding.verdict, finding.cost, is_shown), imagined=layout)

    if len(actions) == 1 or finding.verdict == "toss-up":
        return played_in(None)
    layouts = chain([None], nearby(state, Random(seed_for(view, 0)), MOST_LAYOUTS_TRIED))
    showing = (each for each in map(played_in, layouts) if each.judgment and each.judgment.is_shown)
    return next(showing, None) or played_in(None)
