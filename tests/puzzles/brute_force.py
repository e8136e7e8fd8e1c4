"""What a proof claims, checked the slow way: every layout, every line, through the engine. No bot's code is used."""

from itertools import combinations

from msgspec.structs import replace

from engine.cards import pack_of, suit_of
from engine.play import decide, legal
from engine.state import apply
from engine.visibility import view_of


def layouts(state):
    """The hands that fit, worked out from the view of the seat whose turn it is."""
    view = view_of(state, state.turn)
    tricks = [plays for plays in (*(trick.plays for trick in view.taken), view.trick) if plays]
    seen = {*view.hand, *(text[-2:] for _, text in view.history if text.startswith(("play ", "discard ")))}

    def may_hold(seat, card):
        led = suit_of(card, view.trump)
        asked = [dict(plays) for plays in tricks if suit_of(plays[0][1], view.trump) == led]
        followed = all(suit_of(plays[seat], view.trump) == led for plays in asked if seat in plays)
        return followed and (card != view.upcard or (seat == view.dealer and view.upcard_state == "taken"))

    def dealt(seat, pool):
        if seat == 4:
            yield ()
        elif seat == view.seat or seat in view.out:
            yield from ((view.hand if seat == view.seat else (), *rest) for rest in dealt(seat + 1, pool))
        else:
            for hand in combinations([card for card in pool if may_hold(seat, card)], view.held[seat]):
                yield from ((hand, *rest) for rest in dealt(seat + 1, [card for card in pool if card not in hand]))

    return dealt(0, [card for card in pack_of(24) if card not in seen])


def net(state, seat):
    return state.last_hand.points[seat] - state.last_hand.points[(seat + 1) % 4]


def with_open_cards(state, action, seat):
    state = apply(state, decide(state, action))
    if state.turn is None:
        return net(state, seat)
    best = max if state.turn % 2 == seat % 2 else min
    return best(with_open_cards(state, each, seat) for each in legal(state))


def at_worst(state, action, seat, then):
    """The seat looks at nothing: it plays `then` if it may, and otherwise any card. So does everyone else."""
    state = apply(state, decide(state, action))
    if state.turn is None:
        return net(state, seat)
    actions = [f"play {then}"] if state.turn == seat and f"play {then}" in legal(state) else legal(state)
    return min(at_worst(state, each, seat, then) for each in actions)


def gains(state, card, then, among):
    """For each other card, layout by layout: what `card` is sure of, less the most that the other can win."""
    found = {action[-2:]: [] for action in legal(state) if action != f"play {card}"}
    for hands in among:
        laid = replace(state, hands=hands)
        sure = at_worst(laid, f"play {card}", state.turn, then)
        for other, each in found.items():
            each.append(sure - with_open_cards(laid, f"play {other}", state.turn))
    return found
