"""The lessons as they are written, played through on the engine."""

import re

import msgspec
import pytest

from lessons.course import COURSE, DALE, HANK, JUNE, YOU
from lessons.steps import EXPLAINED, course_steps
from tests.lessons.glossary import FORMS, unexplained

STEPS = {f"{n}.{place}": step for n, steps in enumerate(course_steps(), 1) for place, step in enumerate(steps)}
ASKS = {name: step for name, step in STEPS.items() if step.answer}


def test_no_word_comes_before_june_explains_it_in_anything_that_a_tap_can_bring_up():
    known, faults = set(), []
    for lesson, steps in zip(COURSE, course_steps(), strict=True):
        faults.append((lesson.title, unexplained(lesson.title, known=())))  # the list shows every title at once
        for step in steps:
            view = step.table.view
            known |= set(EXPLAINED.findall(step.words))
            told = [step.words, view.prompt, view.contract, *view.said, *view.titles.values()]
            told += [*step.wrong.values(), *view.refusals.values(), *(choice.label for choice in view.choices)]
            faults += [(text, unexplained(text, known)) for text in told]
        faults.append((lesson.recap, unexplained(lesson.recap, known)))
    assert [(text, words) for text, words in faults if words] == []
    assert known == FORMS.keys() - {"never explained"}


@pytest.mark.parametrize("name", ASKS)
def test_every_tap_but_the_answer_gets_a_reason(name):
    step, view = ASKS[name], ASKS[name].table.view
    allowed = {*view.legal, *["claim"] * view.can_claim}
    assert view.turn == YOU
    assert step.answer in allowed
    assert step.wrong.keys() == allowed - {step.answer}
    assert {choice.card for choice in view.choices} | view.refusals.keys() >= set(view.hand)


def test_each_lesson_is_played_and_ends_on_a_word_from_june():
    for steps in course_steps():
        turns = "".join("A" if step.answer else "s" for step in steps)
        assert turns.count("A") >= 2
        assert turns.endswith("s")
        assert "sss" not in turns
        assert not [step for step in steps if not step.answer and step.table.view.choices]


def test_june_talks_over_a_finished_trick_and_names_its_winner_rightly():
    views = {name: step.table.view for name, step in STEPS.items() if not step.answer and not step.keeps_score}
    won = {YOU: "1.5 2.2 3.3 6.3 7.5", HANK: "1.2 1.3 1.7 2.4 3.5 3.6", JUNE: "6.1 6.5", DALE: "2.6"}
    winners = {name: view.winning for name, view in views.items() if view.trick}
    assert winners == {name: seat for seat, names in won.items() for name in names.split()}


def test_the_last_lesson_scores_each_way_and_wins_the_game():
    ends = [step.table.view for step in course_steps()[-1] if step.table.view.turn is None]
    assert [(view.scores[:2], [each.kind for each in view.last_hand.moments]) for view in ends] == [
        ((6, 7), []),
        ((8, 7), ["march"]),
        ((10, 7), ["euchre", "win"]),
    ]


def test_the_engines_words_speak_to_the_learner():
    assert STEPS["5.6"].table.view.contract == "You were stuck with it"
    assert STEPS["8.4"].table.events[-1].summary.detail.startswith("{2} called spades and, with you, took")


def test_a_step_holds_no_card_of_the_others_that_they_have_not_played():
    sent = set(re.findall(r'"([9TJQKA][CDHS])"', msgspec.json.encode(STEPS["2.1"]).decode()))
    assert sent == {*COURSE[1].hands[0].held[YOU].split(), "AH", "9H", "KH"}
