"""The dealt hands, from what a record gives and what was played."""

from collections.abc import Iterator

from engine.cards import UNKNOWN
from engine.play import pack
from engine.records.notation import HAND_SIZE, is_named, write_card
from engine.records.transcript import Fault, Transcript
from engine.state import State
from engine.words import the, who


def rebuild_hands(transcript: Transcript, followed: State) -> tuple[tuple[tuple[str, ...], ...], str]:
    """The hands and the dealer's discard, with UNKNOWN where nothing tells. `followed` says who played what."""
    dealer, upcard = transcript.dealer, transcript.upcard
    hands, parted_with = _place_cards(transcript, followed)
    discard = transcript.discard if is_named(transcript.discard) else UNKNOWN
    if followed.discard:
        unplayed = [card for card in (*hands[dealer], upcard) if card not in parted_with[dealer]]
        if len(unplayed) == 1 and sum(map(is_named, parted_with[dealer])) == HAND_SIZE:
            discard = unplayed[0]
        parted_with[dealer].append(discard)
        if upcard in parted_with[dealer]:
            parted_with[dealer].remove(upcard)
        elif len(parted_with[dealer]) > HAND_SIZE:
            raise Fault("deal", f"{who(dealer)} picked up {the(upcard)}, and the record does not say where it went.")
    # Once a seat has parted with a card that is not named, there is no telling which of the others it still holds.
    hands = [hand if all(map(is_named, gone)) else gone for hand, gone in zip(hands, parted_with, strict=True)]
    return tuple((*hand, *[UNKNOWN] * (HAND_SIZE - len(hand))) for hand in hands), discard


def _place_cards(transcript: Transcript, followed: State) -> tuple[list[list[str]], list[list[str]]]:
    """By seat, the named cards that it was dealt and all that it played. No card may be in two places."""
    cards = pack(followed)
    hands: list[list[str]] = [[] for _ in followed.hands]
    played: list[list[str]] = [[] for _ in followed.hands]
    holder = {transcript.upcard: transcript.dealer if followed.upcard_state == "taken" else None}
    spent: dict[str, str] = {}
    if is_named(transcript.upcard) and transcript.upcard not in cards:
        raise Fault("deal", f"{_spelled(transcript.upcard)} is not in this game's deck.")
    for place, seat, card in _mentions(transcript, followed):
        if place.startswith("trick"):
            played[seat].append(card)
        if not is_named(card):
            continue
        if card not in cards:
            raise Fault(place, f"{_spelled(card)} is not in this game's deck.")
        if card in spent or (place == "deal" and card in hands[seat]):
            raise Fault(place, f"{_spelled(card)} is already in {spent.get(card, 'that hand')}.")
        if card not in holder:
            holder[card] = seat
            hands[seat].append(card)
        if holder[card] != seat or len(hands[seat]) > HAND_SIZE:
            raise Fault(place, f"{who(seat)} cannot have {_spelled(card)}: {_whereabouts(seat, holder[card])}.")
        if place != "deal":
            spent[card] = "the discard" if place == "discard" else place
    return hands, played


def _mentions(transcript: Transcript, followed: State) -> Iterator[tuple[str, int, str]]:
    for seat, cards in enumerate(transcript.given):
        yield from (("deal", seat, card) for card in cards)
    if followed.discard:
        yield "discard", transcript.dealer, transcript.discard
    for number, plays in enumerate([*(trick.plays for trick in followed.taken), followed.trick], 1):
        yield from ((f"trick {number}", seat, card) for seat, card in plays)


def _whereabouts(seat: int, holder: int | None) -> str:
    if holder is None:
        return "it is the turned card, which nobody picked up"
    return "they were dealt five others" if holder == seat else f"{who(holder)} has it"


def _spelled(card: str) -> str:
    return f"{the(card)} ({write_card(card)})"
