"""Asking for puzzles and answering them, on a real server."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec import convert

from bots.puzzles import Found
from engine.cards import pack_of
from puzzles.urls import urlpatterns
from tests.faults.site import query
from tests.history.looking_back import begin_daily, game_of, play_to_hand, read, refusal
from tests.people.devices import did, linked
from tests.puzzles.solving import answer, game_with_a_bid, opened, stored
from tests.support.guest import Guest, seat_guests


def everything_stored(server):
    return [query(server, f"SELECT * FROM {name}") for name in ("people_person", "puzzles_puzzle", "puzzles_answer")]


def test_everyone_who_asks_at_once_gets_the_same_puzzle(server):
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda guest: opened(guest, level=1), [Guest(server) for _ in range(4)]))) == 1


def test_solving_the_days_puzzle_begins_a_streak_and_tells_nobody_else(server):
    ann = Guest(server)
    progress, quick = read(ann, "/api/puzzles"), opened(ann, level=1).rpartition("/")[2]
    # A copy stands in for the day's own, which on a weekend takes seconds to find.
    copy = f"SELECT level, '{progress['date']}', found FROM puzzles_puzzle WHERE id = {quick}"
    query(server, f"INSERT INTO puzzles_puzzle (level, day, found) {copy}")
    question = read(ann, path := opened(ann, "today"))
    assert (question["day"], progress["today"]) == (progress["date"], "open")
    answer(ann, path, right=True)
    assert [read(ann, "/api/puzzles")[key] for key in ("today", "streak")] == ["solved", 1]
    assert read(Guest(server), path) == question


def test_a_question_names_no_hidden_card_but_among_all_the_unseen_and_reading_stores_nothing(server):
    path, reader = opened(Guest(server), level=1), Guest(server)
    before, question = everything_stored(server), read(reader, path)
    for page in "/puzzles", "/api/puzzles", path.removeprefix("/api"):
        assert reader.http.get(page).status_code == 200
    assert opened(reader, level=1) == path and everything_stored(server) == before

    view, unseen = question["table"]["view"], {card for suit in question["known"].pop("unseen") for card in suit}
    seen = {*view["hand"], *(text[-2:] for _, text in view["history"] if text.startswith(("play ", "discard ")))}
    assert unseen - {view["upcard"]} == set(pack_of(24)) - seen - {view["upcard"]}
    assert set(re.findall(r"\b[9TJQKA][CDHS]\b", json.dumps(question))) <= seen | {view["upcard"]}
    assert question["explanation"] is None
    found = convert(stored(server, path), Found)
    assert not any(line.reason in json.dumps(question, ensure_ascii=False) for line in found.solution.lines)


def test_the_first_answer_stands_and_is_there_on_coming_back(server):
    ann = Guest(server)
    path = opened(ann, level=1)
    told = answer(ann, path, right=False)
    best, given = told["lines"]
    assert (told["verdict"], told["is_proven"], given["action"]) == ("wrong", True, told["action"])
    seat = told["played_out"]["view"]["seat"]
    assert best["points"][seat] - best["points"][seat - 1] > given["points"][seat] - given["points"][seat - 1]
    assert answer(ann, path, right=True) == told == read(ann, path)["explanation"]
    assert opened(ann, level=1) != path
    assert (
        read(ann, "/api/puzzles")["levels"][0] | {"solved": 0, "answered": 1} == read(ann, "/api/puzzles")["levels"][0]
    )
    assert read(ann, "/api/tables") == [] == read(ann, "/api/history/0")["games"]


def test_three_solved_lead_to_the_next_level(server):
    ann, levels = Guest(server), []
    for right in True, False, True, True, True:
        levels.append(read(ann, path := opened(ann))["level"])
        answer(ann, path, right)
    assert levels == [1, 1, 1, 1, 2]
    assert read(ann, "/api/puzzles")["to_rise"] == 2


def test_linking_keeps_the_earlier_answer_and_forgetting_keeps_none(server):
    phone, laptop = Guest(server), Guest(server)
    before = query(server, "SELECT * FROM puzzles_answer")
    for first, second, right in (phone, laptop, False), (laptop, phone, True):
        path = opened(first, level=1)
        answer(first, path, right)
        answer(second, path, not right)
    answer(laptop, opened(laptop, level=1), right=True)
    linked(phone, laptop)
    answers = read(phone, "/api/me/export")["puzzles"]
    assert [(each["number"], each["right"]) for each in answers] == [(1, False), (2, True), (3, True)]
    assert read(phone, "/api/puzzles") == read(laptop, "/api/puzzles")
    did(phone, "/forget", sure=True)
    assert query(server, "SELECT * FROM puzzles_answer") == before
    assert read(laptop, path)["explanation"] is None


def test_bad_requests_are_refused_by_name_and_spend_no_answer(server):
    ann = Guest(server)
    path = opened(ann, level=1)
    for route, body, expected in [
        ("/api/puzzles/next", {"level": 0}, (400, "no_such_level")),
        ("/api/puzzles/next", {"level": "hard"}, (400, "malformed")),
        (path, {}, (400, "malformed")),
        (path, {"action": "pass"}, (400, "illegal")),
        (path, {"action": "claim"}, (400, "illegal")),
        (f"/api/puzzles/{10**30}", {"action": "play JH"}, (404, "no_such_puzzle")),
    ]:
        assert refusal(ann.http.post(route, json=body)) == expected
    assert ann.http.get("/puzzles/999999").status_code == 404
    action = read(ann, path)["table"]["view"]["legal"][0]
    assert ann.http.post(path, json={"action": f" {action.swapcase()} "}).json()["action"] == action


def test_another_site_can_post_to_no_route(server):
    for pattern in urlpatterns:
        route = "/" + re.sub("<.*?>", "1", str(pattern.pattern))
        reply = Guest(server).http.post(route, json={}, headers={"Origin": "https://example.com"})
        assert refusal(reply) == (403, "other_site"), route


@pytest.mark.parametrize("game", ["euchre", "pepper"])
def test_a_decision_of_ones_own_can_be_tried_again_and_nothing_is_stored(server, game):
    ann, review = game_with_a_bid(server, game)
    hand, before = f"{game_of(ann)}/hands/1", everything_stored(server)
    decision = review["decisions"][0]
    path = f"{hand}/again/{decision['step']}"
    question = read(ann, path)
    assert question["table"]["view"]["hand"] == decision["hand"] and question["explanation"] is None
    told = ann.http.post(path, json={"action": decision["best_action"]}).json()
    assert (told["verdict"], told["lines"][0]["action"]) == ("right", decision["best_action"])
    assert "not a proof" in told["grounds"] and not told["is_proven"]
    assert everything_stored(server) == before

    others = next(step for step, frame in enumerate(read(ann, hand)[1:]) if frame["seat"] != 0)
    for guest, step in (Guest(server), decision["step"]), (ann, others), (ann, 10**30):
        assert refusal(guest.http.get(f"{hand}/again/{step}")) == (404, "not_your_move")
        assert refusal(guest.http.post(f"{hand}/again/{step}", json={"action": "pass"})) == (404, "not_your_move")


def test_a_hand_that_cannot_be_reviewed_cannot_be_tried_again(server):
    [ann], bo = seat_guests(server, 1), begin_daily(Guest(server))
    play_to_hand(bo, 2)
    ann.await_turn()
    for guest, number in (ann, ann.view["hand_number"]), (bo, 1):
        hand = f"{game_of(guest)}/hands/{number}"
        refused = refusal(guest.http.get(f"{hand}/review/0"))
        assert refusal(guest.http.get(f"{hand}/again/0")) == refused
        assert refusal(guest.http.post(f"{hand}/again/0", json={"action": "pass"})) == refused
