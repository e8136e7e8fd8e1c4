"""Holds a proof to what a page saw. The page does the same in fair/checking.ts, and a test keeps them alike."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct

from engine.cards import JOKERS, RANKS, pack_from
from engine.words import card_name, count, listed
from tables.kinds.shuffling import first_dealer, in_deal, seal_of
from tables.proofs.evidence import Evidence, Proof, Seen, SeenDeal
from tables.state import Shuffle


class Findings(Struct, frozen=True):
    # "sealed" is sound but for resting on no cut of this page's, and "unsure" saw too little.
    verdict: Literal["sound", "sealed", "unsure", "differs"]
    title: str
    faults: list[str] = []
    doubts: list[str] = []
    checked: list[str] = []


def check(evidence: Evidence) -> Findings:
    proof, seen = evidence.proof, evidence.seen
    if faults := list(dict.fromkeys(_faults(proof, seen))):
        return Findings("differs", "These deals do not check out", faults)
    held = len({deal.number for deal in seen.deals if deal.hands})
    deals, doubt = max([proof.deals, *(deal.number for deal in seen.deals)]), _cut_doubt(proof, seen)
    doubts = {
        "This device never saw the seal, so it cannot say when the secret was chosen.": seen.seal is None,
        doubt: bool(doubt),
        "This device saw no hand of this game, so it has no cards of its own to compare.": not held,
        f"This device saw its cards in {held} of {deals} deals, and cannot vouch for the rest.": 0 < held < deals,
    }
    compared = count(len(seen.deals), "deal")
    checked = {
        "The secret is the one that the server sealed.": seen.seal is not None,
        "This device’s cut is in the shuffle, and no bot has one.": not doubt,
        "The deck began in the stated order.": True,
        f"The dealer and the cards that this device saw in {compared} follow from the proof.": bool(seen.deals),
    }
    found = partial(Findings, doubts=list(filter(doubts.get, doubts)), checked=list(filter(checked.get, checked)))
    if seen.seal is None or not held:
        return found("unsure", "Too little seen to check these deals")
    which = "The deals you saw" if held < deals else "These deals"
    return found("sealed", f"{which} match the seal") if doubt else found("sound", f"{which} check out")


def _faults(proof: Proof, seen: Seen) -> Iterator[str]:
    if seen.seal is not None and seal_of(proof.secret) != seen.seal:
        # With the wrong secret every card differs too, which would only bury this.
        yield "The server’s secret is not the one that it sealed."
        return
    yield from _cut_faults(proof, seen)
    if not _is_in_order(proof.pack):
        yield "The proof’s deck is not in the stated order, suit by suit from low to high."
    for deal in seen.deals:
        yield from (f"In hand {deal.hand_number}, {fault}" for fault in _deal_faults(proof, deal))


def _is_in_order(pack: list[str]) -> bool:
    ranks = "".join(rank for rank in RANKS if f"{rank}C" in pack)
    return bool(ranks) and tuple(pack) in [pack_from(ranks, pack.count(pack[0])) + JOKERS[:some] for some in range(3)]


def _cut_faults(proof: Proof, seen: Seen) -> Iterator[str]:
    cuts = dict(enumerate(proof.cuts))
    if seen.seats not in (None, len(cuts)):
        yield f"The proof has {count(len(cuts), 'cut')}, for a table of {seen.seats}."
    for own in seen.cuts:
        if own.text not in proof.cuts:
            if own.accepted and proof.set_aside is not None and own.text not in proof.set_aside:
                yield "The server accepted a cut from this device, and left it out of the shuffle."
        elif own.seat is not None and cuts.get(own.seat) != own.text:
            yield f"This device’s cut for {_seat(own.seat)} was moved to {_seat(proof.cuts.index(own.text))}."
    for seat in seen.bots or ():
        if cuts.get(seat):
            yield f"The proof has a cut for {_seat(seat)}, where a bot sat. Bots never cut."


def _deal_faults(proof: Proof, deal: SeenDeal) -> Iterator[str]:
    shuffle, players, size = Shuffle(proof.secret, tuple(proof.cuts)), len(proof.cuts), deal.hand_size
    order = list(in_deal(shuffle, deal.number, proof.pack))
    rest = order[players * size :]
    turned, stock = (rest[:1], rest[1:]) if deal.upcard else ([], rest)
    hands = {seat: order[seat * size :][:size] for seat in range(players)}
    had = {
        seat: hands.get(seat, []) + stock[: seen.drew] + (turned if seen.took_upcard else [])
        for seat, seen in enumerate(deal.seats)
    }

    # A lone player's opponent is the deck, which always deals.
    dealer = 1 if players == 1 else (first_dealer(shuffle, players) + deal.hand_number - 1) % players
    if deal.dealer != dealer:
        yield f"{_seat(deal.dealer)} dealt, but the proof gives {_seat(dealer)}."
    if deal.upcard and [deal.upcard] != turned:
        yield f"{_named([deal.upcard])} was turned up, but the proof gives {_named(turned)}."
    for hand in deal.hands:
        due = hands.get(hand.seat, []) + stock[: hand.drew]
        if hand.cards is None:
            yield f"the secret does not open this device’s note of {_seat(hand.seat)}’s cards."
        elif sorted(hand.cards) != sorted(due):
            got, owed = _named(_without(hand.cards, due)), _named(_without(due, hand.cards))
            yield f"{_seat(hand.seat)} was dealt {got}, but the proof gives {owed}."
    for seat, seen in enumerate(deal.seats):
        if seat >= players:
            if seen.shown not in (rest[: len(seen.shown)], (stock + turned)[: len(seen.shown)]):
                yield "the deck’s cards did not come in the proof’s order."
            continue
        extra = _without(seen.shown, had[seat])
        givable = [card for giver in set(seen.given_by) for card in had.get(giver, [])]
        if strays := extra if len(extra) > len(seen.given_by) else _without(extra, givable):
            yield f"{_seat(seat)} had {_named(strays)}, which the proof does not give it."


def _cut_doubt(proof: Proof, seen: Seen) -> str:
    """Why the server may have had a say in the cards, or nothing."""
    missing = [own for own in seen.cuts if own.text not in proof.cuts]
    if any(own.accepted or own.text in (proof.set_aside or ()) for own in missing):
        why = "as happens when your seat is open on another device or is freed"
        return f"The server says that this device’s cut was replaced, {why}."
    if not any(proof.cuts):
        return "Nobody cut for this game, so its shuffle rests on the server alone."
    if missing:
        return "The game began before this device’s cut reached the server."
    if not seen.cuts:
        return "This device did not cut. Each player’s device vouches only for its own cut."
    if seen.bots is None and set(proof.cuts) - {"", *(own.text for own in seen.cuts)}:
        return "This device missed the start, so it cannot say that every cut came from a person."
    return ""


def _without(cards: Iterable[str], gone: Iterable[str]) -> list[str]:
    return list((Counter(cards) - Counter(gone)).elements())


def _named(cards: Sequence[str]) -> str:
    return listed([f"the {card_name(card)}" for card in cards]) if cards else "no card"


def _seat(seat: int) -> str:
    return f"seat {seat + 1}"
