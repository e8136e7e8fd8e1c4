"""Solving a hand of standard Euchre exactly, with every card face up."""

from typing import Any, TypeAlias

import numpy as np
from numba import int64  # around a constant, it saves compiling the callee again for that one value

from bots.sharp.kernels.bitboards import (
    BIDDING,
    DISCARDING,
    NOBODY,
    OVER,
    PASS,
    POSITION,
    TRUMPS,
    Array,
    Position,
    act,
    legal,
    seat_after,
    suit_cards,
)
from bots.sharp.kernels.compiling import inner, kernel
from bots.sharp.kernels.intrinsics import count, highest, lowest

WORST = -4
BELOW_THE_TOP = 0x7F7F7F7F
# Before one card is played. It is far smaller than a position, and the search spends its time copying these.
MOMENT = np.dtype(
    [(name, np.int64) for name in ("live", "untried")]  # masks: the cards still held, and the choices left here
    + [(name, np.int64) for name in ("turn", "in_trick", "led", "best", "winner")]
    + [("tricks", np.int64, (2,))]
)
Moment: TypeAlias = Any  # a record of MOMENT


def new_scratch() -> tuple[Array, Array]:
    """Positions enough for an auction and a discard, and moments enough for five tricks."""
    return np.zeros(13, POSITION), np.zeros(21, MOMENT)


@inner
def _distinct(cards: int, live: int) -> int:
    """Less those that touch a lower one. The sum carries each card up through the dead ones to the next that lives."""
    return cards & ~((~live & BELOW_THE_TOP) + ((cards & BELOW_THE_TOP) << 1))


@inner
def _sure_tricks(position: Position, now: Moment, side: int) -> int:
    """Between tricks, a side is sure of as many as one of its hands has trumps above all of the other side's."""
    hands, trumps = position.cards, now.live & TRUMPS
    above = trumps & -1 << highest((hands[1 - side] | hands[3 - side]) & trumps) + 1
    return int(now.tricks[side] + max(count(hands[side] & above), count(hands[side + 2] & above)))


@inner
def _power(cards: int, led: int) -> int:
    """How high these cards can go in a trick: a trump is above the suit led, and that is above the rest."""
    following = cards & suit_cards(led)
    if following and led >= 8:
        return int(8 + (highest(following) & 7))
    return int(16 + highest(cards & TRUMPS)) if cards & TRUMPS else 0


@inner
def _most_promising(position: Position, now: Moment) -> int:
    """First the cheapest card with which its side can hold the trick."""
    best, merit, cards = 0, -99, now.untried
    if cards & cards - 1 == 0:
        return int(lowest(cards))
    left = position.cards[now.turn + 1 & 3] & now.live if now.in_trick < 3 else 0
    partner = position.cards[now.turn ^ 2] & now.live if now.in_trick < 2 else 0
    right = position.cards[now.turn + 3 & 3] & now.live if now.in_trick < 1 else 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        led = now.led if now.in_trick else card
        own, on_table = _power(1 << card, led), _power(1 << now.best, led) if now.in_trick else 0
        friendly = now.winner == now.turn ^ 2
        ours = max(own, _power(partner, led), on_table * friendly)
        theirs = max(_power(left, led), _power(right, led), on_table * (not friendly))
        if now.in_trick:
            promise = 32 * (ours > theirs) - (card & 7) - 8 * (card < 8)
        else:
            promise = 32 * (ours > theirs) + 16 * (own > theirs) + (card & 7)
        if promise > merit:
            best, merit = card, promise
    return best


@inner
def _play(now: Moment, card: int, out: int) -> None:
    now.live &= ~(1 << card)
    if now.in_trick == 0:
        now.led = card
    if now.in_trick == 0 or _power(1 << card, now.led) > _power(1 << now.best, now.led):
        now.best, now.winner = card, now.turn
    now.in_trick += 1
    now.turn = seat_after(now.turn, out)
    if now.in_trick == (4 if out == NOBODY else 3):
        now.in_trick, now.turn = 0, now.winner
        now.tricks[now.winner & 1] += 1


@kernel
def _search(position: Position, moments: Array, wanted: int) -> bool:
    makers, depth, now = position.maker & 1, 0, moments[0]
    now.turn, now.in_trick, now.led = position.turn, position.in_trick, position.led
    now.best, now.winner, now.live = position.best, position.winner, 0
    for seat in range(4):
        now.live |= 0 if seat == position.out else position.cards[seat]
        now.tricks[seat & 1] = position.tricks[seat & 1]
    while True:
        now = moments[depth]
        made = now.in_trick == 0 and _sure_tricks(position, now, makers) >= wanted
        if made or (now.in_trick == 0 and _sure_tricks(position, now, 1 - makers) > 5 - wanted):
            # Back up to a player who dislikes this answer and has another card to try.
            depth -= 1
            while depth >= 0 and (made == (moments[depth].turn & 1 == makers) or moments[depth].untried == 0):
                depth -= 1
            if depth < 0:
                return made
            now = moments[depth]
        else:
            hand = position.cards[now.turn] & now.live
            following = hand & suit_cards(now.led) if now.in_trick else 0
            now.untried = _distinct(following or hand, now.live | (now.in_trick > 0) << now.best)
        card = _most_promising(position, now)
        now.untried &= ~(1 << card)
        moments[depth + 1] = now
        depth += 1
        _play(moments[depth], card, position.out)


@kernel
def _makers_take(line: Array, moments: Array, root: int, wanted: int) -> bool:
    """Whether the makers can force this many tricks from `line[root]`. Later entries are scratch."""
    if line[root].phase != DISCARDING:
        return _search(line[root], moments, wanted)
    helping, discards = bool((line[root].dealer ^ line[root].maker) & 1 == 0), legal(line[root])
    while discards:
        line[root + 1] = line[root]
        card = lowest(discards & ~TRUMPS or discards)
        act(line[root + 1], card)
        discards &= ~(1 << card)
        if _search(line[root + 1], moments, wanted) == helping:
            return helping
    return not helping


@kernel
def _makers_points(line: Array, moments: Array, root: int, floor: int) -> int:
    """The makers' points or, if it is no lower, the floor."""
    march = 2 if line[root].out == NOBODY else 4
    if floor < 1 and not _makers_take(line, moments, root, int64(3)):
        return max(floor, -2)
    return march if floor < march and _makers_take(line, moments, root, int64(5)) else max(floor, 1)


@kernel
def open_value(line: Array, moments: Array, root: int) -> int:
    """The net points of seats 0 and 2 from `line[root]`, when all bid and play perfectly with every card open."""
    last = root
    while line[last].phase == BIDDING and legal(line[last]) >> PASS:
        line[last + 1] = line[last]
        last += 1
        act(line[last], int64(PASS))
    if line[last].maker != NOBODY:
        return _makers_points(line, moments, root, int64(WORST)) * (-1 if line[root].maker & 1 else 1)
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
            best = _makers_points(line, moments, depth + 1, best)
        value = sign * best
    return value
