"""Sharp's choice as a good player would put it: the action, a reason about the cards, and then the odds."""

from bots.advice import Hint
from bots.advice.odds import Odds
from bots.advice.turn import Turn
from bots.advice.why import explained, instruction, why
from bots.sharp import evaluator_for
from engine.actions import Action
from engine.view import View

SETTLED = "This hand's score is already settled, so any card will do."
ROOM, ROOM_BESIDE_A_BUTTON = 260, 220  # the letters that fit on the smallest phone


def hint(view: View) -> Hint:
    if not view.legal:
        raise ValueError("There is nothing to hint at: it is not this seat's turn.")
    if len(view.legal) == 1:
        action = view.legal[0]
        reason = why(view, action)
    else:
        evaluator = evaluator_for(view)
        best = evaluator.best()
        action, reason = best.text, reason_and_odds(Odds(evaluator), best)
    room = ROOM if view.trump is None else ROOM_BESIDE_A_BUTTON
    return Hint(action, fitted(f"{instruction(view, action)}. {reason}", room))


def fitted(words: str, room: int) -> str:
    """As many whole sentences as there is room for. The last matter least."""
    return words[: words.rindex(".", 0, room) + 1]


def reason_and_odds(odds: Odds, action: Action) -> str:
    if reason := no_difference(odds, action):
        return reason
    outlook = odds.for_choice(action)
    return f"{explained(Turn(odds.position.state, action, outlook.plan), odds.own)} {outlook.words}"


def no_difference(odds: Odds, action: Action) -> str | None:
    """Why there is nothing to choose between this action and the others, if there is not."""
    if not odds.position.hand:
        return explained(Turn(odds.position.state, action))
    return SETTLED if odds.is_settled else None
