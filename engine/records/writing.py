"""A game's finished hands as EGN 1.4."""

import json
from collections.abc import Iterable, Iterator, Sequence

from engine.cards import JOKER
from engine.events import Dealt, Event, Scored
from engine.games import find_game
from engine.options import Options
from engine.play import new_game
from engine.records.document import FILE_TYPE, MAX_DEALS, RecordError
from engine.records.notation import fitted_name, write_card
from engine.records.ruleset import ruleset_of
from engine.state import State, apply


def write_egn(game_key: str, options: Options, names: Sequence[str], events: Iterable[Event]) -> bytes:
    """The record of the events' finished hands, or a RecordError that says why EGN cannot hold them."""
    game = find_game(game_key)
    if not game.has_records:
        raise RecordError(f"EGN records Euchre for two partnerships, and cannot express {game.name}.")
    hands = list(_finished_hands(new_game(game_key, options), events))
    if len(hands) > MAX_DEALS:
        raise RecordError(f"EGN holds up to {MAX_DEALS} hands, and this game has {len(hands)}.")
    record = {
        "fileType": FILE_TYPE,
        "version": "1.4",
        "metadata": {
            "players": [fitted_name(name) for name in names],
            "initialScore": hands[0][0].scores[:2] if hands else (0, 0),
            "ruleset": ruleset_of(options),
            **_left_out(options),
        },
        "deals": [_deal(number, dealt, end) for number, (dealt, end) in enumerate(hands)],
    }
    return json.dumps(record, indent=2, ensure_ascii=False).encode() + b"\n"


def _left_out(options: Options) -> dict[str, str]:
    """Two house rules have no key in EGN. A hand played under them is still a hand of ordinary Euchre."""
    notes = {
        "Played with trump to call, which EGN's ruleset cannot express.": options.trump_to_call,
        "Played with ace, no face, which EGN cannot express: hands thrown in for it are left out.": options.ace_no_face,
    }
    description = " ".join(note for note, applies in notes.items() if applies)
    return {"description": description} if description else {}


def _finished_hands(state: State, events: Iterable[Event]) -> Iterator[tuple[Dealt, State]]:
    for event in events:
        state = apply(state, (event,))
        if isinstance(event, Dealt):
            dealt = event
        elif isinstance(event, Scored):
            yield dealt, state


def _deal(number: int, dealt: Dealt, end: State) -> dict[str, object]:
    if dealt.upcard == JOKER:
        raise RecordError(f"EGN cannot express hand {dealt.hand_number}: the dealer named trump for a turned joker.")
    if end.shown:
        raise RecordError(f"EGN cannot express hand {dealt.hand_number}: a farmer's hand was swapped.")
    if end.alone and end.options.partners_best:
        raise RecordError(f"EGN cannot express hand {dealt.hand_number}: the loner discarded for partner's best.")
    phases = [_bidding(end)]
    if end.taken:
        tricks = [[write_card(card) for _, card in trick.plays] for trick in end.taken]
        phases.append({"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": tricks})
    return {
        "dealNumber": number,
        "initialState": {
            "dealer": dealt.dealer,
            "upCard": write_card(end.turned_card),
            "playerCards": [[write_card(card) for card in hand] for hand in dealt.hands],
        },
        "phases": phases,
    }


def _bidding(end: State) -> dict[str, object]:
    calls = ["Pass" for _, action in end.history if action == "pass"]
    if end.trump:
        calls.append("Order" if len(calls) < len(end.hands) else end.trump.lower())
    bidding: dict[str, object] = {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": calls, "isAlone": end.alone}
    if end.discard:
        bidding["discard"] = write_card(end.discard)
    for seat, action in end.history:
        if action == "defend alone":
            bidding["aloneDefender"] = seat
    return bidding
