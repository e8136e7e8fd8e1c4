"""Following an action to the end of the hand in every sampled world: bids through the engine, cards in the kernel."""

import numpy as np
from msgspec.structs import replace

from bots.position import Position
from bots.search import model
from bots.search.kernels import BASE, NONE, PARTNER_DIGIT, Ints, play_out
from bots.search.numbering import NUMBER, Floats, mask, numbers, ranking
from bots.search.stakes import Stakes, points_for
from engine.cards import HAND_SIZE
from engine.contract import Contract, contract_of
from engine.play import decide
from engine.state import State, apply

VALUE, MADE, MARCHED = range(3)  # the columns of a result


def judge(stakes: Stakes, contract: Contract, tricks: tuple[int, ...]) -> tuple[float, bool, bool]:
    """The value of an ending, whether our side got its tricks (or any, if it needs none), and whether it got all."""
    position = stakes.position
    game, options = position.game, position.options
    taken = game.side_tricks(options, contract, tricks, position.seat)
    made = taken >= max(1, game.quota(options, contract, position.seat))
    return stakes.value(points_for(game.key, options, contract, tricks)), made, taken == HAND_SIZE


class Playouts:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.stakes = Stakes(position)
        self.climbers = mask(seat for seat in position.seats if position.climbs(seat))
        self.judged: dict[tuple[Contract, int], tuple[float, bool, bool]] = {}

    def after(self, action: str, worlds: Ints) -> Floats:
        """A result for each world."""
        position, state = self.position, self.position.state
        verb, *words = action.split()
        hands, called = worlds[:, :-1].copy(), np.full(len(worlds), NUMBER.get(state.called or "", NONE))
        if verb == "play":
            return self._play(state, hands, called, NUMBER[words[0]])
        if verb in ("discard", "swap"):
            for place, card in enumerate(words):
                hands[:, position.seat, position.hand.index(card)] = worlds[:, -1, place]
            hands = np.sort(hands)[:, :, :HAND_SIZE]
        if verb == "call":
            called[:] = NUMBER[words[0]]
        return self._bid(model.without_hands(apply(state, decide(state, action))), hands, called)

    def _bid(self, state: State, hands: Ints, called: Ints) -> Floats:
        if state.turn is None:
            assert state.last_hand is not None
            made = bool(state.tricks[self.position.seat])
            return np.full((len(hands), 3), (self.stakes.value(state.last_hand.points), made, made))
        if state.phase == "play":
            return self._play(state, hands, called, NONE)
        bidder = Position(state)
        if state.phase == "discard":
            hands[:, bidder.seat] = model.counter_for(bidder, bidder.trump).picked_up(
                hands[:, bidder.seat], state.upcard
            )
            return self._bid(apply(state, decide(state, bidder.legal[0])), hands, called)
        leanings = model.leanings(bidder, hands[:, bidder.seat])
        chosen, results = np.argmax(list(leanings.values()), axis=0), np.empty((len(hands), 3))
        for index, action in enumerate(leanings):
            if (these := chosen == index).any():
                calls = action.startswith("call")
                cards = model.called_cards(state, hands[these, bidder.seat]) if calls else called[these]
                results[these] = self._bid(apply(state, decide(state, action)), hands[these], cards)
        return results

    def _play(self, state: State, hands: Ints, called: Ints, first: int) -> Floats:
        position, contract = self.position, contract_of(state)
        assert state.trump is not None and state.turn is not None
        friends = [mask(position.game.side(position.options, contract, seat)) for seat in position.seats]
        live = {*position.unseen, *position.hand, *([state.upcard] if state.upcard_state == "taken" else [])}
        live -= {card for plays in position.tricks_so_far for _, card in plays}
        outcomes = np.empty(len(hands), dtype=np.int64)
        play_out(
            np.ascontiguousarray(hands),
            called,
            ranking(state.trump),
            np.array(friends, dtype=np.int64),
            np.array(state.tricks, dtype=np.int64),
            numbers(card for _, card in state.trick),
            mask(NUMBER[card] for card in live),
            state.trick[0][0] if state.trick else state.turn,
            -1 if state.maker is None else state.maker,
            mask(seat for seat in position.seats if seat not in state.out),
            self.climbers,
            first,
            outcomes,
        )
        distinct, which = np.unique(outcomes, return_inverse=True)
        return np.array([self._judge(contract, outcome) for outcome in distinct.tolist()], dtype=float)[which]

    def _judge(self, contract: Contract, outcome: int) -> tuple[float, bool, bool]:
        if (contract, outcome) not in self.judged:
            tricks = tuple([outcome // BASE**seat % BASE for seat in self.position.seats])
            partner = outcome // PARTNER_DIGIT - 1
            settled = contract if partner < 0 else replace(contract, partner=partner)
            self.judged[contract, outcome] = judge(self.stakes, settled, tricks)
        return self.judged[contract, outcome]
