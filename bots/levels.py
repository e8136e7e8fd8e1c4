"""The bots, by level: a view in, an action out."""

from random import Random

from bots import easy, normal
from bots.position import Position
from bots.seeding import seed_for
from engine.known_state import known_state
from engine.view import View

LEVELS = ("easy", "normal", "sharp")


def choose(level: str, view: View, seed: int = 0) -> str:
    """The same view and seed always give the same action. Safe to call from several threads."""
    if level not in LEVELS:
        raise ValueError(f"There is no bot level {level!r}. The levels are {', '.join(LEVELS)}.")
    if not view.legal:
        raise ValueError("The view has no legal action: it is not this seat's turn.")
    if len(view.legal) == 1:
        return view.legal[0]
    if level == "easy":
        return easy.choose(Position(known_state(view)), Random(seed_for(view, seed))).text
    if level == "normal":
        return normal.choose(Position(known_state(view))).text
    from bots import sharp  # here, so that only Sharp waits for numba

    return sharp.evaluator_for(view).best(seed).text


def warm_up() -> None:
    """Compiles or loads Sharp, so that no turn waits for it."""
    from bots import sharp

    sharp.warm_up()
