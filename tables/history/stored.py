"""The routes for a game played at a table. Only a finished hand has a row, so a hand in play is never read."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from engine.events import Acted, Event
from engine.games import GAMES
from engine.options import Options
from engine.records import RecordError, write_egn
from engine.state import State, apply
from engine.view import Summary
from people.identity import person_of
from tables import limits
from tables.history.cast import cast_of
from tables.history.frames import frames_of
from tables.history.review import review
from tables.history.story import PlayedHand, before_play, progress_of, story_of
from tables.kinds.registry import kind_of
from tables.models import Game, Hand, Step
from tables.store.finding import find_table, require_studiable
from tables.store.loading import EVENTS, steps_between
from tables.store.players import players_of
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply


class OwnTurn(NamedTuple):
    start: State  # of the game
    events: list[Event]  # of the hand, until the move
    position: State  # which they lead to
    did: Acted


@require_safe
def story(request: GuestRequest, typed: str, number: int) -> HttpResponse:
    game = find_game(request, typed, number)
    hands = list(game.hands.order_by("number"))
    players = players_of(hand__game=game)
    played = [
        PlayedHand(msgspec.convert(hand.summary, Summary), list(range(len(players[hand.pk]))), players[hand.pk])
        for hand in hands
    ]
    told, progress = story_of(_start(game), played, game.winners, person_of(request.caller)), progress_of(game)
    return json_reply(
        replace(
            told,
            names=told.names or _names_before_a_hand(game),
            progress=progress,
            started_at=int(game.started_at.timestamp()),
            kind=kind_of(game.table).info(progress == "finished"),
            no_proof=why_no_proof(game),
        )
    )


@require_safe
def frames(request: GuestRequest, typed: str, number: int, hand_number: int) -> HttpResponse:
    game = find_game(request, typed, number)
    hand = _find_hand(game, hand_number)
    return json_reply(frames_of(_start(game), _events(game, hand, hand)))


@require_safe
def hand_review(request: GuestRequest, typed: str, number: int, hand_number: int, seat: int) -> HttpResponse:
    game = find_game(request, typed, number)
    hand = _find_hand(game, hand_number)
    player = hand.players.filter(seat=seat).first()
    if player is None:
        raise Refusal("no_such_seat", "Nobody played in that seat.", 404)
    limits.REVIEWS.spend(request.caller.address)
    stood_in = () if player.role == "bot" else _moved_by_a_bot(hand, seat)
    own = player.person_id == person_of(request.caller) and not player.companion
    return json_reply(review(_start(game), _events(game, hand, hand), seat, stood_in, own))


def own_turn(request: GuestRequest, typed: str, number: int, hand_number: int, step: int) -> OwnTurn:
    """A move that was made on the caller's device."""
    game = find_game(request, typed, number)
    hand = _find_hand(game, hand_number)
    events, start = _events(game, hand, hand), _start(game)
    actions = [(at, event) for at, event in enumerate(events) if isinstance(event, Acted)]
    if step < len(actions):
        at, did = actions[step]
        position = apply(start, events[:at])
        is_theirs = hand.players.filter(seat=did.seat, person=person_of(request.caller)).exists()
        if is_theirs and step not in _moved_by_a_bot(hand, did.seat) and position.claimer is None:
            return OwnTurn(start, events[:at], position, did)
    raise Refusal("not_your_move", "Only the person who made a move can try it again.", 404)


@require_safe
def record(request: GuestRequest, typed: str, number: int | None = None) -> HttpResponse:
    game = _latest_game(request, typed) if number is None else find_game(request, typed, number)
    hands = list(game.hands.order_by("number"))
    events = _events(game, hands[0], hands[-1]) if hands else []
    names = _names_for_record(game, hands)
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


def find_game(request: GuestRequest, typed: str, number: int) -> Game:
    if game := _games(request, typed).filter(number=number).first():
        return game
    raise Refusal("no_such_game", f"This table has not played a game {number}.", 404)


def why_no_proof(game: Game) -> str | None:
    if game.shuffle:
        return None
    shared = kind_of(game.table).shares_packs()
    why = "shares its cards with other tables" if shared else "began before shuffles were sealed"
    return f"This game {why}, so it has no proof."


def _latest_game(request: GuestRequest, typed: str) -> Game:
    """The latest that has a record. Failing that the latest of all, whose refusal will name it."""
    games = _games(request, typed)
    recorded = games.filter(key__in=[key for key, game in GAMES.items() if game.has_records])
    if game := recorded.exclude(abandoned_at__isnull=False, hands=None).first() or games.first():
        return game
    raise Refusal("no_such_game", "This table has not played a game yet.", 404)


def _find_hand(game: Game, number: int) -> Hand:
    if hand := game.hands.filter(number=number).first():
        return hand
    raise Refusal("no_such_hand", f"Hand {number} has not been finished, so its cards stay hidden.", 404)


def _names_for_record(game: Game, hands: Sequence[Hand]) -> list[str]:
    """EGN has one name for a seat, so that name says who had it in turn."""
    if not hands:
        return _names_before_a_hand(game)
    players = players_of(hand__game=game)
    cast = cast_of([players[hand.pk] for hand in hands])
    return [", then ".join(cast.names_in(seat)) for seat in range(len(cast.seating[0]))]


def _names_before_a_hand(game: Game) -> list[str]:
    """Today's seats are a game's own only while it is in play."""
    if progress_of(game) == "playing":
        return [seat.occupant["label"] for seat in game.table.seats.order_by("number")]
    return [f"Player {seat + 1}" for seat in range(_start(game).options.seats)]


def _start(game: Game) -> State:
    return before_play(game.key, msgspec.convert(game.options, Options))


def _events(game: Game, first: Hand, last: Hand) -> list[Event]:
    return [event for _, events in steps_between(game.table_id, first.first_seq, last.last_seq) for event in events]


def _moved_by_a_bot(hand: Hand, seat: int) -> set[int]:
    """The places in the hand's history of this seat's moves that no person sent. One step may hold many actions."""
    steps = Step.objects.filter(table_id=hand.game.table_id, seq__range=(hand.first_seq, hand.last_seq))
    places, place = set(), 0
    for mover, receipt, events in steps.order_by("seq").values_list("seat", "receipt", "events"):
        if mover == seat and not receipt:
            places.add(place)
        place += sum(isinstance(event, Acted) for event in EVENTS.decode(events))
    return places
