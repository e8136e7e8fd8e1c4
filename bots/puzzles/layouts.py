"""Other ways in which the cards could lie, which look just the same from the seat whose turn it is."""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from msgspec.structs import replace

from bots.hand_strength import without
from bots.position import Position
from bots.puzzles import Layout
from engine.actions import parse_action
from engine.state import State
from engine.visibility import view_of


def relaid(state: State, layout: Layout | None) -> State:
    """Another seat's discard lies with the hidden cards."""
    if layout is None:
        return state
    own = tuple(each for each in state.discards if each[0] == state.turn)
    return replace(state, hands=layout.hands, hidden=layout.hidden, discards=own)


def with_hands(state: State, hands: Sequence[Sequence[str]]) -> Layout:
    """The seats in play hold these. What is left over fills the hands of those sitting out, and then lies hidden."""
    spare = without([*chain(*state.hands), *_face_down(state)], *chain(*hands))
    filled = []
    for seat, hand in enumerate(hands):
        size = len(state.hands[seat]) - len(hand)
        filled.append((*hand, *spare[:size]))
        del spare[:size]
    return Layout(tuple(filled), tuple(spare))


def nearby(state: State, chance: Random, count: int) -> Iterator[Layout]:
    """The real deal with a few unseen cards exchanged: one pair at first, and later more."""
    position = Position(state)
    history = view_of(state, position.seat).history
    placed = {state.upcard, state.called, *(card for _, text in history for card in parse_action(text).cards)}
    real, voids = [*state.hands, _face_down(state)], [*position.voids, set()]
    places = [
        (pile, at)
        for pile, cards in enumerate(real)
        for at, card in enumerate(cards)
        if pile != position.seat and card not in placed
    ]
    for number in range(count if len(places) > 1 else 0):
        piles = [list(cards) for cards in real]
        for _ in range(1 + number // 8):
            (one, here), (other, there) = chance.sample(places, 2)
            gives, takes = piles[one][here], piles[other][there]
            if position.suit(gives) not in voids[other] and position.suit(takes) not in voids[one]:
                piles[one][here], piles[other][there] = takes, gives
        yield Layout(tuple(map(tuple, piles[:-1])), tuple(piles[-1]))


def _face_down(state: State) -> tuple[str, ...]:
    return (*state.hidden, *(card for seat, card in state.discards if seat != state.turn))
