"""Sharp, for four-handed Euchre: it imagines the unseen cards, and plays each choice out."""

from bots.sharp.knowledge import covers
from bots.sharp.search import best_action as choose
from engine.view import View

__all__ = ["choose", "covers", "hint", "warm_up"]


def hint(view: View) -> tuple[str, str]:
    from bots.sharp.explaining import explain  # it shares the wording of the general search, which imports this package

    action = choose(view)
    return action, explain(view, action)


def warm_up() -> None:
    """Compile or load every kernel, by making one decision."""
    view = View(
        seat=0,
        dealer=3,
        turn=0,
        upcard="9H",
        trump=None,
        maker=None,
        alone=False,
        hand=("JH", "AH", "AS", "9C", "TD"),
        legal=("pass", "trump H", "trump H alone"),
        history=(),
        tricks=(0, 0, 0, 0),
        scores=(0, 0, 0, 0),
    )
    choose(view)
