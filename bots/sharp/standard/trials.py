"""Play-outs that are gathered a round at a time, so that a choice can stop as soon as it is clear."""

from collections.abc import Sequence

import numpy as np

from bots.sharp.evaluation import Evaluation
from bots.sharp.kernels.bitboards import POSITION, Array
from bots.sharp.kernels.layouts import HIDDEN, count_layouts
from bots.sharp.kernels.network import learned_weights, new_workspace
from bots.sharp.kernels.trials import try_actions
from bots.sharp.standard.knowledge import Knowledge, number_of
from bots.sharp.standard.stakes import near_goal, stakes
from engine.actions import Action
from engine.view import View

PLAY_ON = Action("play on", "play on")  # in place of an action: leave it to instinct, whoever is to move
ROUND = 96  # layouts dealt between looks at the results
# The fewest tricks that a side can have, by its net points from -4 to 4.
MAKERS_TRICKS, DEFENDERS_TRICKS = np.array([[0, 0, 0, 0, 0, 3, 5, 5, 5], [0, 0, 0, 1, 0, 3, 3, 3, 3]])


class Trials:
    def __init__(self, view: View, known: Knowledge, actions: Sequence[Action], seed: int) -> None:
        self.known, self.actions = known, list(actions)
        self.dealt = self.effort = 0
        self._points, self._odds = np.zeros((0, len(actions)), np.int64), np.zeros(0)
        self._numbers = np.array([HIDDEN if each == PLAY_ON else number_of(each, known.now) for each in actions])
        self._ways, self._work = count_layouts(known.homes, known.room), new_workspace(known.seed(seed))
        self._scratch = np.zeros(3, POSITION)
        self._scratch[0] = known.start[0]
        self._stakes, self._near_goal = stakes(view, known.seat), near_goal(view)
        defending = view.maker is not None and (view.maker - known.seat) % 2
        self._tricks = DEFENDERS_TRICKS if defending else MAKERS_TRICKS

    def run(self, layouts: int) -> None:
        known, odds, points = self.known, np.zeros(layouts), np.zeros((layouts, len(self.actions)), np.int64)
        bar = 1.5 * self._odds.sum() / self.dealt if self.dealt else 0.0
        try_actions(
            *(self._scratch, known.seat, known.now, known.history, known.unseen, known.homes, known.room, self._ways),
            *(learned_weights(), self._work, bar, self._numbers, odds, points),
        )
        kept = odds > 0
        self._odds = np.concatenate([self._odds, odds[kept]])
        self._points = np.concatenate([self._points, points[kept]])
        self.dealt += layouts
        self.effort += layouts + int(kept.sum()) * len(self.actions)

    def spend(self, effort: int) -> Evaluation:
        self.run(ROUND // 4)
        while self.effort < effort:
            self.run(min(2 * self.dealt, 2 * ROUND))
        return self.so_far()

    def keep(self, wanted: Array) -> None:
        self.actions = [action for action, keep in zip(self.actions, wanted, strict=True) if keep]
        self._points, self._numbers = self._points[:, wanted], self._numbers[wanted]

    def so_far(self) -> Evaluation:
        results = self._points + 4
        worth, tricks = self._stakes[results], self._tricks[results]
        return Evaluation(self.actions, self._odds, self._points, worth, tricks, self._near_goal)
