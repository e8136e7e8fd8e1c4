"""Trying each action in many imagined layouts, and choosing among them."""

from collections.abc import Sequence

import numpy as np

from bots.sharp.compiling import kernel
from bots.sharp.core import BIDDING, POSITION, Array, Position, act, points
from bots.sharp.knowledge import HIDDEN, Knowledge, know, number_of
from bots.sharp.layouts import count_layouts, deal, relive
from bots.sharp.policy import Mind, judge, learned_weights, new_mind, play_out, uniform, waste
from bots.sharp.stakes import near_goal, points_needed, stakes
from engine.view import View

PLAY_ON = "play on"  # in place of an action: leave it to instinct, whoever is to move
ROUND = 96  # layouts dealt between looks at the results
EFFORT = 1200  # about how many layouts dealt and hands played out go into a close decision
INSTINCT = 100  # for how many layouts the network's own opinion counts
COURTESY = 0.08  # points
LEVEL = 0.5  # standard errors behind the leader within which an action is as good
CLEAR = 2.5  # standard errors behind the leader at which an action is given up


@kernel
def _try_actions(
    scratch: Array,
    seat: int,
    now: Position,
    history: Array,
    unseen: Array,
    homes: Array,
    room: int,
    ways: Array,
    weights: Array,
    mind: Mind,
    bar: float,
    actions: Array,
    odds: Array,
    results: Array,
) -> None:
    """Deal a layout from `scratch[0]` for each of `odds`, and play each action out in it.

    A layout whose likelihood is under the bar is kept only in proportion, and then counts for the whole bar.
    """
    for layout in range(len(odds)):
        scratch[1] = scratch[0]
        deal(scratch[1], seat, unseen, homes, room, ways, mind)
        likelihood = relive(scratch[1], now, history, weights, bar * uniform(mind), mind)
        if likelihood:
            odds[layout] = max(likelihood, bar)
            for option in range(len(actions)):
                scratch[2] = scratch[1]
                if actions[option] != HIDDEN:
                    act(scratch[2], actions[option])
                play_out(scratch[2], weights, mind)
                results[layout, option] = points(scratch[2], seat)


class Trials:
    """The points that each of some actions won in the same layouts, and how much each layout counts."""

    def __init__(self, known: Knowledge, actions: Sequence[str], seed: int) -> None:
        self.known, self.actions = known, list(actions)
        self.results = np.zeros((0, len(actions)), np.int64)
        self.odds = np.zeros(0)
        self.dealt = self.effort = 0
        self._numbers = np.array([HIDDEN if each == PLAY_ON else number_of(each, known.now) for each in actions])
        self._ways, self._mind = count_layouts(known), new_mind(known.seed(seed))
        self._scratch = np.zeros(3, POSITION)
        self._scratch[0] = known.start[0]

    def run(self, layouts: int) -> None:
        known, odds, results = self.known, np.zeros(layouts), np.zeros((layouts, len(self.actions)), np.int64)
        bar = 1.5 * self.odds.sum() / self.dealt if self.dealt else 0.0
        _try_actions(
            *(self._scratch, known.seat, known.now, known.history, known.unseen, known.homes, known.room, self._ways),
            *(learned_weights(), self._mind, bar, self._numbers, odds, results),
        )
        kept = odds > 0
        self.odds, self.results = np.concatenate([self.odds, odds[kept]]), np.concatenate([self.results, results[kept]])
        self.dealt += layouts
        self.effort += layouts + int(kept.sum()) * len(self.actions)

    def spend(self, effort: int) -> "Trials":
        self.run(ROUND // 4)
        while self.effort < effort:
            self.run(min(2 * self.dealt, 2 * ROUND))
        return self

    def keep(self, wanted: Array) -> None:
        self.actions = [action for action, keep in zip(self.actions, wanted, strict=True) if keep]
        self.results, self._numbers = self.results[:, wanted], self._numbers[wanted]

    @property
    def size(self) -> float:
        """How many layouts of equal weight these are worth."""
        return float(self.odds.sum() ** 2 / (self.odds**2).sum())

    def mean(self, values: Array) -> Array:
        """Of values with a row for each layout."""
        return np.asarray(np.einsum("l,l...->...", self.odds, values) / self.odds.sum())

    def error(self, values: Array) -> Array:
        """The standard error of `mean`, allowing for a one-point surprise in a layout not yet seen."""
        spread = np.einsum("l,l...->...", self.odds**2, (values - self.mean(values)) ** 2) / self.odds.sum() ** 2
        return np.asarray(np.sqrt(spread + 1 / self.size**2))


def instinct(known: Knowledge, actions: Sequence[str]) -> dict[str, float]:
    mind = new_mind(0)
    n = judge(known.now, learned_weights(), mind)
    values = dict(zip(mind["actions"][:n].tolist(), mind["values"].tolist(), strict=False))
    return {action: values[number_of(action, known.now)] for action in actions}


def _worth_trying(view: View, known: Knowledge) -> dict[str, float]:
    """The legal actions with their instinctive values, less calls in hopeless suits and needless loners."""
    values = instinct(known, sorted(view.legal))
    calls = {action: value for action, value in values.items() if action.startswith("trump")}
    needed = points_needed(view, known.seat)
    for action in calls:
        with_partner = action.removesuffix(" alone")
        hopeless = (
            max(value for call, value in calls.items() if call.startswith(with_partner)) < max(calls.values()) - 1
        )
        needless = action != with_partner and with_partner in calls and needed is not None and needed <= 2
        if hopeless or needless:
            del values[action]
    return values


def _reluctance(now: Position, action: int) -> float:
    """Taking a trick that a partner has won needs a better reason than any other waste."""
    if now["in_trick"] == 3 and now["winner"] == now["turn"] ^ 2:
        after = np.array([now])[0]
        act(after, action)
        if after["winner"] == now["turn"]:
            return waste(now, action) + COURTESY
    return waste(now, action)


def best_action(view: View, seed: int = 0) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    known = know(view)
    hunches = _worth_trying(view, known)
    thrift = {action: _reluctance(known.now, number_of(action, known.now)) for action in hunches}
    worth, trials = stakes(view, known.seat), Trials(known, list(hunches), seed)
    # Instinct knows nothing of the score, which near the goal matters a little to a card and a lot to a bid.
    trust = INSTINCT if not near_goal(view) else 0 if known.now["phase"] == BIDDING else INSTINCT // 3
    trials.run(ROUND // 4)
    while len(trials.actions) > 1:
        trials.run(max(ROUND // 2, min(trials.dealt, 2 * ROUND)))
        values, share = worth[trials.results + 4], trust / (trust + trials.size)
        leaning = np.array([share * hunches[action] - thrift[action] for action in trials.actions])
        merits = (1 - share) * trials.mean(values) + leaning
        leader = int(merits.argmax())
        errors = trials.error(values - values[:, [leader]])
        if trials.effort >= EFFORT or errors.max() < 0.006:
            # Of those that are as good as the best, a careful player picks the cheapest.
            level = np.flatnonzero(merits[leader] - merits <= LEVEL * errors)
            return trials.actions[min(level, key=lambda at: (thrift[trials.actions[at]], -merits[at]))]
        # A few layouts understate their own error, so they must show a wider gap.
        trials.keep(merits[leader] - merits <= CLEAR * errors + 8 / trials.size)
    return trials.actions[0]
