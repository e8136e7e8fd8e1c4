"""Play-outs of any game. Every seat plays by rules of thumb, from its own cards and those already seen.

A card is its place in the pack, so two copies have two numbers. A set of cards or seats is a bit mask.
"""

import numpy as np
from numpy.typing import NDArray

from bots.sharp.kernels.compiling import inner, kernel

Ints = NDArray[np.int64]

NONE = 62  # the number of an empty place in a hand, and so the most cards that a pack may have
RANK, SUIT, ABOVE = range(3)  # the rows of a ranking: each card's rank, the cards of its suit, and those that beat it
TRUMP_RANK = 20  # trumps rank from here up
BASE = 16  # an outcome's digits: each seat's tricks, and then the partner's seat plus one
PARTNER_DIGIT = BASE**6


@inner
def _use(ranking: Ints, card: int, held: int, unseen: int, trumps: int) -> int:
    """How much a card is worth keeping."""
    rank: int = ranking[RANK, card]
    if rank >= TRUMP_RANK:
        return 200 + rank
    higher = ranking[ABOVE, card] & unseen
    use = 100 if higher == 0 else 30 if higher & (higher - 1) == 0 else 12
    return use + rank - (12 if held & ranking[SUIT, card] == 1 << card and held & trumps else 0)


@inner
def _lead(ranking: Ints, card: int, held: int, unseen: int, trumps: int, making: bool, helping: bool) -> int:
    """How good a lead this card is, or 0 for no better than any."""
    rank: int = ranking[RANK, card]
    master = ranking[ABOVE, card] & unseen == 0
    if rank < TRUMP_RANK:
        return 500 + rank if master else 0
    others, plain = held & trumps & ~(1 << card), held & ~trumps
    long = others & (others - 1) != 0
    if master and (plain & (plain - 1) == 0 or (unseen & trumps != 0 and (long or (making and others != 0)))):
        return 700 + rank
    if helping and unseen & trumps:
        return 600 + rank
    return 600 - rank if making and long and unseen & trumps else 0


@inner
def _follow(ranking: Ints, card: int, lead: int, unseen: int, last: bool, friend_behind: bool) -> int:
    """How good it is to take the lead with this card, or 0 for no better than throwing away."""
    rank: int = ranking[RANK, card]
    if last or ranking[SUIT, card] != ranking[SUIT, lead]:
        return 500 - rank
    if ranking[ABOVE, card] & unseen == 0:
        return 700 - rank
    if rank >= TRUMP_RANK:
        return 0 if friend_behind else 500 - rank
    return 500 + rank


@kernel
def play_out(
    layouts: Ints,  # [layout, seat, place]; used up
    called: Ints,  # by layout: the called card, or NONE
    ranking: Ints,
    friends: Ints,  # by seat, as far as all know
    tricks: Ints,  # by seat, so far
    trick: Ints,  # the cards in the current trick
    live: int,  # the cards that nobody knows to be gone
    hand_size: int,
    leader: int,
    maker: int,
    playing: int,  # the seats that are not sitting out
    ducking: int,  # the seats that would rather lose tricks
    must_trump: bool,  # whether a seat that cannot follow suit has to trump
    first: int,  # the next card to be played, or NONE to leave it to the rules of thumb
    outcomes: Ints,
) -> None:
    seats, places = layouts.shape[1], layouts.shape[2]
    trumps = ranking[SUIT, NONE]
    for layout in range(len(layouts)):
        hands, left, head, partner, outcome, taken = layouts[layout], live, leader, -1, 0, 0
        for seat in range(seats):
            outcome += tricks[seat] * BASE**seat
            taken += tricks[seat]
            for place in range(places):
                if hands[seat, place] == called[layout] != NONE:
                    partner = seat
        forced, drawn, known = first, taken > 0, len(trick)
        for _ in range(taken, hand_size):
            lead, best, winner, waiting, played = NONE, NONE, head, playing, 0
            for turn in range(seats):
                seat = (head + turn) % seats
                if not playing >> seat & 1:
                    continue
                waiting &= ~(1 << seat)
                side = friends[seat]
                if partner >= 0 and (seat == partner or (seat == maker and not left >> called[layout] & 1)):
                    side |= 1 << partner | 1 << maker
                card = NONE
                if played < known:
                    card = trick[played]
                else:
                    held = 0
                    for place in range(places):
                        held |= 1 << hands[seat, place]
                    held &= ~(1 << NONE)
                    unseen, last = left & ~held, waiting & ~side == 0
                    allowed = held & ranking[SUIT, lead] if played and held & ranking[SUIT, lead] else held
                    if must_trump and played and not held & ranking[SUIT, lead] and held & trumps:
                        allowed = held & trumps
                    if forced != NONE:
                        allowed, forced = 1 << forced, NONE
                    making = maker >= 0 and side >> maker & 1 == 1
                    safe = last or ranking[ABOVE, best] & unseen == 0 or ranking[RANK, best] >= TRUMP_RANK
                    leave_it = played > 0 and side >> winner & 1 == 1 and safe
                    top, chosen = -1000, 0
                    for place in range(places):
                        each = hands[seat, place]
                        if not allowed >> each & 1:
                            continue
                        wins = played == 0 or (ranking[ABOVE, best] >> each & 1 == 1)
                        if played and ranking[RANK, each] >= TRUMP_RANK > ranking[RANK, best]:
                            wins = True
                        merit = 0
                        if ducking >> seat & 1:
                            merit = -ranking[RANK, each] if wins else ranking[RANK, each]
                        elif played == 0:
                            helping = making and seat != maker and not drawn
                            merit = _lead(ranking, each, held, unseen, trumps, making, helping)
                        elif wins and not leave_it:
                            merit = _follow(ranking, each, lead, unseen, last, waiting & side != 0)
                        if merit == 0:
                            merit = -_use(ranking, each, held, unseen, trumps)
                        if merit > top:
                            top, chosen = merit, place
                    card = hands[seat, chosen]
                    hands[seat, chosen] = NONE
                left &= ~(1 << card)
                if played == 0:
                    lead, best, drawn = card, card, drawn or ranking[RANK, card] >= TRUMP_RANK
                elif ranking[ABOVE, best] >> card & 1 or ranking[RANK, card] >= TRUMP_RANK > ranking[RANK, best]:
                    best, winner = card, seat
                played += 1
            outcome += BASE**winner
            head, known = winner, 0
        outcomes[layout] = outcome + (partner + 1) * PARTNER_DIGIT
