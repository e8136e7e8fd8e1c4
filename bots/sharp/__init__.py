"""Sharp imagines the unseen cards, and plays each choice out. Its play, its hints and its reviews all start here."""

from bots.sharp.evaluation import Evaluator
from bots.sharp.general.evaluator import GeneralEvaluator
from bots.sharp.standard.evaluator import StandardEvaluator
from bots.sharp.standard.knowledge import covers
from engine.games.euchre import Euchre
from engine.games.pepper import Pepper
from engine.play import deal, decide, new_game, pack
from engine.state import apply
from engine.view import View
from engine.visibility import view_of


def evaluator_for(view: View) -> Evaluator:
    return StandardEvaluator(view) if covers(view) else GeneralEvaluator(view)


def warm_up() -> None:
    """Compiles or loads every kernel, by making one decision with each evaluator and one in an auction."""
    state = new_game(Euchre.key, Euchre.defaults)
    state = apply(state, deal(state, pack(state), first_dealer=0))
    for evaluator in (StandardEvaluator, GeneralEvaluator):
        evaluator(view_of(state, state.turn)).best()
    state = new_game(Pepper.key, Pepper.defaults)
    state = apply(state, deal(state, pack(state), first_dealer=0))
    state = apply(state, decide(state, "pass"))
    GeneralEvaluator(view_of(state, state.turn)).best()
