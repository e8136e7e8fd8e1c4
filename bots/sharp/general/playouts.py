"""Following an action to the end of the hand in every layout: bids through the engine, cards in the kernel."""

import numpy as np
from msgspec.structs import replace

from bots.position import Position, able_to_call
from bots.sharp.general import bidders
from bots.sharp.general.numbering import Floats, Numbering, mask, rank_table
from bots.sharp.general.stakes import Ending, Stakes
from bots.sharp.kernels.rules_of_thumb import BASE, NONE, PARTNER_DIGIT, Ints, play_out
from engine.actions import Action
from engine.contract import Contract, contract_of
from engine.play import decide
from engine.state import State, apply


class Playouts:
    """Each method gives an `Ending` a row, for each layout."""

    def __init__(self, position: Position, stakes: Stakes) -> None:
        self.position, self.stakes, self.numbering = position, stakes, Numbering(position)
        self.climbers = mask(seat for seat in position.seats if position.climbs(seat))
        self.endings: dict[tuple[Contract, int], Ending] = {}

    def after(self, action: Action, layouts: Ints) -> Floats:
        position, state, numbering = self.position, self.position.state, self.numbering
        called = action.card if action.verb == "call" else state.called
        hands, calls = layouts[:, :-1].copy(), np.full(len(layouts), numbering.of(called) if called else NONE)
        if action.verb == "play":
            return self._play(state, hands, calls, numbering.among(numbering.hand, action.card))
        if action.verb == "swap":
            for place, card in enumerate(action.cards):
                hands[:, position.seat, position.hand.index(card)] = layouts[:, -1, place]
            hands = np.sort(hands)
        elif position.chooses_card:
            _part_with(hands, state, action, np.full(len(hands), position.hand.index(action.card)))
            hands = np.sort(hands)[:, :, : position.hand_size]
        return self._bid(bidders.without_hands(_after(state, action)), hands, calls)

    def follow(self, state: State, hands: Ints) -> Floats:
        """From a state before play, with every seat, this one too, left to the rules of thumb."""
        return self._bid(state, hands, np.full(len(hands), NONE))

    def _bid(self, state: State, hands: Ints, called: Ints) -> Floats:
        if state.turn is None:
            points = tuple([now - was for now, was in zip(state.scores, self.position.state.scores, strict=True)])
            ending = self.stakes.scored(points, state.tricks[self.position.seat])
            return np.full((len(hands), len(ending)), ending, dtype=float)
        if state.phase == "play":
            return self._play(state, hands, called, NONE)
        state = able_to_call(bidders.without_hands(state))
        bidder = Position(state)
        if parting := bidder.option("discard") or bidder.option("give"):
            counter, hand = bidders.counter_for(bidder, bidder.trump), hands[:, bidder.seat]
            if state.upcard and len(state.hands[bidder.seat]) > bidder.hand_size:
                hand[:] = counter.picked_up(hand, self.numbering.of(state.upcard))
            elif parting.verb == "discard" and bidder.winning_bid:
                _part_with(hands, state, parting, counter.riskiest(hand))
            else:  # the best card is given, and the worst discarded
                ranks = counter.ranks[hand] * (1 if parting.verb == "give" else -1)
                _part_with(hands, state, parting, np.where(hand == NONE, -np.inf, ranks).argmax(1))
            return self._bid(bidders.without_hands(_after(state, parting)), hands, called)
        leanings = bidders.leanings(bidder, hands[:, bidder.seat])
        chosen, endings = np.argmax(list(leanings.values()), axis=0), np.empty((len(hands), len(Ending._fields)))
        for index, action in enumerate(leanings):
            if (these := chosen == index).any():
                calls = action.verb == "call"
                cards = bidders.called_cards(bidder, hands[these, bidder.seat]) if calls else called[these]
                endings[these] = self._bid(_after(state, action), hands[these], cards)
        return endings

    def _play(self, state: State, hands: Ints, called: Ints, first: int) -> Floats:
        position, numbering, contract = self.position, self.numbering, contract_of(state)
        assert state.trump is not None and state.turn is not None
        friends = [mask(position.game.side(position.options, contract, seat)) for seat in position.seats]
        live = [*numbering.unseen, *numbering.hand]
        if state.upcard and state.upcard_state == "taken" and not position.has_played(state.dealer, state.upcard):
            live.append(numbering.of(state.upcard))
        outcomes = np.empty(len(hands), dtype=np.int64)
        play_out(
            np.ascontiguousarray(hands),
            called,
            rank_table(position.strength(state.trump)),
            np.array(friends, dtype=np.int64),
            np.array(state.tricks, dtype=np.int64),
            np.array([numbering.of(card) for _, card in state.trick], dtype=np.int64),
            mask(live),
            position.hand_size,
            state.trick[0][0] if state.trick else state.turn,
            -1 if state.maker is None else state.maker,
            mask(seat for seat in position.seats if seat not in state.out),
            self.climbers,
            position.must_trump,
            first,
            outcomes,
        )
        for first_seat, *others in self.stakes.sides:  # a side's tricks count together, which leaves few outcomes
            for seat in others:
                outcomes += outcomes // BASE**seat % BASE * (BASE**first_seat - BASE**seat)
        distinct, which = np.unique(outcomes, return_inverse=True)
        return np.array([self._ending(contract, outcome) for outcome in distinct.tolist()], dtype=float)[which]

    def _ending(self, contract: Contract, outcome: int) -> Ending:
        if (contract, outcome) not in self.endings:
            tricks = tuple([outcome // BASE**seat % BASE for seat in self.position.seats])
            partner = outcome // PARTNER_DIGIT - 1
            settled = contract if partner < 0 else replace(contract, partner=partner)
            self.endings[contract, outcome] = self.stakes.ending(settled, tricks)
        return self.endings[contract, outcome]


def _part_with(hands: Ints, state: State, action: Action, places: Ints) -> None:
    """Takes a card from each layout's hand of the seat to move. One that is given fills a gap in the maker's."""
    rows = np.arange(len(hands))
    if action.verb == "give":
        hands[rows, state.maker, (hands[:, state.maker] == NONE).argmax(1)] = hands[rows, state.turn, places]
    hands[rows, state.turn, places] = NONE


def _after(state: State, action: Action) -> State:
    return apply(state, decide(state, action.text))
