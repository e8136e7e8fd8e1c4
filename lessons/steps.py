"""A lesson played through on the engine, as the steps that a page shows. It is the same for everyone."""

import itertools
import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from engine import play as rules
from engine.events import Event, TrickWon
from engine.options import Options
from engine.state import State, apply
from engine.view import View
from lessons.course import COURSE, YOU
from lessons.script import Ask, Say, SetHand, moves_in
from lessons.veiling import veiled
from tables.protocol.outgoing import Table
from tables.staging import staged

EXPLAINED = re.compile(r"\*(.+?)\*")
_NOT_YET = "Nobody plays a card until trump is picked. Look your cards over, then answer with a button."


class LessonStep(Struct, frozen=True):
    table: Table  # with no events when a hand begins
    words: str
    cards: list[str]
    answer: str | None  # None where the learner only taps Next
    wrong: dict[str, str]  # by action
    keeps_score: bool
    offers_help: bool = False


@cache
def course_steps() -> tuple[tuple[LessonStep, ...], ...]:
    """By lesson."""
    lessons, known, seqs = [], set[str](), itertools.count()
    for lesson in COURSE:
        steps: list[LessonStep] = []
        for hand in lesson.hands:
            for line, play, events in _played(hand):
                known |= set(EXPLAINED.findall(line.words))
                table = staged(play, YOU, next(seqs), events)
                assert table.view
                view = veiled(_asking(table.view, line), known)
                steps.append(_step(replace(table, view=view), line, keeps_score=hand.scores is not None))
        lessons.append(tuple(steps))
    return tuple(lessons)


def _played(hand: SetHand) -> Iterator[tuple[Say | Ask, State, list[Event] | None]]:
    """Each line, the position that it is said in, and what has happened since the line before."""
    shown = _dealt(hand)
    shown = play = apply(shown, _events(shown, hand.before))
    unseen: list[Event] = []
    for number, line in enumerate(hand.lines):
        # June talks over a finished trick before it is swept away, unless the score is the point.
        count = (
            _before_the_sweep(unseen) if isinstance(line, Say) and not (play.last_hand and hand.scores) else len(unseen)
        )
        events, unseen = unseen[:count], unseen[count:]
        shown = apply(shown, events)
        yield line, shown, events if number else None
        made = _events(play, f"{line.answer}, {line.then}" if isinstance(line, Ask) else line.then)
        play, unseen = apply(play, made), unseen + made


def _dealt(hand: SetHand) -> State:
    # The first lesson's tricks are played at no-trump.
    play = rules.new_game("euchre", Options(no_trump="trump N" in hand.before))
    play = replace(play, scores=(hand.scores or (0, 0)) * 2)
    cards = [*" ".join(hand.held).split(), hand.upcard]
    return apply(play, rules.deal(play, cards + [card for card in rules.pack(play) if card not in cards], hand.dealer))


def _events(play: State, moves: str) -> list[Event]:
    events: list[Event] = []
    for move in moves_in(moves):
        events += rules.decide(apply(play, events), move)
    return events


def _before_the_sweep(events: list[Event]) -> int:
    return max((place for place, event in enumerate(events) if isinstance(event, TrickWon)), default=len(events))


def _asking(view: View, line: Say | Ask) -> View:
    if isinstance(line, Ask):
        bidding = view.trump is None
        return replace(
            view,
            refusals={card: _NOT_YET if bidding else f"Not that one. {why}" for card, why in view.refusals.items()},
        )
    turn = view.turn if view.winning is None else view.winning
    return replace(view, turn=turn, legal=(), choices=(), refusals={}, prompt="", waiting="", can_claim=False)


def _step(table: Table, line: Say | Ask, keeps_score: bool) -> LessonStep:
    if isinstance(line, Say):
        return LessonStep(table, line.words, line.cards.split(), None, {}, keeps_score, line.offers_help)
    (answer,) = moves_in(line.answer)
    wrong = {move: reason for moves, reason in line.wrong.items() for move in moves_in(moves)}
    return LessonStep(table, line.words, [], answer, wrong, keeps_score)
