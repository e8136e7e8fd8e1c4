"""The Daily Deal against a real server."""

import pytest

from tests.support.guest import Guest
from tests.support.server import Server, wait_until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, so that the board holds only these tests' tries."""
    with Server(tmp_path_factory.mktemp("daily")) as running:
        yield running


def begin(guest):
    reply = guest.http.post("/api/daily", json={"name": "Ann", "pace": "instant"})
    assert reply.status_code == 201
    return reply.json()


def play(guest, choose):
    guest.open(begin(guest)["code"])
    seen = []
    while guest.await_turn():
        seen.append(guest.view)
        guest.act(choose(guest.view["legal"]))
    return seen


def board(guest):
    return guest.http.get("/api/daily").json()


def test_the_same_choices_meet_the_same_replies_and_only_the_first_try_counts(server):
    ann, bo, cy = Guest(server), Guest(server), Guest(server)
    seen = play(ann, min)
    server.restart()
    assert play(bo, min) == seen
    assert ann.view["hand_number"] == 4
    play(cy, max)
    margins = [guest.view["scores"][0] - guest.view["scores"][1] for guest in (ann, bo, cy)]

    assert begin(ann)["counts"] is False
    play(ann, max)
    result = board(ann)
    assert (result["players"], result["streak"], result["mine"]["margin"]) == (3, 1, margins[0])
    assert result["mine"]["rank"] == board(bo)["mine"]["rank"] == 1 + (margins[2] > margins[0])
    assert sum(result["mine"]["points"]) == margins[0]
    assert result["margins"] == [[margin, margins.count(margin)] for margin in sorted(set(margins))]
    wait_until(lambda: board(bo)["sharp"] in range(-16, 17), "Sharp's margin")


def test_a_deal_is_closed_to_a_guest_until_their_try_is_finished(server):
    ann, bo = Guest(server), Guest(server)
    play(ann, min)
    for _ in ("before beginning", "part-way through"):
        assert bo.connect(ann.code).reply()["code"] == "daily_closed"
        assert bo.http.get(f"/api/tables/{ann.code}/sheet").status_code == 403
        assert bo.http.get(f"/t/{ann.code}/game.egn").status_code == 403
        assert [board(bo)[key] for key in ("mine", "margins", "sharp")] == [None] * 3
        begin(bo)
    play(bo, min)
    assert bo.open(ann.code).table["status"] == "finished"


def test_a_try_resumes_and_takes_no_help_or_company(server):
    ann = Guest(server)
    code = begin(ann)["code"]
    assert (begin(ann)["code"], board(ann)["playing"]) == (code, code)
    ann.open(code).await_turn()
    assert ann.outcome("hint", seat=0) == "no_hints"
    assert ann.outcome("stand_in", seat=0) == ann.outcome("private_link") == "daily_deal"
    assert ann.outcome("ask", seat=2, name="Bo") == "daily_deal"
    ann.play_out()
    assert ann.outcome("start") == ann.outcome("lobby") == ann.outcome("sit", name="Bo") == "daily_deal"


@pytest.mark.parametrize(
    ("date", "words"), [("banana", "date that cannot be read"), ("2026-02-30", "date"), ("2999-01-01", "no Daily Deal")]
)
def test_a_day_that_is_none_is_refused_in_plain_words(server, date, words):
    reply = Guest(server).http.get("/api/daily", params={"date": date})
    assert reply.is_client_error
    assert words in reply.json()["error"]["message"]
    assert "$" not in reply.text


def test_a_link_preview_spends_no_try(server):
    guest = Guest(server)
    for method, path in [("GET", "/daily"), ("HEAD", "/daily"), ("GET", "/api/daily")]:
        assert guest.http.request(method, path).status_code == 200
    assert (board(guest)["playing"], guest.http.get("/api/tables").json()) == (None, [])
    assert begin(guest)["counts"] is True
