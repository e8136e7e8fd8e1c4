"""Endings worked out the slow way, for comparison: every layout is dealt, and every line played through the engine."""

from itertools import combinations
from statistics import fmean

from msgspec.structs import replace

from engine.games import GAMES
from engine.play import decide, legal
from engine.state import apply


def layouts(state):
    """From a state with every card known, the hands that its seat to move cannot tell from the real ones."""
    game, me = GAMES[state.game], state.turn
    others = [seat for seat in range(len(state.scores)) if seat != me and seat not in state.out]
    pool = [card for seat, hand in enumerate(state.hands) if seat != me for card in hand]
    pool += [*state.hidden, *(card for seat, card in state.discards if seat != me)]
    pool = [card for card in pool if card not in [shown for _, shown in state.shown]]
    tricks = [*(trick.plays for trick in state.taken), state.trick]

    def fits(seat, hand):
        """Put the cards that it played back, and see whether each was legal and each call true."""
        if state.upcard in hand and seat != state.dealer:
            return False
        for plays in reversed(tricks):
            for card in (card for who, card in plays if who == seat):
                hand = (*hand, card)
                if card not in game.playable(hand, None if plays[0][0] == seat else plays[0][1], state.trump):
                    return False
        if state.called and seat == state.maker:
            calling = replace(state, turn=seat, phase="call", hands=(hand,) * len(state.hands))
            return f"call {state.called}" in legal(calling)
        return True

    def deal(seats, places):
        if not seats:
            yield {me: state.hands[me]}
            return
        for chosen in combinations(places, len(state.hands[seats[0]])):
            if fits(seats[0], hand := tuple(pool[at] for at in chosen)):
                yield from (
                    {seats[0]: hand, **rest} for rest in deal(seats[1:], [at for at in places if at not in chosen])
                )

    return (tuple(hands.get(seat, ()) for seat in range(len(state.scores))) for hands in deal(others, range(len(pool))))


def points_by_card(state, hands):
    """What the seat to move gains on its rivals by each card, when all can see these hands."""
    me, sides = state.turn, GAMES[state.game].sides(state.options)

    def played_out(now):
        def liking(end):  # the last term only makes a choice between two that are level for both
            return _gain(state, end, now.turn), -_gain(state, end, me), [end.tricks[side[0]] for side in sides[::-1]]

        return now if now.turn is None else max((played_out(_after(now, each)) for each in legal(now)), key=liking)

    start = replace(state, hands=hands)
    return {action[-2:]: _gain(state, played_out(_after(start, action)), me) for action in legal(start)}


def least_gain(state, hands, card, then):
    """The worst that can come of playing `card`, and next `then` if it may be played."""

    def worst(now):
        if now.turn is None:
            return _gain(state, now, state.turn)
        actions = legal(now)
        if now.turn == state.turn and f"play {then}" in actions:
            actions = [f"play {then}"]
        return min(worst(_after(now, action)) for action in actions)

    return worst(_after(replace(state, hands=hands), f"play {card}"))


def _gain(start, end, seat):
    game, options = GAMES[start.game], start.options

    def nearer(each):
        return game.standing(options, end.scores[each]) - game.standing(options, start.scores[each])

    return round(nearer(seat) - fmean(nearer(side[0]) for side in game.sides(options) if seat not in side), 6)


def _after(state, action):
    return apply(state, decide(state, action))
