"""Weighing the actions of standard Euchre, and choosing among them."""

from collections.abc import Sequence

import numpy as np

from bots.sharp.evaluation import Evaluation, Evaluator
from bots.sharp.kernels.bitboards import BIDDING, Position, act
from bots.sharp.kernels.network import learned_weights, new_workspace, value_actions, waste
from bots.sharp.standard.knowledge import Knowledge, know, number_of
from bots.sharp.standard.stakes import DEALERS_RESULTS, near_goal, points_needed
from bots.sharp.standard.trials import PLAY_ON, ROUND, Trials
from engine.actions import Action, parse_action
from engine.view import View

EFFORT = 1200  # about how many layouts dealt and hands played out go into a close decision
STUDY = 5000  # and into a comparison whose figures will be told
INSTINCT = 100  # for how many layouts the network's own opinion counts
COURTESY = 0.08  # points
LEVEL = 0.5  # standard errors behind the leader within which an action is as good
CLEAR = 2.5  # standard errors behind the leader at which an action is given up


class StandardEvaluator(Evaluator):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.known = know(view)

    def evaluate(self, actions: Sequence[Action]) -> Evaluation:
        return Trials(self.view, self.known, actions, seed=2).spend(STUDY if len(actions) > 1 else STUDY // 2)

    def favorite(self, seed: int) -> Action:
        view, known = self.view, self.known
        hunches = self._worth_trying()
        thrift = {action: _reluctance(known.now, number_of(action, known.now)) for action in hunches}
        trials = Trials(view, known, list(hunches), seed)
        # Instinct knows nothing of the score, which near the goal matters a little to a card and a lot to a bid.
        trust = INSTINCT if not near_goal(view) else 0 if known.now["phase"] == BIDDING else INSTINCT // 3
        trials.run(ROUND // 4)
        while len(trials.actions) > 1:
            trials.run(max(ROUND // 2, min(trials.dealt, 2 * ROUND)))
            found = trials.so_far()
            share = trust / (trust + found.size)
            leaning = np.array([share * hunches[action] - thrift[action] for action in found.actions])
            merits = (1 - share) * found.mean(found.worth) + leaning
            leader = int(merits.argmax())
            errors = found.error(found.worth - found.worth[:, [leader]])
            if trials.effort >= EFFORT or errors.max() < 0.006:
                # Of those that are as good as the best, a careful player picks the cheapest.
                level = np.flatnonzero(merits[leader] - merits <= LEVEL * errors)
                return trials.actions[min(level, key=lambda at: (thrift[trials.actions[at]], -merits[at]))]
            # A few layouts understate their own error, so they must show a wider gap.
            trials.keep(merits[leader] - merits <= CLEAR * errors + 8 / found.size)
        return trials.actions[0]

    def luck(self) -> float:
        found = Trials(self.view, self.known, [PLAY_ON], seed=0).spend(STUDY)
        dealers_average = sum(result * share for result, share in DEALERS_RESULTS.items())
        average = -dealers_average if (self.known.seat - self.view.dealer) % 2 else dealers_average
        return float(found.mean(found.points[:, 0])) - average

    def _worth_trying(self) -> dict[Action, float]:
        """The legal actions with their instinctive values, less calls in hopeless suits and needless loners."""
        values = instinct(self.known, [parse_action(text) for text in sorted(self.view.legal)])
        calls = {action: value for action, value in values.items() if action.suit}
        needed = points_needed(self.view, self.known.seat)
        for action in calls:
            in_suit = [value for call, value in calls.items() if call.suit == action.suit]
            hopeless = max(in_suit) < max(calls.values()) - 1
            needless = action.alone and len(in_suit) > 1 and needed is not None and needed <= 2
            if hopeless or needless:
                del values[action]
        return values


def instinct(known: Knowledge, actions: Sequence[Action]) -> dict[Action, float]:
    work = new_workspace(0)
    n = value_actions(known.now, learned_weights(), work)
    values = dict(zip(work["actions"][:n].tolist(), work["values"].tolist(), strict=False))
    return {action: values[number_of(action, known.now)] for action in actions}


def _reluctance(now: Position, action: int) -> float:
    """Taking a trick that a partner has won needs a better reason than any other waste."""
    if now["in_trick"] == 3 and now["winner"] == now["turn"] ^ 2:
        after = np.array([now])[0]
        act(after, action)
        if after["winner"] == now["turn"]:
            return waste(now, action) + COURTESY
    return waste(now, action)
