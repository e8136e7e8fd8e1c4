"""One deal of a record in the engine's own words, before any rule is checked."""

from msgspec import Struct

from engine.cards import JOKER, NO_TRUMP, SUITS, UNKNOWN
from engine.errors import quoted
from engine.records.document import Deal, Stage, keyword
from engine.records.notation import HAND_SIZE, STAND_IN_RANK, read_card


class Fault(Exception):
    """What is wrong with a deal, and in which part of it. `{2}` is the name of seat 2."""

    def __init__(self, place: str, cause: str) -> None:
        self.place, self.cause = place, cause


class Transcript(Struct, frozen=True):
    dealer: int
    upcard: str
    given: list[list[str]]  # by seat: what the record says it was dealt
    bids: list[str]
    discard: str
    lone_defender: int | None
    tricks: list[list[str]]


def transcribe(deal: Deal) -> Transcript:
    bidding, playing = _stages(deal)
    if bidding.card_exchanges:
        raise Fault("bidding", "exchanges of cards (cardExchanges) cannot be replayed here.")
    start, calls = deal.initial_state, [keyword(call) for call in bidding.calls]
    trump = next((call for call in calls if call in (*SUITS, NO_TRUMP)), None)
    upcard = _upcard(start.up_card, trump, ordered="ORDER" in calls)
    trump = upcard[1] if "ORDER" in calls else trump
    alone = " alone" if bidding.is_alone or playing.is_alone else ""
    bids = []
    for number, call in enumerate(calls, 1):
        if call not in ("PASS", "ORDER", *SUITS, NO_TRUMP):
            raise Fault(f"call {number}", f"{quoted(bidding.calls[number - 1])} is not Pass, Order or a suit.")
        bids.append("pass" if call == "PASS" else f"trump {upcard[1] if call == 'ORDER' else call}{alone}")
    given = start.player_cards or start.early_player_cards
    if len(given) > 4 or any(len(cards) > HAND_SIZE + 1 for cards in given):
        raise Fault("deal", "more than four hands of five cards are dealt.")
    tricks = [_cards(trick, trump, f"trick {number}") for number, trick in enumerate(playing.tricks, 1)]
    while tricks and not tricks[-1]:
        tricks.pop()
    return Transcript(
        dealer=start.dealer,
        upcard=upcard,
        given=[_cards(cards, trump, "deal") for cards in given] + [[]] * (4 - len(given)),
        bids=bids,
        discard=_card(bidding.discard or "", trump, "discard"),
        lone_defender=None if bidding.alone_defender == -1 else bidding.alone_defender,
        tricks=tricks,
    )


def _stages(deal: Deal) -> tuple[Stage, Stage]:
    kinds = [keyword(stage.type) for stage in deal.phases]
    if kinds != ["EUCHRE_BIDDING", "TRICK_PLAY"][: len(kinds)]:
        raise Fault("phases", f"expected EUCHRE_BIDDING and then TRICK_PLAY, not {quoted(', '.join(kinds))}.")
    bidding, playing, *_ = *deal.phases, Stage(""), Stage("")
    return bidding, playing


def _upcard(text: str, named_trump: str | None, ordered: bool) -> str:
    card = _card(text, named_trump, "deal")
    if card == JOKER:
        raise Fault("deal", "the joker is turned up, and EGN does not say how trump is made then.")
    if card == UNKNOWN and ordered:
        raise Fault("deal", f"the turned card {quoted(text)} was ordered up, but its suit is not given.")
    return STAND_IN_RANK + SUITS.replace(named_trump or "", "")[0] if card == UNKNOWN else card


def _cards(texts: list[str], trump: str | None, place: str) -> list[str]:
    return [_card(text, trump, place) for text in texts if text.strip()]


def _card(text: str, trump: str | None, place: str) -> str:
    if card := read_card(text, trump):
        return card
    raise Fault(place, f"{quoted(text)} is not a card.")
