"""Whether the player on lead is sure of the remaining tricks, going only by what that player has seen.

No order is better than trumps first and each suit from the top. That order fails only if another player can hold more
trumps than the claimer or, in some suit, a card that beats the claimer's nth and enough others to keep it until then.
Whether anyone can is a question of sharing out the unseen cards, which Hall's marriage theorem answers without dealing.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.cards import SUITS, UNKNOWN
from engine.phases.tricks import PLAY
from engine.rules.hooks import Rules
from engine.state import State

Cards = int  # a bit for each of the unseen cards


def claim_order(game: Rules, state: State, seat: int) -> tuple[str, ...]:
    """The seat's cards in an order that cannot lose a trick, or none if it may not claim."""
    on_lead = state.turn == seat and state.phase == PLAY.name and not state.trick
    if not on_lead or not game.allows_claims or len(state.hands[seat]) < 2 or UNKNOWN in state.hands[seat]:
        return ()
    hand, unseen = game.ranking.sort_hand(state.hands[seat], state.trump), _unseen(game, state, seat)
    possible = _possible_cards(game, state, seat, unseen)
    for suit, better, length in _threats(game, state, hand, unseen):
        for rival, cards in possible.items():
            places = [(cards & better, 1), (cards & suit, length - 1), (cards, len(hand) - length)]
            if _can_fill([*places, *((theirs, len(hand)) for other, theirs in possible.items() if other != rival)]):
                return ()
    return hand


def _unseen(game: Rules, state: State, seat: int) -> list[str]:
    """The cards that, for all this seat knows, could be in another hand."""
    seen = [*state.hands[seat], *(card for trick in state.taken for _, card in trick.plays)]
    seen += [card for _, card in state.shown] + [card for discarder, card in state.discards if discarder == seat]
    if state.upcard and state.upcard_state != "taken":
        seen.append(state.upcard)
    unseen = list(game.pack(state.options))
    for card in seen:
        if card in unseen:
            unseen.remove(card)
    return unseen


def _possible_cards(game: Rules, state: State, seat: int, unseen: Sequence[str]) -> dict[int, Cards]:
    """What each of the other players could be holding."""
    suit_of, trump = game.ranking.suit_of, state.trump
    lacks: dict[int, set[str]] = {
        other: set() for other, _ in enumerate(state.hands) if other not in (seat, *state.out)
    }
    one_of_each = {suit_of(card, trump): card for card in unseen}
    for trick in state.taken:
        lead = trick.plays[0][1]
        for other, card in trick.plays:
            if other != seat and suit_of(card, trump) != suit_of(lead, trump):
                lacks[other] |= {
                    suit for suit, each in one_of_each.items() if card not in game.playable((card, each), lead, trump)
                }
    # The dealer took the turned card, so nobody else has that copy of it.
    picked_up = unseen.index(state.upcard) if state.upcard_state == "taken" and state.upcard in unseen else None
    if seat == state.dealer or unseen.count(state.upcard or "") < game.pack(state.options).count(state.upcard):
        picked_up = None
    return {
        other: sum(
            1 << bit
            for bit, card in enumerate(unseen)
            if suit_of(card, trump) not in suits
            and (bit != picked_up or other == state.dealer)
            and game.may_hold(state, other, card)
        )
        for other, suits in lacks.items()
    }


def _threats(
    game: Rules, state: State, hand: Sequence[str], unseen: Sequence[str]
) -> Iterator[tuple[Cards, Cards, int]]:
    """Each holding that would take a trick: the cards of a suit, those of which it needs one, and its length."""
    ranking, trump = game.ranking, state.trump

    def in_suit(suit: str | None, above: int = 0) -> Cards:
        return sum(
            1 << bit
            for bit, card in enumerate(unseen)
            if ranking.suit_of(card, trump) == suit and ranking.strength(card, trump) > above
        )

    held = len(ranking.trumps_in(hand, trump))
    if trump and trump in SUITS and held < len(hand):
        trumps = in_suit(trump)
        yield trumps, trumps, held + 1
    for suit, cards in groupby(hand, key=lambda card: ranking.suit_of(card, trump)):
        for length, card in enumerate(cards, 1):
            if better := in_suit(suit, above=ranking.strength(card, trump)):
                yield in_suit(suit), better, length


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
