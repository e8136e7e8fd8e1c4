"""The routes for a record that someone opens. It comes as the body of each request, and is never stored."""

from functools import lru_cache

from django.http import HttpResponse
from django.views.decorators.http import require_POST
from msgspec.structs import replace

from engine.records import Record, RecordedHand, RecordError, read_egn
from tables import limits
from tables.history.frames import frames_of
from tables.history.review import review
from tables.history.story import PlayedHand, before_play, story_of
from tables.state import Player
from web.lanes import HEAVY, step_aside
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply

# The page sends the same file again for each hand.
_read_once = lru_cache(maxsize=4)(read_egn)


@require_POST
def story(request: GuestRequest) -> HttpResponse:
    record = _read(request)
    players = [Player(name, None, "person", None, False, None) for name in record.players]
    hands = [PlayedHand(hand.summary, hand.known, players) for hand in record.hands]
    moments = [moment for hand in record.hands if hand.summary for moment in hand.summary.moments]
    winners = [seat for moment in moments if moment.kind == "win" for seat in moment.seats]
    told = story_of(before_play(record.game, record.options), hands, winners)
    return json_reply(replace(told, names=record.players, warnings=record.warnings))


@require_POST
def frames(request: GuestRequest, hand_number: int) -> HttpResponse:
    record = _read(request)
    return json_reply(frames_of(before_play(record.game, record.options), _find_hand(record, hand_number).events))


@require_POST
def hand_review(request: GuestRequest, hand_number: int, seat: int) -> HttpResponse:
    record = _read(request)
    hand = _find_hand(record, hand_number)
    if seat not in hand.known:
        raise Refusal("cards_unknown", f"The record does not give that seat's cards in hand {hand_number}.", 422)
    return json_reply(review(before_play(record.game, record.options), hand.events, seat))


def _read(request: GuestRequest) -> Record:
    limits.REVIEWS.spend(request.caller.address)
    step_aside(HEAVY)
    try:
        return _read_once(request.body)
    except RecordError as error:
        raise Refusal("bad_record", str(error), 422) from None


def _find_hand(record: Record, number: int) -> RecordedHand:
    if not 1 <= number <= len(record.hands):
        raise Refusal("no_such_hand", f"The record has no hand {number}.", 404)
    return record.hands[number - 1]
