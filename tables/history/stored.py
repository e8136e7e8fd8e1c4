"""The routes for a game played at a table. Only a finished hand has a row, so a hand in play is never read."""

import msgspec
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from engine.events import Event
from engine.options import Options
from engine.records import RecordError, write_egn
from engine.state import State
from engine.view import Summary
from people.identity import person_of
from tables import limits
from tables.history.frames import frames_of
from tables.history.review import review
from tables.history.story import Chapter, before_play, story_of
from tables.models import Game, Hand, Step
from tables.store.finding import find_table, require_studiable
from tables.store.loading import steps_between
from tables.store.players import players_of
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply

EGN_SEATS = 4


@require_safe
def story(request: GuestRequest, typed: str, number: int) -> HttpResponse:
    game = _find_game(request, typed, number)
    by_hand, names = players_of(hand__game=game), _names(game)
    person = person_of(request.caller)
    mine = sorted({seat for players in by_hand.values() for seat, each in enumerate(players) if each.person == person})
    hands = [
        Chapter(hand.number, msgspec.convert(hand.summary, Summary), list(range(len(names))))
        for hand in game.hands.order_by("number")
    ]
    return json_reply(story_of(_start(game), names, mine, hands))


@require_safe
def frames(request: GuestRequest, typed: str, number: int, hand_number: int) -> HttpResponse:
    game = _find_game(request, typed, number)
    hand = _find_hand(game, hand_number)
    return json_reply(frames_of(_start(game), _events(game, hand, hand)))


@require_safe
def hand_review(request: GuestRequest, typed: str, number: int, hand_number: int, seat: int) -> HttpResponse:
    game = _find_game(request, typed, number)
    hand = _find_hand(game, hand_number)
    player = hand.players.filter(seat=seat).first()
    if player is None:
        raise Refusal("no_such_seat", "Nobody played in that seat.", 404)
    limits.REVIEWS.spend(request.caller.address)
    return json_reply(
        review(_start(game), _events(game, hand, hand), seat, _by_bots(hand) if player.role == "stand_in" else ())
    )


@require_safe
def record(request: GuestRequest, typed: str, number: int | None = None) -> HttpResponse:
    game = _latest_game(request, typed) if number is None else _find_game(request, typed, number)
    hands = list(game.hands.order_by("number"))
    events = _events(game, hands[0], hands[-1]) if hands else []
    names = _names(game)
    try:
        reply = HttpResponse(write_egn(game.key, _start(game).options, names, events), "application/json")
    except RecordError as error:
        raise Refusal("no_record", str(error), 422) from None
    # Not the table's code: a record is for passing around, and the code lets anyone in.
    name = f"euchre-{game.started_at:%Y-%m-%d}-game-{game.number}.egn"
    reply["Content-Disposition"] = content_disposition_header(True, name) or ""
    return reply


def _games(request: GuestRequest, typed: str) -> QuerySet[Game]:
    table = find_table(request.caller, typed)
    require_studiable(table, person_of(request.caller))
    return table.games.order_by("-number")


def _find_game(request: GuestRequest, typed: str, number: int) -> Game:
    if game := _games(request, typed).filter(number=number).first():
        return game
    raise Refusal("no_such_game", f"This table has not played a game {number}.", 404)


def _latest_game(request: GuestRequest, typed: str) -> Game:
    games = _games(request, typed)
    if game := games.filter(options__seats=EGN_SEATS).first() or games.first():
        return game
    raise Refusal("no_such_game", "This table has not played a game yet.", 404)


def _find_hand(game: Game, number: int) -> Hand:
    if hand := game.hands.filter(number=number).first():
        return hand
    raise Refusal("no_such_hand", f"Hand {number} has not been finished, so its cards stay hidden.", 404)


def _names(game: Game) -> list[str]:
    """As they were in its last finished hand. Before there is one, they are the seats' own."""
    if last := game.hands.order_by("number").last():
        return list(last.players.order_by("seat").values_list("name", flat=True))
    return [seat.occupant["label"] for seat in game.table.seats.order_by("number")]


def _start(game: Game) -> State:
    return before_play(game.key, msgspec.convert(game.options, Options))


def _events(game: Game, first: Hand, last: Hand) -> list[Event]:
    return [event for _, events in steps_between(game.table_id, first.first_seq, last.last_seq) for event in events]


def _by_bots(hand: Hand) -> set[int]:
    """The places in the hand's history of the moves that no person sent."""
    moves = Step.objects.filter(table_id=hand.game.table_id, seq__gt=hand.first_seq, seq__lte=hand.last_seq)
    return {seq - hand.first_seq - 1 for seq in moves.filter(receipt="").values_list("seq", flat=True)}
