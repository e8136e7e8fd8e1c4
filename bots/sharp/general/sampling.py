"""Dealing the unseen cards in ways that fit what the view shows, and favoring those that fit the bidding."""

from math import comb

import numpy as np
from msgspec.structs import replace

from bots.normal.bidding import safest
from bots.position import Position, able_to_call
from bots.sharp.general import bidders
from bots.sharp.general.listening import fit_to_auction
from bots.sharp.general.numbering import Flags, Floats, Numbering
from bots.sharp.kernels.rules_of_thumb import BASE, NONE, Ints
from engine.actions import Action, parse_action
from engine.known_state import known_state
from engine.play import decide
from engine.state import State, apply
from engine.view import View

Bids = list[tuple[State, Action]]

DEALT_PER_KEPT = 3
MATCHED = 20  # deals that are built to fit, when none that was drawn does
VAGUENESS = 0.17  # in count: how loosely others are thought to keep to Normal's thresholds
WHIMSY = 0.02  # the chance allowed to any bid, since people are not the model
WAYS = np.array([[comb(cards, wanted) for wanted in range(BASE)] for cards in range(NONE + 1)], dtype=float)


def sample(view: View, position: Position, count: int, random: np.random.Generator) -> tuple[Ints, Ints]:
    """Hands as [layout, seat, place], and how many of the `count` draws fell on each layout.

    After the last seat's hand come some of the cards that nobody holds.
    """
    bids, numbering = _bids_by_others(view), Numbering(position)
    known, in_auction = _known_cards(position, bids), bool(position.bids or position.winning_bid)
    layouts, weights = _deal(position, numbering, known, count * DEALT_PER_KEPT, random)
    for before, action in [] if in_auction else bids:
        weights *= _likelihood(position, before, action, layouts)
    if not weights.any():  # only a view that no game could lead to
        weights += 1
    drawn = np.searchsorted(weights.cumsum(), (np.arange(count) + 0.5) * weights.sum() / count)
    if in_auction:
        layouts = layouts[drawn]
        fit_to_auction(position, bids, layouts, [numbering.among(numbering.unseen, card) for card in known], random)
        return layouts, np.ones(count, dtype=np.int64)
    kept, draws = np.unique(drawn, return_counts=True)
    return layouts[kept], draws


def _bids_by_others(view: View) -> Bids:
    """Each thing that another seat said before play, with the state in which it was said."""
    state, said = known_state(replace(view, history=(), hand=())), []
    for step, (seat, text) in enumerate(view.history):
        action = parse_action(text)
        if action.verb == "play":
            break
        if seat != view.seat and action.audience == "everyone" and action.verb not in ("keep", "swap"):
            said.append((able_to_call(state), action))
        if action.verb == "pass":
            state = apply(state, decide(state, text))
        else:
            state = known_state(replace(view, history=view.history[: step + 1], hand=()))
    return said


def _dealers_upcard(position: Position) -> str | None:
    """The turned card, if another seat took it and has not played it. It is in their hand, or was their discard."""
    state = position.state
    if state.upcard and state.upcard_state == "taken" and state.dealer != position.seat:
        return None if position.has_played(state.dealer, state.upcard) else state.upcard
    return None


def _known_cards(position: Position, bids: Bids) -> dict[str, int]:
    """The unseen cards whose holders are known."""
    state, known = position.state, {}
    for before, action in bids:
        if action.verb == "call" and before.turn is not None:
            order = bidders.calling_order(state.game, state.options, position.trump, before.phase)
            known = dict.fromkeys(order[: order.index(action.card)], before.turn)
    for seat, text in state.history:
        if seat == position.seat and (gift := parse_action(text)).verb == "give" and state.maker is not None:
            known[gift.card] = state.maker
    dealer_has_room = len(state.hands[state.dealer]) > sum(
        seat == state.dealer and card in position.unseen for card, seat in known.items()
    )
    upcard = _dealers_upcard(position)
    discarded = upcard == state.called and state.maker == state.dealer
    if upcard and dealer_has_room and not discarded and position.trump not in position.voids[state.dealer]:
        known.setdefault(upcard, state.dealer)
    return {card: seat for card, seat in known.items() if card in position.unseen}


def _deal(
    position: Position, numbering: Numbering, known: dict[str, int], count: int, random: np.random.Generator
) -> tuple[Ints, Floats]:
    """Seat by seat, from the cards that each could hold. The weights make every whole deal equally likely."""
    upcard = _dealers_upcard(position)
    placed = {card: numbering.among(numbering.unseen, card) for card in (*known, upcard) if card}
    pool = np.array([number for number in numbering.unseen if number not in placed.values()], dtype=np.int64)
    layouts = np.full((count, len(position.seats) + 1, max(position.hand_size, len(position.hand))), NONE)
    layouts[:, position.seat, : len(position.hand)] = numbering.hand
    free, weights, rows = np.ones((count, len(pool)), dtype=bool), np.ones(count), np.arange(count)[:, None]
    others = [seat for seat in position.seats if seat != position.seat]
    places: list[tuple[int, int, Flags]] = []  # to be filled: the seat, its place, and the cards that could go there
    for seat in sorted(others, key=lambda seat: -len(position.voids[seat])):
        held = [placed[card] for card, holder in known.items() if holder == seat]
        wanted = len(position.state.hands[seat]) - len(held)
        could_hold = np.array([_could_hold(position, seat, position.pack[number]) for number in pool], dtype=bool)
        weights *= WAYS[(free & could_hold).sum(1), wanted]
        drawn = _draw(free & could_hold, wanted, random)
        free[rows, drawn] = False
        layouts[:, seat, :wanted], layouts[:, seat, wanted : wanted + len(held)] = pool[drawn], held
        places += [(seat, place, could_hold) for place in range(wanted)]
    if not weights.any():  # so few deals fit that chance found none
        for row in range(min(count, MATCHED)):
            if holders := _matching([could_hold for _, _, could_hold in places], random):
                weights[row], free[row] = 1, True
                for card, at in holders.items():
                    layouts[row, places[at][0], places[at][1]], free[row, card] = pool[card], False
    if swap := position.option("swap"):
        layouts[:, -1, : len(swap.cards)] = pool[_draw(free, len(swap.cards), random)]
    elif position.winning_bid and (discarded := len(pool) - len(places)):
        layouts[:, -1, :discarded] = pool[_draw(free, discarded, random)]
    return layouts, weights


def _matching(allowed: list[Flags], random: np.random.Generator) -> dict[int, int] | None:
    """A card for every place, as the place that each card goes to. A card that is wanted elsewhere is moved on."""
    choices, holders = [random.permutation(np.flatnonzero(cards)).tolist() for cards in allowed], dict[int, int]()

    def fill(place: int, tried: set[int]) -> bool:
        for card in choices[place]:
            if card not in tried:
                tried.add(card)
                if card not in holders or fill(holders[card], tried):
                    holders[card] = place
                    return True
        return False

    return holders if all(fill(place, set()) for place in range(len(allowed))) else None


def _could_hold(position: Position, seat: int, card: str) -> bool:
    is_own_call = card == position.state.called and seat == position.state.maker
    return position.suit(card) not in position.voids[seat] and not is_own_call


def _draw(allowed: Flags, wanted: int, random: np.random.Generator) -> Ints:
    return np.argsort(random.random(allowed.shape, dtype=np.float32) - allowed, axis=1)[:, :wanted]


def _likelihood(position: Position, before: State, action: Action, layouts: Ints) -> Floats | float:
    """How likely each layout's hand was to say this."""
    bidder, size = Position(before), position.hand_size
    if action.verb == "call":
        action = safest(bidder)  # which card it names depends on the hand
    played = [card for plays in position.tricks_so_far for seat, card in plays if seat == bidder.seat]
    hands = layouts[:, bidder.seat, :size].copy()
    hands[:, size - len(played) :] = [position.pack.index(card) for card in played]
    leanings = bidders.leanings(bidder, hands, picked_up=position.state.upcard_state == "taken")
    if len(leanings) == 1 or action not in leanings:
        return 1.0
    odds = {each: np.exp(leaning / VAGUENESS) for each, leaning in leanings.items()}
    likelihood: Floats = WHIMSY + odds[action] / sum(odds.values())
    return likelihood
