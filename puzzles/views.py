"""The puzzles' routes. Reading stores nothing, and only an answer is told the solution."""

from collections.abc import Sequence
from datetime import date

from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from msgspec import Struct, convert
from msgspec.structs import replace

from bots.puzzles import Found, Solution
from bots.puzzles.levels import LEVELS
from daily.days import today
from engine.actions import tidied
from engine.errors import quoted
from engine.events import Event
from engine.games.euchre import Euchre
from engine.play import legal, new_game
from engine.state import State, apply
from engine.words import listed
from people.identity import person_of
from puzzles import supply
from puzzles.asking import Known, known_at
from puzzles.explaining import Explanation, explain
from puzzles.models import Puzzle
from puzzles.progress import progress_of, record
from tables import limits
from tables.bot_process.jobs import Retry
from tables.history.stored import own_turn
from tables.live.background import ask_in_background
from tables.protocol.outgoing import Table
from tables.staging import staged
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, page, read_body

PITCH = "The last few tricks of a hand of Euchre, and one best card. Can you find it?"


class Wanted(Struct, forbid_unknown_fields=True):
    level: int | None = None


class Given(Struct, forbid_unknown_fields=True):
    action: str


class PuzzleLink(Struct):
    url: str


class Question(Struct, kw_only=True):
    table: Table
    known: Known
    level: int | None = None  # the rest are None for a decision from a game
    level_name: str | None = None
    number: int | None = None
    day: date | None = None
    explanation: Explanation | None = None  # for someone who has answered


@require_safe
def puzzles_page(request: GuestRequest, pk: int | None = None) -> HttpResponse:
    if pk is not None:
        _find(pk)
    return page(request, "Puzzles", PITCH)


@require_safe
def again_page(request: GuestRequest, **_: object) -> HttpResponse:
    return page(request, "Try it again")


@require_safe
def progress(request: GuestRequest) -> HttpResponse:
    return json_reply(progress_of(person_of(request.caller)))


@require_POST
def todays(request: GuestRequest) -> HttpResponse:
    return _link_to(supply.of_day(today(), request.caller.address))


@require_POST
def another(request: GuestRequest) -> HttpResponse:
    level, person = read_body(request, Wanted).level, person_of(request.caller)
    if level is not None and level not in LEVELS:
        raise Refusal("no_such_level", f"Puzzles have levels 1 to {len(LEVELS)}.")
    return _link_to(supply.next_for(person, level or progress_of(person).level, request.caller.address))


@require_http_methods(["GET", "HEAD", "POST"])
def puzzle(request: GuestRequest, pk: int) -> HttpResponse:
    stored, person = _find(pk), person_of(request.caller)
    found, start = convert(stored.found, Found), new_game(Euchre.key, Euchre.defaults)
    position = apply(start, found.events)
    if request.method == "POST":
        action = _answer_in(request, position)
        first = record(person, stored, action, right=action == found.solution.lines[0].action)
        return json_reply(explain(position, found.solution, first.action))
    question = question_at(start, found.events, position)
    question.level, question.level_name = stored.level, LEVELS[stored.level].name
    question.number, question.day = stored.number, stored.day
    if answer := stored.answers.filter(person=person).first():
        question.explanation = explain(position, found.solution, answer.action)
    return json_reply(question)


@require_http_methods(["GET", "HEAD", "POST"])
def again(request: GuestRequest, typed: str, number: int, hand_number: int, step: int) -> HttpResponse:
    start, events, position, did = own_turn(request, typed, number, hand_number, step)
    if len(legal(position)) < 2 or did.action not in legal(position):
        raise Refusal("no_choice", "There was nothing to choose at that turn.", 404)
    if request.method != "POST":
        return json_reply(question_at(start, events, position))
    action = _answer_in(request, position)
    limits.REVIEWS.spend(request.caller.address)
    solution = ask_in_background(Retry(position, did.action, action), Solution)
    return json_reply(explain(position, solution, action, did.action))


def _find(pk: int) -> Puzzle:
    if found := Puzzle.objects.filter(pk=pk).first():
        return found
    raise Refusal("no_such_puzzle", "There is no puzzle at this address.", 404)


def _link_to(puzzle: Puzzle) -> HttpResponse:
    return json_reply(PuzzleLink(f"/puzzles/{puzzle.pk}"))


def question_at(start: State, events: Sequence[Event], position: State) -> Question:
    assert position.turn is not None
    table = staged(position, position.turn)
    assert table.view
    unclaimed = replace(table, view=replace(table.view, can_claim=False))  # a claim would answer for them
    return Question(table=unclaimed, known=known_at(start, events))


def _answer_in(request: GuestRequest, position: State) -> str:
    action, allowed = tidied(read_body(request, Given).action), legal(position)
    if action not in allowed:
        raise Refusal("illegal", f"{quoted(action)} is not a choice here. Choose {listed(map(repr, allowed), 'or')}.")
    return action
