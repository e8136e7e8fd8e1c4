"""Following a bid for tricks to the end of the hand in every layout, with all later bids made as Normal would."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from bots.normal.auction import TOP_SHARE, ladder
from bots.position import Position
from bots.sharp.general import bidders
from bots.sharp.general.numbering import Floats
from bots.sharp.general.playouts import Playouts
from bots.sharp.general.stakes import POINTS, STANDS, TRICKS, Ending
from bots.sharp.kernels.rules_of_thumb import Ints
from engine.actions import Action
from engine.phases.auction import standing_bid
from engine.state import State

OWN_TRUMPS = 3  # how many of its likeliest trumps the seat tries
REACH = 1.5  # in tricks: how far beyond its estimate a bid is worth trying


class Turn(NamedTuple):
    """A point in the auction. It has no rungs once the auction is over."""

    position: Position
    rungs: list[Action]
    least: list[float]
    following: dict[Action, "Turn"]


class Auction:
    """For two sides. The cards fall alike whatever number was bid, so each maker's hand is played out only once."""

    def __init__(self, playouts: Playouts, hands: Ints) -> None:
        self.playouts, self.position, self.hands = playouts, playouts.position, hands
        self.expected = bidders.expected_tricks(self.position, hands)  # [layout, seat, trump]
        self.best = self.expected.max(2)
        self.plans: dict[Action, str] = {}  # the trump that the seat would name if its bid stood
        self._turns: dict[object, Turn] = {}
        self._played: dict[tuple[int, bool], tuple[Floats, str | None]] = {}
        self._tables: dict[tuple[int, int], Floats] = {}

    def after(self, action: Action | None) -> Floats:
        """An `Ending` a row. Without an action, the turn is left to Normal like the rest."""
        start, endings = self._turn(self.position), np.empty((len(self.hands), len(Ending._fields)))
        for end, rows in self._walk(self._next(start, action) if action else start, np.arange(len(self.hands))):
            if end.turn is None or (won := standing_bid(end)) is None:
                endings[rows] = self.playouts.follow(end, self.hands[rows])
                continue
            maker, bid = won
            played, trump = self._play(end, maker, isinstance(bid, str))
            if isinstance(bid, str):
                endings[rows] = played[rows]
            else:
                endings[rows] = self._table(maker, bid)[played[rows, TRICKS].astype(np.int64)]
            if action and trump and bid == action.bid:
                endings[rows, STANDS], self.plans[action] = True, trump
        return endings

    def _walk(self, turn: Turn, rows: Ints) -> Iterator[tuple[State, Ints]]:
        """Each way in which the auction ends, with the layouts that end so."""
        if not turn.rungs:
            yield turn.position.state, rows
            return
        chosen = np.searchsorted(turn.least, self.best[rows, turn.position.seat], side="right") - 1
        for rung in set(chosen.tolist()):
            yield from self._walk(self._next(turn, turn.rungs[rung]), rows[chosen == rung])

    def _next(self, turn: Turn, action: Action) -> Turn:
        if action not in turn.following:
            turn.following[action] = self._turn(turn.position.after(action))
        return turn.following[action]

    def _turn(self, position: Position) -> Turn:
        """What was said before the standing bid no longer matters, so many auctions share a turn."""
        state = position.state
        if (key := (state.turn, state.phase, standing_bid(state))) not in self._turns:
            bidder = Position(state, position.seat if state.turn is None else state.turn)
            rungs = ladder(bidder) if bidder.bids else {}
            self._turns[key] = Turn(bidder, list(rungs), list(rungs.values()), {})
        return self._turns[key]

    def _play(self, won: State, maker: int, is_top: bool) -> tuple[Floats, str | None]:
        """Every layout, from the naming of trump. The seat itself names the one that plays out best."""
        if (maker, is_top) not in self._played:
            naming, trumps = Position(bidders.without_hands(won)), self.position.trumps
            if maker == self.position.seat and self.position.hand:
                likeliest = [trumps[at] for at in np.argsort(-self.expected[0, maker], kind="stable")[:OWN_TRUMPS]]
                tried = {
                    trump: self.playouts.follow(naming.after(naming.call(trump)).state, self.hands.copy())
                    for trump in likeliest
                }
                trump = max(tried, key=lambda trump: tried[trump][:, POINTS if is_top else TRICKS].mean())
                self._played[maker, is_top] = tried[trump], trump
            else:
                self._played[maker, is_top] = self.playouts.follow(naming.state, self.hands), None
        return self._played[maker, is_top]

    def _table(self, maker: int, bid: int) -> Floats:
        """The endings of this contract, by the tricks of the seat's own side."""
        if (maker, bid) not in self._tables:
            position = self.position
            contract = replace(position.contract_by(maker), bid=bid)
            splits = [position.split(position.seat, taken) for taken in range(position.hand_size + 1)]
            self._tables[maker, bid] = np.array([self.playouts.stakes.ending(contract, each) for each in splits], float)
        return self._tables[maker, bid]


def worth_trying(position: Position) -> list[Action]:
    """The legal actions, less the bids that are plainly beyond the hand."""
    if not position.bids:
        return position.legal
    reach = REACH + max(position.estimate(trump).tricks(position.hand) for trump in position.trumps)
    wild = [
        action
        for action in position.bids[1:]
        if reach < (action.bid if isinstance(action.bid, int) else TOP_SHARE * position.hand_size)
    ]
    return [action for action in position.legal if action not in wild]
