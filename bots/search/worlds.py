"""Dealing the unseen cards in ways that fit what the view shows, and favouring those that fit the bidding."""

from math import comb

import numpy as np
from msgspec.structs import replace

from bots.position import Position
from bots.search import model
from bots.search.kernels import NONE, Ints
from bots.search.numbering import CARDS, NUMBER, Flags, Floats, numbers
from engine.cards import HAND_SIZE
from engine.known_state import known_state
from engine.play import decide
from engine.state import State, apply
from engine.view import View

DEALT_PER_KEPT = 3
VAGUENESS = 0.17  # in count: how loosely others are thought to keep to Normal's bars
WHIMSY = 0.02  # the chance allowed to any bid, since people are not the model
WAYS = np.array([[comb(cards, wanted) for wanted in range(HAND_SIZE + 1)] for cards in range(NONE + 1)], dtype=float)


def sample(view: View, position: Position, count: int, random: np.random.Generator) -> Ints:
    """Hands as [world, seat, place]. After the last seat's come some of the cards that nobody holds."""
    bids = _bids_by_others(view)
    worlds, weights = _deal(position, _known_cards(position, bids), count * DEALT_PER_KEPT, random)
    for before, action in bids:
        weights *= _likelihood(position, before, action, worlds)
    if not weights.any():  # only a view that no game could lead to
        weights += 1
    marks = (np.arange(count) + 0.5) * weights.sum() / count
    kept: Ints = worlds[np.searchsorted(weights.cumsum(), marks)]
    return kept


def _bids_by_others(view: View) -> list[tuple[State, str]]:
    """Each thing that another seat said before play, with the state in which it was said."""
    state, said = known_state(replace(view, history=(), hand=())), []
    for step, (seat, action) in enumerate(view.history):
        if action.startswith("play"):
            break
        if seat != view.seat and not action.startswith(("discard", "keep", "swap")):
            said.append((state, action))
        if action == "pass":
            state = apply(state, decide(state, action))
        else:
            state = known_state(replace(view, history=view.history[: step + 1], hand=()))
    return said


def _known_cards(position: Position, bids: list[tuple[State, str]]) -> dict[str, int]:
    """The unseen cards whose holders are known."""
    state, known = position.state, {}
    for before, action in bids:
        if action.startswith("call") and before.turn is not None:
            order = [CARDS[n] for n in model.calling_order(state.game, state.options, state.trump, before.phase)]
            known = dict.fromkeys(order[: order.index(action[-2:])], before.turn)
    dealer_has_room = len(state.hands[state.dealer]) > sum(
        seat == state.dealer and card in position.unseen for card, seat in known.items()
    )
    discarded = state.upcard == state.called and state.maker == state.dealer
    if dealer_has_room and not discarded and position.trump not in position.voids[state.dealer]:
        known.setdefault(state.upcard, state.dealer)
    return {card: seat for card, seat in known.items() if card in position.unseen and seat != position.seat}


def _deal(position: Position, known: dict[str, int], count: int, random: np.random.Generator) -> tuple[Ints, Floats]:
    """Seat by seat, from the cards that each could hold. The weights make every whole deal equally likely."""
    state = position.state
    cards = [card for card in position.unseen if card not in known and card != state.upcard]
    pool, rows = numbers(cards), np.arange(count)[:, None]
    places = max(HAND_SIZE, len(position.hand))
    worlds = np.full((count, len(position.seats) + 1, places), NONE)
    worlds[:, position.seat, : len(position.hand)] = numbers(position.hand)
    free, weights = np.ones((count, len(pool)), dtype=bool), np.ones(count)
    others = [seat for seat in position.seats if seat != position.seat]
    for seat in sorted(others, key=lambda seat: -len(position.voids[seat])):
        held = [card for card, holder in known.items() if holder == seat]
        wanted = len(state.hands[seat]) - len(held)
        could_hold = np.array([_could_hold(position, seat, card) for card in cards], dtype=bool)
        weights *= WAYS[(free & could_hold).sum(1), wanted]
        drawn = _draw(free & could_hold, wanted, random)
        free[rows, drawn] = False
        worlds[:, seat, :wanted], worlds[:, seat, wanted : wanted + len(held)] = pool[drawn], numbers(held)
    if "keep" in position.legal:
        worlds[:, -1, :3] = pool[_draw(free, 3, random)]
    return worlds, weights


def _could_hold(position: Position, seat: int, card: str) -> bool:
    is_own_call = card == position.state.called and seat == position.state.maker
    return position.suit(card) not in position.voids[seat] and not is_own_call


def _draw(allowed: Flags, wanted: int, random: np.random.Generator) -> Ints:
    return np.argsort(random.random(allowed.shape, dtype=np.float32) - allowed, axis=1)[:, :wanted]


def _likelihood(position: Position, before: State, action: str, worlds: Ints) -> Floats | float:
    """How likely each world's hand was to say this."""
    bidder = Position(before)
    if action.startswith("call"):
        action = next(each for each in bidder.legal if each != "alone")
    if len(bidder.legal) == 1 or bidder.game.phase_named[before.phase].blind:
        return 1.0
    played = [NUMBER[card] for plays in position.tricks_so_far for seat, card in plays if seat == bidder.seat]
    hands = worlds[:, bidder.seat, :HAND_SIZE].copy()
    hands[:, HAND_SIZE - len(played) :] = played
    leanings = model.leanings(bidder, hands, picked_up=position.state.upcard_state == "taken")
    odds = {each: np.exp(leaning / VAGUENESS) for each, leaning in leanings.items()}
    likelihood: Floats = WHIMSY + odds[action] / sum(odds.values())
    return likelihood
