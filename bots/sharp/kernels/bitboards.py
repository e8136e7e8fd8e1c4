"""One hand of four-handed Euchre on bitboards.

A card is `8 * suit + rank` and a set of cards is a mask. Suits of one color differ in their last bit. Once trump is
made every card is renamed so that suit 0 is trump, with the bowers on top, and suit 1 is its color's other suit.
An action is a card, a call or a pass, so the legal ones are a mask too.
"""

from typing import Any, TypeAlias

import numpy as np

from bots.sharp.kernels.compiling import inner, kernel
from bots.sharp.kernels.intrinsics import lowest

PACK = 0x3F3F3F3F
TRUMPS = 0xFF
JACK, LEFT_BOWER, RIGHT_BOWER = 2, 6, 7
PACK_WITH_TRUMPS = PACK & ~(0x101 << JACK) | 1 << LEFT_BOWER | 1 << RIGHT_BOWER
CALL = 32  # plus twice the suit, plus one if alone
PASS = 40
BIDDING, DISCARDING, PLAYING, OVER = range(4)
NOBODY = -1

POSITION = np.dtype(
    [(name, np.int64, (4,)) for name in ("cards", "played", "lacks")]  # by seat; it has shown that it `lacks` these
    + [("tricks", np.int64, (2,))]  # by side
    + [(name, np.int64) for name in ("phase", "turn", "dealer", "upcard", "passes", "trump", "maker", "out")]
    + [(name, np.int64) for name in ("discarded", "gone")]  # masks; `gone` is what all know to be out of play
    + [(name, np.int64) for name in ("in_trick", "led", "best", "winner")]
    + [(name, np.int64) for name in ("stick_the_dealer", "canadian_loner", "loners_left_leads")]
)
Position: TypeAlias = Any  # a record of POSITION
Array: TypeAlias = np.ndarray[Any, Any]


@inner
def suit_cards(card: int) -> int:
    return 0xFF << (card & 24)


@kernel
def with_trump(cards: int, trump: int) -> int:
    """Rename cards for play with this suit as trump."""
    if trump & 1:
        cards = (cards & 0x00FF00FF) << 8 | cards >> 8 & 0x00FF00FF
    if trump & 2:
        cards = (cards & 0xFFFF) << 16 | cards >> 16
    return cards & PACK_WITH_TRUMPS | (cards >> JACK & 1) << RIGHT_BOWER | (cards >> 8 + JACK & 1) << LEFT_BOWER


@inner
def beats(card: int, best: int) -> bool:
    return card > best if card >> 3 == best >> 3 else card < 8


@inner
def seat_after(seat: int, out: int) -> int:
    seat = seat + 1 & 3
    return seat + 1 & 3 if seat == out else seat


@kernel
def legal(position: Position) -> int:
    if position.phase != BIDDING:
        cards: int = position.cards[position.turn]
        following: int = cards & suit_cards(position.led) if position.in_trick else 0
        return following or cards
    ordering: int = 3 << CALL + 2 * (position.upcard >> 3)
    if position.passes >= 4:
        stuck = position.passes == 7 and position.stick_the_dealer
        return 0xFF << CALL ^ ordering | (0 if stuck else 1 << PASS)
    if position.passes == 1 and position.canadian_loner:
        ordering &= ordering - 1
    return ordering | 1 << PASS


@inner
def _start_play(position: Position) -> None:
    position.phase = PLAYING
    after_loner = position.out != NOBODY and position.loners_left_leads
    position.turn = seat_after(position.maker if after_loner else position.dealer, position.out)


@inner
def _call(position: Position, action: int) -> None:
    position.trump = action - CALL >> 1
    position.maker = position.turn
    position.out = position.turn ^ 2 if action & 1 else NOBODY
    for seat in range(4):
        position.cards[seat] = with_trump(position.cards[seat], position.trump)
    upcard = with_trump(1 << position.upcard, position.trump)
    position.upcard = lowest(upcard)
    if position.passes < 4 and position.dealer != position.out:
        position.cards[position.dealer] |= upcard
        position.phase = DISCARDING
        position.turn = position.dealer
    else:
        position.gone = upcard
        _start_play(position)


@inner
def _play(position: Position, card: int) -> None:
    seat = position.turn
    position.cards[seat] &= ~(1 << card)
    position.played[seat] |= 1 << card
    position.gone |= 1 << card
    if position.in_trick == 0:
        position.led = card
    elif card >> 3 != position.led >> 3:
        position.lacks[seat] |= suit_cards(position.led)
    if position.in_trick == 0 or beats(card, position.best):
        position.best = card
        position.winner = seat
    position.in_trick += 1
    position.turn = seat_after(seat, position.out)
    if position.in_trick == (4 if position.out == NOBODY else 3):
        position.in_trick = 0
        position.turn = position.winner
        position.tricks[position.winner & 1] += 1
        if position.tricks[0] + position.tricks[1] == 5:
            position.phase = OVER


@kernel
def act(position: Position, action: int) -> None:
    if position.phase == PLAYING:
        _play(position, action)
    elif position.phase == DISCARDING:
        position.discarded = 1 << action
        position.cards[position.dealer] &= ~position.discarded
        _start_play(position)
    elif action != PASS:
        _call(position, action)
    else:
        position.passes += 1
        position.turn = position.turn + 1 & 3
        if position.passes == 8:
            position.phase = OVER


@inner
def settled(position: Position) -> bool:
    """Whether the rest of the hand cannot change its score."""
    makers, defenders = position.tricks[position.maker & 1], position.tricks[~position.maker & 1]
    return bool(position.phase == OVER or defenders >= 3 or (makers >= 3 and defenders > 0))


@kernel
def points(position: Position, seat: int) -> int:
    """What a settled hand gives this seat's side, less what it gives the other."""
    if position.maker == NOBODY:
        return 0
    lost = position.tricks[~position.maker & 1]
    for_makers = -2 if lost >= 3 else 1 if lost else 2 if position.out == NOBODY else 4
    return -for_makers if (seat ^ position.maker) & 1 else for_makers
