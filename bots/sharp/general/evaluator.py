"""Weighing the actions of any game, and choosing among them."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from bots import normal
from bots.position import Position
from bots.seeding import seed_for
from bots.sharp.evaluation import Evaluation, Evaluator
from bots.sharp.general import solitaire
from bots.sharp.general.auction import Auction, worth_trying
from bots.sharp.general.luck import luck_of
from bots.sharp.general.playouts import Playouts
from bots.sharp.general.sampling import sample
from bots.sharp.general.stakes import CHANCE, ENDS_GAME, MADE, POINTS, STANDS, TRICKS, Stakes
from engine.actions import Action
from engine.known_state import known_state

LAYOUTS = 400  # for a choice
STUDY = 1500  # for a comparison whose figures will be told
DOUBT = 1.0  # in standard errors: the gain that it takes to overrule Normal, whose choices a partner expects
MANNERS = 0.02  # in chance of winning: the gain that it takes to do what a partner would resent


class GeneralEvaluator(Evaluator):
    @cached_property
    def position(self) -> Position:
        return Position(known_state(self.view))

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.position)

    def evaluate(self, actions: Sequence[Action]) -> Evaluation:
        return self._play_out(actions, STUDY, seed=2)

    def favorite(self, seed: int) -> Action:
        position = self.position
        usual = normal.choose(position)
        if not position.hand:  # it may not see its cards yet
            return usual
        if usual.verb == "give" and position.after(usual).state.turn == position.seat:
            return usual  # it gives again, so the best card may as well go first
        cards = [position.with_card(card) for card in position.playable] if position.chooses_card else None
        actions = cards or worth_trying(position)
        found = self._play_out(actions, LAYOUTS, seed)
        gains = (found.worth - found.worth[:, [actions.index(usual)]]) / self.stakes.stretch
        mean = found.mean(gains)
        doubt = DOUBT * np.sqrt(found.mean((gains - mean) ** 2) / found.weights.sum())
        sure_gains = np.round(mean - doubt - [MANNERS * self._slights_partner(action) for action in actions], 9)
        return actions[max(range(len(actions)), key=lambda at: (sure_gains[at], actions[at] == usual))]

    def luck(self) -> float | None:
        return luck_of(self.view) if self.position.game.has_bots else None

    def _play_out(self, actions: Sequence[Action], count: int, seed: int) -> Evaluation:
        position, stakes, random = self.position, self.stakes, np.random.default_rng(seed_for(self.view, seed))
        plans: dict[Action, str] = {}
        if position.options.seats == 1:
            packs = solitaire.shuffles(position, random)
            weights = np.ones(len(packs), dtype=np.int64)
            by_action = [solitaire.after(position, stakes, action, packs) for action in actions]
        else:
            layouts, weights = sample(self.view, position, count, random)
            playouts = Playouts(position, stakes)
            if position.bids:
                auction = Auction(playouts, layouts[:, :-1])
                by_action, plans = [auction.after(action) for action in actions], auction.plans
            else:
                by_action = [playouts.after(action, layouts) for action in actions]
        endings = np.transpose(by_action)
        near_goal = position.options.hands is None and bool(endings[ENDS_GAME].any())
        worth = endings[CHANCE] * stakes.stretch
        points, tricks, made, stands = endings[[POINTS, TRICKS, MADE, STANDS]]
        return Evaluation(actions, weights, points, worth, tricks, near_goal, stakes.swing / 2, made, stands, plans)

    def _slights_partner(self, action: Action) -> bool:
        """Going alone when the points are not needed, or taking a trick that partner has as good as won."""
        position = self.position
        if action.alone:
            return position.wins_the_game(position.contract_by(position.seat), position.majority)
        if not position.state.trick:
            return False
        seat, card = position.winning
        is_safe = not position.yet_to_play or not position.higher(card)
        return seat in position.side and is_safe and position.takes_lead(action.card)
