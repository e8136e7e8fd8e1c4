"""Play-outs that are gathered a round at a time, so that a choice can stop as soon as it is clear."""

from collections.abc import Sequence

import numpy as np

from bots.sharp.evaluation import Evaluation
from bots.sharp.kernels.bitboards import POSITION, Array
from bots.sharp.kernels.layouts import HIDDEN, count_layouts, new_memos
from bots.sharp.kernels.network import COUNTERS, learned_weights, new_workspace
from bots.sharp.kernels.trials import try_actions
from bots.sharp.standard.knowledge import Knowledge, number_of
from bots.sharp.standard.stakes import near_goal, stakes
from engine.actions import Action
from engine.view import View

PLAY_ON = Action("play on", "play on")  # in place of an action: leave it to instinct, whoever is to move
FIRST_ROUND = 32  # layouts
DEALING = 8  # dealing and replaying a layout costs as much as valuing this many actions
# The fewest tricks that a side can have, by its net points from -4 to 4.
MAKERS_TRICKS, DEFENDERS_TRICKS = np.array([[0, 0, 0, 0, 0, 3, 5, 5, 5], [0, 0, 0, 1, 0, 3, 3, 3, 3]])


class Trials:
    def __init__(
        self, view: View, known: Knowledge, actions: Sequence[Action], seed: int, counters: float = COUNTERS
    ) -> None:
        self.known, self.actions, self._counters = known, list(actions), counters
        self.dealt = 0
        self._points, self._odds = np.zeros((0, len(actions)), np.int64), np.zeros(0)
        self._numbers = np.array([HIDDEN if each == PLAY_ON else number_of(each, known.now) for each in actions])
        self._ways, self._work = count_layouts(known.homes, known.room), new_workspace(known.seed(seed))
        self._scratch, self._memos = np.zeros(3, POSITION), new_memos()
        self._scratch[0] = known.start[0]
        self._stakes, self._near_goal = stakes(view, known.seat), near_goal(view)
        defending = view.maker is not None and (view.maker - known.seat) % 2
        self._tricks = DEFENDERS_TRICKS if defending else MAKERS_TRICKS

    @property
    def effort(self) -> int:
        """The work so far, counted in actions valued by the network."""
        return int(self._work["valued"]) + DEALING * self.dealt

    def run(self, layouts: int) -> None:
        known, odds, points = self.known, np.zeros(layouts), np.zeros((layouts, len(self.actions)), np.int64)
        bar = 1.5 * self._odds.sum() / self.dealt if self.dealt else 0.0
        try_actions(
            *(self._scratch, known.seat, known.now, known.history, known.unseen, known.homes, known.room, self._ways),
            *(self._memos, learned_weights(), self._work, self._counters, bar, self._numbers, odds, points),
        )
        kept = odds > 0
        self._odds = np.concatenate([self._odds, odds[kept]])
        self._points = np.concatenate([self._points, points[kept]])
        self.dealt += layouts

    def run_toward(self, effort: int) -> None:
        """Treble the layouts, or add only as many as this effort leaves room for."""
        affordable = self.dealt * (effort - self.effort) // self.effort if self.dealt else 0
        self.run(min(affordable, 2 * self.dealt) + FIRST_ROUND)

    def spend(self, effort: int) -> Evaluation:
        while self.effort < effort:
            self.run_toward(effort)
        return self.so_far()

    def keep(self, wanted: Array) -> None:
        self.actions = [action for action, keep in zip(self.actions, wanted, strict=True) if keep]
        self._points, self._numbers = self._points[:, wanted], self._numbers[wanted]

    def so_far(self) -> Evaluation:
        results = self._points + 4
        worth, tricks = self._stakes[results], self._tricks[results]
        return Evaluation(self.actions, self._odds, self._points, worth, tricks, self._near_goal)
