"""Weighing the actions of standard Euchre, and choosing among them."""

from collections.abc import Sequence

import numpy as np

from bots.sharp.evaluation import Evaluation, Evaluator
from bots.sharp.kernels.bitboards import BIDDING, Position, act
from bots.sharp.kernels.network import learned_weights, new_workspace, value_actions, waste
from bots.sharp.standard.knowledge import Knowledge, know, number_of
from bots.sharp.standard.stakes import DEALERS_RESULTS, near_goal, points_needed
from bots.sharp.standard.trials import FIRST_ROUND, PLAY_ON, Trials
from engine.actions import Action, parse_action
from engine.view import View

EFFORT = 100_000  # about how many actions the network values for a close decision
GLANCE = 30_000  # for an ordinary bid, which instinct alone makes nearly as well
STUDY = 120_000  # for a comparison whose figures will be told
INSTINCT = 100  # for how many layouts the network's own opinion counts
COURTESY = 0.08  # points
PRECISE = 0.012  # a standard error at which more layouts would change little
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
        trust = self._trust()
        effort = GLANCE if known.now["phase"] == BIDDING and trust else EFFORT
        trials.run(FIRST_ROUND)
        while len(trials.actions) > 1:
            trials.run_toward(effort)
            found = trials.so_far()
            share = trust / (trust + found.size)
            leaning = np.array([share * hunches[action] - thrift[action] for action in found.actions])
            merits = (1 - share) * found.mean(found.worth) + leaning
            leader = int(merits.argmax())
            errors = found.error(found.worth - found.worth[:, [leader]])
            if trials.effort >= effort or errors.max() < PRECISE:
                # Of those that are as good as the best, a careful player picks the cheapest.
                level = np.flatnonzero(merits[leader] - merits <= LEVEL * errors)
                return trials.actions[min(level, key=lambda at: (thrift[trials.actions[at]], -merits[at]))]
            # A few layouts understate their own error, so they must show a wider gap.
            trials.keep(merits[leader] - merits <= CLEAR * errors + 8 / found.size)
        return trials.actions[0]

    def luck(self) -> float:
        # Among equals, or an average deal would count as lucky.
        found = Trials(self.view, self.known, [PLAY_ON], seed=0, counters=0.0).spend(STUDY)
        dealers_average = sum(result * share for result, share in DEALERS_RESULTS.items())
        average = -dealers_average if (self.known.seat - self.view.dealer) % 2 else dealers_average
        return float(found.mean(found.points[:, 0])) - average

    def _trust(self) -> int:
        """Instinct knows nothing of the score, which near the goal matters a little to a card and a lot to a bid. And
        it has never thrown a hand in, since the dealer is always stuck in training."""
        now = self.known.now
        if near_goal(self.view):
            return 0 if now["phase"] == BIDDING else INSTINCT // 3
        return 0 if now["phase"] == BIDDING and now["passes"] == 7 and not now["stick_the_dealer"] else INSTINCT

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
