"""A learner's place, and what becomes of it."""

import pytest

from lessons.steps import course_steps
from tests.history.looking_back import read, refusal
from tests.people.devices import did, linked, sign_out
from tests.support.guest import Guest


def reach(guest, lesson, step):
    return guest.http.post(f"/api/lessons/{lesson}", json={"step": step})


def finish(guest, lesson):
    assert reach(guest, lesson, len(course_steps()[lesson - 1]) - 1).json()["finished"]


def places(guest):
    lessons = read(guest, "/api/lessons")
    return {each["number"]: (each["step"], each["finished"]) for each in lessons if each["step"] or each["finished"]}


def test_a_place_is_the_learners_own_and_a_lesson_stays_finished_when_it_is_taken_again(server):
    ann = Guest(server)
    finish(ann, 1)
    reach(ann, 2, 3)
    assert places(ann) == {1: (0, True), 2: (3, False)}
    assert read(ann, "/api/lessons/2")["step"] == 3
    reach(ann, 1, 2)
    assert places(ann)[1] == (2, True)
    assert places(Guest(server)) == {}


def test_lessons_count_in_no_list_or_figure(server):
    ann = Guest(server)
    did(ann, "", name="Ann")
    paths = ("/api/tables", "/api/history/0", "/api/me")
    before = [read(ann, path) for path in paths]
    for lesson in range(1, 9):
        finish(ann, lesson)
    assert [read(ann, path) for path in paths] == before


def test_linking_keeps_whichever_got_further_and_signing_out_or_forgetting_leaves_nothing(server):
    phone, tablet = Guest(server), Guest(server)
    finish(phone, 1)
    finish(tablet, 2)
    for guest, lesson, step in (tablet, 1, 4), (phone, 2, 1), (phone, 3, 1), (tablet, 3, 2), (tablet, 4, 1):
        reach(guest, lesson, step)
    linked(phone, tablet)
    assert places(phone) == places(tablet) == {1: (0, True), 2: (0, True), 3: (2, False), 4: (1, False)}
    assert read(phone, "/api/me/devices")["has"] == ["2 finished lessons"]
    assert read(phone, "/api/me/export")["lessons"][2] == {"lesson": 3, "step": 2, "finished": False}
    sign_out(tablet, by=phone)
    assert places(tablet) == {}
    did(phone, "/forget", sure=True)
    assert places(phone) == {}
    assert read(phone, "/api/me/export")["lessons"] == []


@pytest.mark.parametrize(
    ("lesson", "step", "refused"),
    [
        (0, 0, (404, "no_such_lesson")),
        (10**30, 0, (404, "no_such_lesson")),
        (1, -1, (400, "no_such_step")),
        (1, 99, (400, "no_such_step")),
        (1, "two", (400, "malformed")),
    ],
)
def test_a_place_that_does_not_exist_is_refused(server, lesson, step, refused):
    ann = Guest(server)
    assert refusal(reach(ann, lesson, step)) == refused
    assert places(ann) == {}
