"""Whether the player on lead is sure of the remaining tricks, going only by what that player has seen.

No order is better than trumps first and each suit from the top. That order fails only if another player can hold more
trumps than the claimer or, in some suit, a card that beats the claimer's nth and enough others to keep it until then.
Whether anyone can is a question of sharing out the unseen cards, which Hall's marriage theorem answers without dealing.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.cards import UNKNOWN
from engine.phases.tricks import PLAY
from engine.rules.hooks import Rules
from engine.state import State

Cards = int  # a bit for each card of the pack


class _Pack(NamedTuple):
    """A game's pack as bits, with one suit as trump. Views ask about claims at every lead, so this is made once."""

    whole: Cards
    copies: dict[str, Cards]
    suits: dict[str, Cards]
    better: dict[str, Cards]  # the cards of its own suit that beat each card
    denied: dict[tuple[str, str], Cards]  # by a lead and the card played to it: what that player cannot have


def claim_order(game: Rules, state: State, seat: int) -> tuple[str, ...]:
    """The seat's cards in an order that cannot lose a trick, or none if it may not claim."""
    on_lead = state.turn == seat and state.phase == PLAY.name and not state.trick
    if not on_lead or not game.allows_claims or len(state.hands[seat]) < 2 or UNKNOWN in state.hands[seat]:
        return ()
    hand, pack = (
        game.ranking.sort_hand(state.hands[seat], state.trump),
        _as_bits(game, game.pack(state.options), state.trump),
    )
    unseen = _unseen(pack, state, seat)
    possible = _possible_cards(game, pack, state, seat, unseen)
    for suit, better, length in _threats(game, pack, hand, state.trump):
        for rival, cards in possible.items():
            if cards & better:
                places = [(cards & better, 1), (cards & suit, length - 1), (cards, len(hand) - length)]
                if _can_fill([*places, *[(each, len(hand)) for other, each in possible.items() if other != rival]]):
                    return ()
    return hand


@lru_cache(maxsize=256)
def _as_bits(game: Rules, pack: tuple[str, ...], trump: str | None) -> _Pack:
    suit_of, strength = game.ranking.suit_of, game.ranking.strength

    def those(cards: Collection[str]) -> Cards:
        return sum(1 << bit for bit, card in enumerate(pack) if card in cards)

    examples = {suit_of(card, trump): card for card in pack}
    in_suit = {suit: [card for card in pack if suit_of(card, trump) == suit] for suit in examples}
    suits = {suit: those(cards) for suit, cards in in_suit.items()}
    return _Pack(
        whole=those(pack),
        copies={card: those([card]) for card in pack},
        suits=suits,
        better={
            card: those(
                [each for each in in_suit[suit_of(card, trump)] if strength(each, trump) > strength(card, trump)]
            )
            for card in pack
        },
        denied={
            (lead, card): sum(
                suits[suit] for suit, each in examples.items() if card not in game.playable((card, each), lead, trump)
            )
            for lead in pack
            for card in pack
        },
    )


def _unseen(pack: _Pack, state: State, seat: int) -> Cards:
    """The cards that, for all this seat knows, could be in another hand."""
    seen = [*state.hands[seat], *[card for trick in state.taken for _, card in trick.plays]]
    seen += [card for _, card in state.shown] + [card for discarder, card in state.discards if discarder == seat]
    if state.upcard and state.upcard_state != "taken":
        seen.append(state.upcard)
    unseen = pack.whole
    for card in seen:
        unseen ^= _one_of(unseen & pack.copies.get(card, 0))
    return unseen


def _possible_cards(game: Rules, pack: _Pack, state: State, seat: int, unseen: Cards) -> dict[int, Cards]:
    """What each of the other players could be holding."""
    possible = {other: unseen for other in range(len(state.hands)) if other != seat and other not in state.out}
    for trick in state.taken:
        lead = trick.plays[0][1]
        for other, card in trick.plays:
            if other != seat:
                possible[other] &= ~pack.denied.get((lead, card), 0)
    # The dealer took the turned card. Until a copy of it is seen, one copy is nobody else's.
    upcards = pack.copies.get(state.turned_card, 0) if state.upcard_state == "taken" else 0
    picked_up = _one_of(upcards) if unseen & upcards == upcards else 0
    for other in possible:
        possible[other] &= ~(0 if other == state.dealer else picked_up)
        for card in game.ruled_out(state, other):
            possible[other] &= ~pack.copies[card]
    return possible


def _threats(game: Rules, pack: _Pack, hand: Sequence[str], trump: str | None) -> Iterator[tuple[Cards, Cards, int]]:
    """Each holding that would take a trick: the cards of a suit, those of which it needs one, and its length."""
    lengths = dict.fromkeys(pack.suits, 0)
    for card in hand:
        suit = game.ranking.suit_of(card, trump)
        lengths[suit] += 1
        yield pack.suits[suit], pack.better[card], lengths[suit]
    if trump in pack.suits and lengths[trump] < len(hand):
        yield pack.suits[trump], pack.suits[trump], lengths[trump] + 1


def _one_of(cards: Cards) -> Cards:
    return cards & -cards


def _can_fill(places: Sequence[tuple[Cards, int]]) -> bool:
    """Whether each place can have its number of cards from those open to it: so, whether every group of places can."""
    groups = [(0, 0)]
    for cards, wanted in places:
        if wanted:
            larger = [(open_to | cards, total + wanted) for open_to, total in groups]
            if any(open_to.bit_count() < total for open_to, total in larger):
                return False
            groups += larger
    return True
