"""What the network is told about a decision: only facts that the seat to move may know.

Each fact is a few small numbers, and every combination of them has a row of weights to itself. Some facts describe the
situation, and the rest one action in it.
"""

from math import prod

from bots.sharp.kernels.bitboards import (
    BIDDING,
    CALL,
    DISCARDING,
    LEFT_BOWER,
    NOBODY,
    PACK_WITH_TRUMPS,
    PASS,
    TRUMPS,
    Array,
    Position,
    beats,
    suit_cards,
    with_trump,
)
from bots.sharp.kernels.compiling import inner
from bots.sharp.kernels.intrinsics import count, highest, lowest

_sizes: list[int] = []


def _rows(*ranges: int) -> int:
    """Set rows aside for a fact whose numbers have these ranges, and return the first."""
    _sizes.append(prod(ranges))
    return sum(_sizes[:-1])


BID_TURN, BID_KIND, BID_UPCARD = _rows(8), _rows(8, 3, 3), _rows(2, 5, 24)
BID_CARD, BID_TRUMPS, BID_SUIT, BID_SHAPE = _rows(3, 24), _rows(3, 7, 4), _rows(3, 2, 4, 7), _rows(3, 7, 4, 4)
ROLE, TRICKS, AUCTION, UPCARD = _rows(4, 2, 5), _rows(2, 2, 5, 5), _rows(8, 4), _rows(4, 3, 3)
MY_TRUMP, TRUMPS_LEFT, BOWERS, SIDE_SUIT = _rows(7, 3), _rows(8, 7), _rows(4, 4), _rows(4, 4, 4)
PLAYER, WINNING, LED, STILL_TO_PLAY = _rows(3, 2, 4, 2), _rows(3, 3, 4, 2), _rows(3, 2, 6), _rows(3, 2, 2, 2)
CARD, STANDING, AMONG_MINE, EFFECT = _rows(5, 24), _rows(2, 7, 7), _rows(5, 2, 4, 4), _rows(3, 2, 2, 2, 4)
NEIGHBOURS, LACKING, SHOWN, TURNED = _rows(2, 5, 5), _rows(2, 2, 8), _rows(2, 27), _rows(2, 4, 2)
ROWS = sum(_sizes)
MOST_FACTS = 24


@inner
def _kind(card: int) -> int:
    """The two suits of the other color are alike."""
    return card - 8 if card >= 24 else card


@inner
def _above(cards: int, card: int) -> int:
    return count(cards & suit_cards(card) & -2 << card)  # type: ignore[no-any-return]


@inner
def _below(cards: int, card: int) -> int:
    return count(cards & suit_cards(card) & (1 << card) - 1)  # type: ignore[no-any-return]


@inner
def _unseen(position: Position) -> int:
    discarded = position.discarded if position.turn == position.dealer else 0
    return PACK_WITH_TRUMPS & ~(position.gone | position.cards[position.turn] | discarded)  # type: ignore[no-any-return]


@inner
def _passes(position: Position) -> int:
    """Self-play sticks the dealer. One who may pass chooses much as the seat before does."""
    return int(position.passes if position.stick_the_dealer else min(position.passes, 6))


@inner
def _about_trick(position: Position, facts: Array, n: int) -> int:
    seat, place, unseen = position.turn, position.in_trick, _unseen(position)
    waiting = (3 if position.out == NOBODY else 2) - place
    trumped = 2 if position.led < 8 else int(position.best < 8)
    ours = position.winner == seat ^ 2
    facts[n] = WINNING + ((waiting * 3 + trumped) * 4 + min(_above(unseen, position.best), 3)) * 2 + ours
    facts[n + 1] = LED + (waiting * 2 + (position.led < 8)) * 6 + min(count(unseen & suit_cards(position.led)), 5)
    n += 2
    for step in range(1, 4):
        other = seat + step & 3
        if waiting and other != position.out:
            lacks = position.lacks[other]
            facts[n] = STILL_TO_PLAY + (step - 1) * 8 + (lacks >> position.led & 1) * 4 + (lacks & 1) * 2
            facts[n] += other == position.maker
            n += 1
            waiting -= 1
    return n


@inner
def about_situation(position: Position, facts: Array) -> int:
    """Write the facts that all the actions share, and return how many there are."""
    if position.phase == BIDDING:
        facts[0] = BID_TURN + _passes(position)
        return 1
    seat, mine, unseen = position.turn, position.cards[position.turn], _unseen(position)
    maker, dealer, alone = position.maker - seat & 3, position.dealer - seat & 3, position.out != NOBODY
    facts[0] = ROLE + (maker * 2 + alone) * 5 + (4 if position.phase == DISCARDING else position.in_trick)
    facts[1] = TRICKS + (((maker & 1) * 2 + alone) * 5 + position.tricks[seat & 1]) * 5 + position.tricks[~seat & 1]
    facts[2] = AUCTION + position.passes * 4 + dealer
    facts[3] = TRUMPS_LEFT + count(unseen & TRUMPS) * 7 + count(mine & TRUMPS)
    facts[4] = BOWERS + maker * 4 + (unseen >> LEFT_BOWER & 3)
    n = 5
    if unseen >> position.upcard & 1:
        upcard = position.upcard
        facts[n] = UPCARD + (dealer * 3 + min(_above(mine, upcard), 2)) * 3 + min(_above(unseen, upcard), 2)
        n += 1
    trumps = mine & TRUMPS
    while trumps:
        card = lowest(trumps)
        trumps &= trumps - 1
        facts[n] = MY_TRUMP + _above(unseen, card) * 3 + min(_above(mine, card), 2)
        n += 1
    for step in range(1, 4):
        suit = TRUMPS << 8 * step
        if mine & suit:
            beaten_by = min(_above(unseen, highest(mine & suit)), 3)
            facts[n] = SIDE_SUIT + (min(count(mine & suit) - 1, 3) * 4 + beaten_by) * 4 + min(count(unseen & suit), 3)
            n += 1
        other = seat + step & 3
        if other != position.out:
            spent = min(count(position.played[other] & TRUMPS), 3)
            facts[n] = PLAYER + (((step - 1) * 2 + (position.lacks[other] & 1)) * 4 + spent) * 2 + (step == maker)
            n += 1
    return _about_trick(position, facts, n) if position.in_trick else n


@inner
def _about_bid(position: Position, action: int, facts: Array) -> int:
    passes, turned = _passes(position), position.upcard >> 3
    calling = action != PASS
    trump = action - CALL >> 1 if calling else turned
    mine = with_trump(position.cards[position.turn], trump)
    upcard = lowest(with_trump(1 << position.upcard, trump))
    if calling and passes == 3:
        mine |= 1 << upcard
    purpose = 2 if calling else passes >> 2
    facts[0] = BID_KIND + (passes * 3 + calling + (action & 1)) * 3 + min(trump ^ turned, 2)
    facts[1] = BID_UPCARD + (calling * 5 + min(passes, 4)) * 24 + _kind(upcard)
    facts[2] = BID_TRUMPS + (purpose * 7 + count(mine & TRUMPS)) * 4 + (mine >> LEFT_BOWER & 3)
    suits = bosses = 0
    for side in range(1, 4):
        held = mine >> 8 * side & 0xFF
        top = highest(held) + 1
        top += top == 5 and upcard == 8 * side + 5  # a king is as good as the ace that was turned down
        facts[2 + side] = BID_SUIT + ((purpose * 2 + (side > 1)) * 4 + min(count(held), 3)) * 7 + top
        suits += held != 0
        bosses += top == 6
    facts[6] = BID_SHAPE + ((purpose * 7 + count(mine & TRUMPS)) * 4 + suits) * 4 + bosses
    n = 7
    while mine:
        facts[n] = BID_CARD + purpose * 24 + _kind(lowest(mine))
        mine &= mine - 1
        n += 1
    return n


@inner
def _about_card(position: Position, card: int, facts: Array) -> int:
    seat, mine, unseen = position.turn, position.cards[position.turn], _unseen(position)
    trump, suit, beaten_by = card < 8, suit_cards(card), _above(unseen, card)
    following = position.in_trick > 0
    takes = following and beats(card, position.best)
    use = (
        4 if position.phase == DISCARDING else 3 if takes else following + (following and not suit >> position.led & 1)
    )
    facts[0] = CARD + use * 24 + _kind(card)
    facts[1] = STANDING + (trump * 7 + beaten_by) * 7 + _below(unseen, card)
    facts[2] = AMONG_MINE + ((use * 2 + trump) * 4 + min(_above(mine, card), 3)) * 4 + min(_below(mine, card), 3)
    higher, lower = mine & suit & -2 << card, mine & suit & (1 << card) - 1
    top = min(_above(unseen, highest(higher)), 3) if higher else 4
    gap = min(_above(unseen, highest(lower)) - beaten_by, 3) if lower else 4
    facts[3] = NEIGHBOURS + (trump * 5 + top) * 5 + gap
    lacking = shown = 0
    for step in range(1, 4):
        lacking = lacking * 2 + (position.lacks[seat + step & 3] >> card & 1)
        shown = shown * 3 + min(count(position.played[seat + step & 3] & suit), 2)
    facts[4] = LACKING + (following * 2 + trump) * 8 + lacking
    facts[5] = SHOWN + trump * 27 + shown
    n = 6
    if not trump and suit >> position.upcard & 1:
        facts[n] = TURNED + (following * 4 + (position.dealer - seat & 3)) * 2 + (card < 16)
        n += 1
    if following:
        waiting = (3 if position.out == NOBODY else 2) - position.in_trick
        ours = position.winner == seat ^ 2
        # Against a card that leads the trick, what counts is how many more of the unseen cards this one would beat.
        better = _above(unseen, position.best) - beaten_by if takes and suit >> position.best & 1 else 3 * takes
        facts[n] = EFFECT + (((waiting * 2 + ours) * 2 + takes) * 2 + trump) * 4 + min(better, 3)
        n += 1
    return n


@inner
def about_action(position: Position, action: int, facts: Array) -> int:
    """Write the facts about one action, and return how many there are."""
    return _about_bid(position, action, facts) if position.phase == BIDDING else _about_card(position, action, facts)
