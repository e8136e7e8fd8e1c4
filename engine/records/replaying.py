"""Playing one recorded deal through the rules.

A record's tricks name no seats, and most give no hands. So the deal is first followed on trust, to learn who played
what; the hands are rebuilt from that; and then it is played again with every action checked.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct

from engine.actions import Action, parse_action
from engine.cards import SUITS, UNKNOWN, suit_of
from engine.errors import RuleError
from engine.events import Dealt, Event, Played, Scored
from engine.games import GAMES
from engine.games.euchre.house_phases import DEFEND, SWAP
from engine.known_state import act_on_trust
from engine.phases.bidding import NAME, ORDER
from engine.phases.discard import DISCARD
from engine.phases.exchange import MAKE_ROOM
from engine.phases.tricks import PLAY
from engine.play import decide, pack
from engine.records.notation import HAND_SIZE, STAND_IN_RANK, is_named, write_card
from engine.records.rebuilding import rebuild_hands
from engine.records.transcript import Fault, Transcript
from engine.rules.move import Move
from engine.state import State
from engine.view import Summary
from engine.words import SUIT_NAMES, count, one_of, the, who


class RecordedHand(Struct, frozen=True):
    events: tuple[Event, ...]  # as a table would store them, with UNKNOWN for cards that the record does not give
    known: tuple[int, ...]  # the seats for which the record gives everything that they saw
    summary: Summary | None  # None for an unfinished hand


def replay(before: State, transcript: Transcript) -> tuple[RecordedHand, State]:
    unseen = ((UNKNOWN,) * HAND_SIZE,) * len(before.scores)
    followed = _play(before, transcript, unseen, UNKNOWN, checked=False).state
    hands, discard = rebuild_hands(transcript, followed)
    try:
        move = _play(before, transcript, hands, discard, checked=True)
    except Fault:
        if discard != UNKNOWN or followed.discard is None:
            raise
        # What looks like a dealer's revoke may only mean that the turned card was the discard.
        with suppress(Fault):
            return _recorded(_play(before, transcript, hands, transcript.upcard, checked=True), hands)
        raise
    return _recorded(move, hands)


def _recorded(move: Move, hands: Sequence[Sequence[str]]) -> tuple[RecordedHand, State]:
    end = move.state
    public = [end.turned_card, *(event.card for event in move.events if isinstance(event, Played))]
    known = tuple(seat for seat, hand in enumerate(hands) if all(map(is_named, (*hand, *public))))
    masked = re.sub(f"{STAND_IN_RANK}[{SUITS}]", UNKNOWN, msgspec.json.encode(move.events).decode())
    events = msgspec.json.decode(masked, type=tuple[Event, ...])
    summary = next((event.summary for event in events if isinstance(event, Scored)), None)
    return RecordedHand(events, known, summary), end


def _play(
    before: State, transcript: Transcript, hands: tuple[tuple[str, ...], ...], discard: str, checked: bool
) -> Move:
    game, move = GAMES[before.game], Move(before)
    placed = {transcript.upcard}.union(*hands)
    hidden = [card for card in pack(before) if card not in placed]
    if not all(map(is_named, placed)):
        hidden = [UNKNOWN] * (len(pack(before)) - len(hands) * HAND_SIZE - 1)
    move.add(Dealt(before.hand_number + 1, transcript.dealer, before.scores, hands, transcript.upcard, tuple(hidden)))
    game.after_deal(move)
    for place, text in _actions(transcript, move, discard):
        seat, action = move.state.turn, parse_action(text)
        assert seat is not None
        if not checked and action.cards:
            act_on_trust(game, move, seat, action)
        elif UNKNOWN in action.cards:
            game.act(move, seat, action)
        else:
            try:
                move.add(*decide(move.state, text))
            except RuleError as error:
                raise Fault(place, _objection(move.state, seat, action, error)) from None
    return move


def _actions(transcript: Transcript, move: Move, discard: str) -> Iterator[tuple[str, str]]:
    """Each action with its place in the record. The caller applies one to `move` before asking for the next."""
    while move.state.phase == SWAP.name:
        yield "bidding", "keep"
    for number, bid in enumerate(transcript.bids, 1):
        if move.state.phase not in (ORDER.name, NAME.name):
            raise Fault(f"call {number}", "the bidding was already over.")
        yield f"call {number}", bid
    if move.state.phase == DISCARD.name:
        if not transcript.tricks and transcript.discard == UNKNOWN:
            return
        yield "discard", f"discard {discard}"
    elif is_named(transcript.discard) and move.state.dealer not in move.state.out:
        raise Fault("discard", f"{the(transcript.discard)} is discarded, but the dealer picked nothing up.")
    if move.state.phase == MAKE_ROOM.name:
        raise Fault("bidding", "a loner's exchange under partner's best cannot be replayed here.")
    defender, defended = transcript.lone_defender, False
    while move.state.phase == DEFEND.name:
        defended = move.state.turn == defender
        yield "bidding", "defend alone" if defended else "together"
    if defender is not None and move.state.alone and move.state.options.defend_alone and not defended:
        raise Fault("bidding", f"seat {defender} is said to defend alone, but is not a defender.")
    yield from _plays(transcript.tricks, move)


def _plays(tricks: Sequence[Sequence[str]], move: Move) -> Iterator[tuple[str, str]]:
    for number, cards in enumerate(tricks, 1):
        place, players = f"trick {number}", len(move.state.hands) - len(move.state.out)
        if move.state.phase != PLAY.name:
            raise Fault(place, f"a hand has {HAND_SIZE} tricks." if move.state.trump else "nobody has made trump.")
        if len(cards) > players or (len(cards) < players and number < len(tricks)):
            raise Fault(place, f"it has {count(len(cards), 'card')}, but {players} are playing.")
        if cards[0] == UNKNOWN:
            return  # Without the suit led there is no winner, so the hand is left unfinished.
        for card in cards:
            yield place, f"play {card}"


def _objection(state: State, seat: int, action: Action, error: RuleError) -> str:
    if state.trick and (card := action.card) in state.hands[seat]:
        led = suit_of(state.trick[0][1], state.trump)
        played = f"{the(card)} ({write_card(card)})" if is_named(card) else one_of(card[1])
        return f"{who(seat)} plays {played} but holds {one_of(led)}, and {SUIT_NAMES[led]} were led."
    return f"{who(seat)} breaks the rules. {error}"
