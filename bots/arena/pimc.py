"""The standard search bot, as a baseline: solve 50 layouts with every card open, and take the best average."""

from dataclasses import replace

import numpy as np
from numba import int64  # around a constant, it saves compiling the callee again for that one value

from bots.sharp.kernels.bitboards import (
    BIDDING,
    NOBODY,
    OVER,
    PASS,
    PLAYING,
    POSITION,
    TRUMPS,
    Array,
    Position,
    act,
    beats,
    legal,
    suit_cards,
)
from bots.sharp.kernels.compiling import inner, kernel
from bots.sharp.kernels.intrinsics import count, highest, lowest
from bots.sharp.kernels.layouts import DISCARD_PILE, HIDDEN, count_layouts, deal, possible_discards
from bots.sharp.kernels.network import Workspace, new_workspace, uniform
from bots.sharp.standard.knowledge import CARDS, Knowledge, know, number_of
from engine.actions import parse_action
from engine.view import View

LAYOUTS = 50
DEPTH = 40  # positions enough for an auction and a hand
WORST = -4


@inner
def _sure_tricks(position: Position, side: int) -> int:
    """Between tricks, a side is sure of as many as one of its hands has trumps above all of the other side's."""
    theirs = 0
    for seat in (1 - side, 3 - side):
        theirs |= 0 if seat == position.out else position.cards[seat] & TRUMPS
    above, sure = TRUMPS & -1 << highest(theirs) + 1, 0
    for seat in (side, side + 2):
        sure = max(sure, 0 if seat == position.out else count(position.cards[seat] & above))
    return int(position.tricks[side] + (sure if position.phase == PLAYING and position.in_trick == 0 else 0))


@inner
def _distinct_cards(position: Position) -> int:
    """The legal cards, less those that touch a lower one in the same hand."""
    cards = left = legal(position)
    live = 1 << position.best if position.in_trick else 0
    for seat in range(4):
        live |= 0 if seat == position.out else position.cards[seat]
    while left:
        card = lowest(left)
        left &= left - 1
        below = live & suit_cards(card) & (1 << card) - 1
        if below and position.cards[position.turn] >> highest(below) & 1:
            cards &= ~(1 << card)
    return cards


@inner
def _most_promising(position: Position, cards: int) -> int:
    best, merit = 0, -99
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if position.phase == PLAYING and position.in_trick == 0:
            promise = card & 7
        elif position.in_trick and position.winner != position.turn ^ 2 and beats(card, position.best):
            promise = 20 - (card & 7)
        else:
            promise = -(card & 7) - 8 * (card < 8)
        if promise > merit:
            best, merit = card, promise
    return best


@kernel
def makers_take(line: Array, untried: Array, root: int, wanted: int) -> bool:
    """Whether the makers can force this many tricks from `line[root]`, all cards open. Later entries are scratch."""
    makers, depth = line[root].maker & 1, root
    while True:
        position = line[depth]
        made = _sure_tricks(position, makers) >= wanted
        if made or _sure_tricks(position, 1 - makers) > 5 - wanted:
            # Back up to a player who dislikes this answer and has another card to try.
            depth -= 1
            while depth >= root and (made == (line[depth].turn & 1 == makers) or untried[depth] == 0):
                depth -= 1
            if depth < root:
                return made
        else:
            untried[depth] = _distinct_cards(position)
        card = _most_promising(line[depth], untried[depth])
        untried[depth] &= ~(1 << card)
        line[depth + 1] = line[depth]
        depth += 1
        act(line[depth], card)


@kernel
def _makers_points(line: Array, untried: Array, root: int, floor: int) -> int:
    """The makers' points or, if it is no lower, the floor."""
    march = 2 if line[root].out == NOBODY else 4
    if floor < 1 and not makers_take(line, untried, root, int64(3)):
        return max(floor, -2)
    return march if floor < march and makers_take(line, untried, root, int64(5)) else max(floor, 1)


@kernel
def open_value(line: Array, untried: Array, root: int) -> int:
    """The net points of seats 0 and 2 from `line[root]`, when all bid and play perfectly with every card open."""
    last = root
    while line[last].phase == BIDDING and legal(line[last]) >> PASS:
        line[last + 1] = line[last]
        last += 1
        act(line[last], int64(PASS))
    if line[last].maker != NOBODY:
        return _makers_points(line, untried, root, int64(WORST)) * (-1 if line[root].maker & 1 else 1)
    value = 0
    for depth in range(last, root - 1, -1):
        if line[depth].phase == OVER:
            continue
        sign, calls = -1 if line[depth].turn & 1 else 1, legal(line[depth])
        best = sign * value if calls >> PASS else WORST
        calls &= ~(1 << PASS)
        while calls:
            line[depth + 1] = line[depth]
            act(line[depth + 1], lowest(calls))
            calls &= calls - 1
            best = _makers_points(line, untried, depth + 1, best)
        value = sign * best
    return value


@kernel
def _add_layout(
    line: Array, untried: Array, now: Position, history: Array, actions: Array, totals: Array, work: Workspace
) -> None:
    """Bring the opening position `line[0]` up to now, and add each action's value in it to the totals."""
    position = line[0]
    for step in range(len(history)):
        action = history[step]
        if action == HIDDEN:
            possible = possible_discards(position, now)
            possible = possible & ~(1 << position.upcard) or possible
            for _ in range(int(uniform(work) * count(possible))):
                possible &= possible - 1
            action = lowest(possible)
        act(position, action)
    for option in range(len(actions)):
        line[1] = line[0]
        act(line[1], actions[option])
        totals[option] += open_value(line, untried, int64(1)) * (-1 if now.turn & 1 else 1)


def _keeping_upcard(known: Knowledge, view: View) -> Knowledge:
    """Take it that the dealer kept the turned card, unless their play shows otherwise."""
    assert view.upcard
    kept = known.homes & ~(1 << DISCARD_PILE)
    holds_a_card = known.room >> 3 * ((view.dealer - known.seat - 1) % 4) & 7
    is_upcard = (known.unseen == CARDS[view.upcard]) & (kept > 0) & (holds_a_card > 0)
    return replace(known, homes=np.where(is_upcard, kept, known.homes))


def choose(view: View, seed: int = 0) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    known = know(view)
    try:
        likelier = _keeping_upcard(known, view)
        ways = count_layouts(likelier.homes, likelier.room)
        known = likelier
    except ValueError:
        ways = count_layouts(known.homes, known.room)
    work, line, untried = new_workspace(known.seed(seed)), np.zeros(DEPTH, POSITION), np.zeros(DEPTH, np.int64)
    actions = np.array([number_of(parse_action(action), known.now) for action in view.legal])
    totals, position = np.zeros(len(actions), np.int64), line[0]
    for _ in range(LAYOUTS):
        line[:1] = known.start
        deal(position, known.seat, known.unseen, known.homes, known.room, ways, work)
        _add_layout(line, untried, known.now, known.history, actions, totals, work)
    # Of equal actions: a pass, a partner, a plain suit, a low card.
    thrift = [
        -(number < PASS) - (number & 1) if number >= 32 else -(number & 7) - 8 * (number < 8)
        for number in actions.tolist()
    ]
    return max(zip(totals.tolist(), thrift, view.legal, strict=True))[2]
