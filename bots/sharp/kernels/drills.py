"""The two ways in which the network is trained, a batch of deals at a time.

Each deals from the position `line[-1]` and adds to the gradient of one style.
"""

from numba import int64

from bots.sharp.kernels.bitboards import (
    BIDDING,
    PACK,
    PACK_WITH_TRUMPS,
    PASS,
    Array,
    Position,
    act,
    legal,
    points,
    settled,
)
from bots.sharp.kernels.compiling import inner, kernel
from bots.sharp.kernels.intrinsics import count, lowest
from bots.sharp.kernels.learning import consider, learn
from bots.sharp.kernels.network import (
    COUNTER,
    COUNTERS,
    OWN,
    Workspace,
    choice,
    draw,
    play_out,
    soften,
    uniform,
    value_actions,
)
from bots.sharp.kernels.open_cards import open_value

BATCH = 256
LONGEST_HAND = 30
TRADES = 40


@inner
def _take_card(cards: int, work: Workspace) -> int:
    for _ in range(int(uniform(work) * count(cards))):
        cards &= cards - 1
    return cards & -cards


@kernel
def _deal(position: Position, work: Workspace) -> None:
    pack = PACK
    for dealt in range(20):
        card = _take_card(pack, work)
        position.cards[dealt & 3] |= card
        pack ^= card
    position.upcard = lowest(_take_card(pack, work))


@inner
def _holder(position: Position, card: int) -> int:
    for seat in range(4):
        if position.cards[seat] & card:
            return seat
    return -1


@kernel
def mix_up(position: Position, work: Workspace) -> None:
    """Trade the cards that the seat to move cannot see, so that they say nothing of how anyone bid or played."""
    seen = position.gone | position.cards[position.turn] | 1 << position.upcard
    unseen = PACK_WITH_TRUMPS & ~seen & ~(position.discarded if position.turn == position.dealer else 0)
    for _ in range(TRADES):
        card, other = _take_card(unseen, work), _take_card(unseen, work)
        one, two = _holder(position, card), _holder(position, other)
        if one == two or (one >= 0 and position.lacks[one] & other) or (two >= 0 and position.lacks[two] & card):
            continue
        for seat in (one, two):
            if seat >= 0:
                position.cards[seat] ^= card | other


@inner
def _for_mover(position: Position, points_of_seat_0: int) -> int:
    return -points_of_seat_0 if position.turn & 1 else points_of_seat_0


@kernel
def study(
    line: Array, steps: Array, weights: Array, gradient: Array, work: Workspace, open_line: Array, moments: Array
) -> None:
    """Teach the counter what each action is worth with the cards face up, in any layout that fits."""
    work.styles[0] = work.styles[1] = COUNTER
    step = steps[0]
    for _ in range(BATCH):
        line[0] = line[-1]
        _deal(line[0], work)
        for passes in range(7):
            line[passes + 1] = line[passes]
            act(line[passes + 1], int64(PASS))
        after_pass = 0  # walking back through the auction, to seat 0
        for passes in range(7, -1, -1):
            position, best = line[passes], -4
            consider(position, step, weights, work)
            for option in range(step.n):
                outcome = after_pass
                if step.actions[option] != PASS:
                    open_line[0] = position
                    act(open_line[0], step.actions[option])
                    outcome = open_value(open_line, moments, int64(0))
                step.errors[option] -= _for_mover(position, outcome)
                best = max(best, _for_mover(position, outcome))
            after_pass = _for_mover(position, best)
            learn(position, step, weights[COUNTER], gradient, work)
        position = line[0]
        while not settled(position):
            consider(position, step, weights, work)
            if position.phase != BIDDING and step.n > 1:
                line[1] = position
                mix_up(line[1], work)
                for option in range(step.n):
                    open_line[0] = line[1]
                    act(open_line[0], step.actions[option])
                    step.errors[option] -= _for_mover(position, open_value(open_line, moments, int64(0)))
                learn(position, step, weights[COUNTER], gradient, work)
            soften(work, step.n, 0.2 if position.phase == BIDDING else 0.03, 0.02)
            act(position, step.actions[draw(work, step.n)])


@kernel
def practice(line: Array, steps: Array, weights: Array, gradient: Array, work: Workspace, temperature: float) -> None:
    """Let Sharp's own style play, straying now and then, and play every other action out too.

    In a share of the deals, one side is a pair of counters.
    """
    for _ in range(BATCH):
        work.styles[0] = work.styles[1] = OWN
        if uniform(work) < COUNTERS:
            work.styles[int(2 * uniform(work))] = COUNTER
        line[0] = line[-1]
        position, depth = line[0], 0
        _deal(position, work)
        while not settled(position):
            actions, bidding = legal(position), position.phase == BIDDING
            if work.styles[position.turn & 1] == COUNTER or count(actions) == 1:
                act(position, work.actions[choice(position, work, value_actions(position, weights, work))])
                continue
            step = steps[depth]
            consider(position, step, weights, work)
            soften(work, step.n, temperature * (3 if bidding else 1), 0.005 if bidding else 0.02)
            step.favorite, step.taken = choice(position, work, step.n), draw(work, step.n)
            depth += 1
            line[depth] = position
            position = line[depth]
            act(position, step.actions[step.taken])
        # Walking back, `result` is what seat 0 gets if nobody strays from here on.
        result = points(position, line[-1].turn)
        for at in range(depth - 1, -1, -1):
            step, after_taken = steps[at], result
            for option in range(step.n):
                outcome = after_taken
                if option != step.taken:
                    line[-2] = line[at]
                    act(line[-2], step.actions[option])
                    play_out(line[-2], weights, work)
                    outcome = points(line[-2], line[-1].turn)
                if option == step.favorite:
                    result = outcome
                step.errors[option] -= _for_mover(line[at], outcome)
            learn(line[at], step, weights[OWN], gradient, work)
