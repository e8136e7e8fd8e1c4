"""What a party refuses, and that a refusal changes nothing."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parties.protocol.incoming import SHAPES
from tests.parties.guests import PartyGuest, board, hosted, joined


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"name": "  "}, "name"),
        ({"name": "x" * 61}, "60"),
        ({"cards": "dice"}, "cards"),
        ({"rounds": 0}, "from 1 to 30"),
        ({"rounds": 10**30}, "from 1 to 30"),
        ({"hands": 33}, "from 1 to 32"),
        ({"bye_points": -1}, "sitting out"),
        ({"bye_points": float("nan")}, "sitting out"),
        ({"minutes": 181}, "timer"),
        ({"cards": "real", "duplicate": True}, "on phones"),
        ({"options": {"target": 10}}, "number of hands"),
        ({"options": {"wild": True}}, "wild"),
        ({"duplicate": True, "options": {"ace_no_face": True}}, "ace, no face"),
        ({"club": "AAAAAAAAA"}, "club"),
        ({"prize": 5}, "prize"),
    ],
    ids=str,
)
def test_bad_settings_are_refused_with_the_reason(server, form, words):
    http, body = PartyGuest(server).http, json.dumps({"name": "Friday"} | form)
    reply = http.post("/api/parties", content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code in (400, 404) and words in reply.json()["error"]["message"]
    assert http.get("/api/parties").json() == []


def test_settings_are_read_in_any_case(server):
    told = hosted(server, name="  Friday night ", cards=" Real", format="LADDER").party["settings"]
    assert (told["name"], told["cards"], told["format"]) == ("Friday night", "real", "ladder")


def test_a_score_that_cannot_be_is_refused_and_a_low_one_is_not(server):
    host = hosted(server, cards="real").add(4)
    host.start_round()
    before = host.party
    for fields, words in [
        ({"points": [-1, 5]}, "negative"),
        ({"points": [17, 16]}, "8 hands can give 32"),
        ({"points": [10**40, 0]}, "too many points"),
        ({"points": [3, 8], "loners": [1, 0, 0, 0]}, "too many loners"),
        ({"points": [1.5, 2]}, "points"),
        ({"points": [1, 2, 3]}, "points"),
        ({"points": [1, 2], "table": 0}, "no such table"),
        ({"points": [1, 2], "round": 2}, "not started"),
    ]:
        assert words in host.send("score", **{"round": 1, "table": 1} | fields)["message"]
    assert host.afresh() == before
    for points in ([32, 0], [0, 0]):
        host.score_all(points)
        assert host.party["tables"][0]["points"] == points


def test_a_round_needs_four_players_and_the_last_ones_scores(server):
    host = hosted(server, cards="real").add(3)
    assert host.outcome("start_round", round=1) == "too_few"
    tables = host.add(9).start_round()
    host.do("start_round", round=1)  # as from a second host at the same moment
    assert host.party["tables"] == tables and host.outcome("start_round", round=3) == "wrong_round"
    host.do("score", round=1, table=2, points=[1, 2])
    assert "tables 1 and 3 have no score" in host.send("start_round", round=2)["message"]


def test_a_list_is_added_whole_or_not_at_all(server):
    host = hosted(server, cards="real").add(198)
    assert "room for 2 more" in host.send("add_many", names=["Ann", "Bo", "Cy"])["message"]
    assert host.outcome("add_many", names=["Ann", " "]) != "ok" and len(host.afresh()["players"]) == 198
    host.add(2).do("leave", player=1)
    [late] = joined(host, 1).values()
    assert late.me == 201 and host.outcome("bring_back", player=1) == "party_full"


def test_a_guest_and_the_board_can_do_nothing_of_the_hosts(server):
    host = hosted(server)
    guest, screen = joined(host, 2)[1], board(host)
    host.start_round()
    before = host.party
    about_another = {"player": 2, "other": 1, "partner": 1, "name": "Eve", "names": ["Eve"], "claim": 1, "yes": True}
    fields = about_another | {"round": 1, "table": 1, "points": [1, 2], "seconds": 5, "token": "0" * 32}
    for kind, shape in SHAPES.items():
        message = {name: fields[name] for name in shape.__struct_fields__ if name in fields}
        assert screen.outcome(kind, **message) == "big_screen"
        if kind not in ("join", "withdraw"):
            refusals = {"claim": "already_playing", "score": "scores_itself", "become_host": "bad_link"}
            assert guest.outcome(kind, **message) == refusals.get(kind, "not_host"), kind
    assert host.afresh() == before and not screen.party["host"]


NUMBERS = st.sampled_from([1, 1, 1, 2, 2, 3, 4, 5, 6, 0, -1, 10**20])
NAMES = st.sampled_from(["Ann", "ann", "", "\0", "\ud800", "=1", "山田"])
VALUES = {
    **dict.fromkeys(("name", "face", "token"), NAMES),
    **dict.fromkeys(("yes", "replace"), st.booleans()),
    "names": st.lists(NAMES, max_size=3),
    "points": st.tuples(NUMBERS, NUMBERS),
    "loners": st.none() | st.tuples(*[st.integers(-1, 1)] * 4),
}


@st.composite
def messages(draw):
    kind = draw(st.sampled_from([*SHAPES, *["start_round", "score", "swap", "claim"] * 2]))
    fields = [name for name in SHAPES[kind].__struct_fields__ if name not in ("type", "id")]
    return draw(st.sampled_from([0, 0, 0, 1, 2])), kind, {name: draw(VALUES.get(name, NUMBERS)) for name in fields}


@settings(max_examples=9)
@given(
    st.sampled_from([{"cards": "real"}, {"pace": "slow"}, {"pace": "slow", "duplicate": True}]),
    st.sampled_from(["progressive", "ladder", "pairs"]),
    st.lists(messages(), min_size=30, max_size=40),
)
def test_no_run_of_messages_breaks_a_party(server, form, format_, run):
    host = hosted(server, format=format_, rounds=2, **form)
    people = [host, *joined(host, 2).values()]
    host.afresh()
    host.add(6).start_round()
    for sender, kind, fields in run:
        assert people[sender].outcome(kind, **fields) not in ("server_error", "try_again")
        party = people[sender].party
        placed = [player for table in party["tables"] for player in table["seats"] if player] + party["byes"]
        assert len(set(placed)) == len(placed) and set(placed) <= set(people[sender].points)
    assert host.get("/rounds").is_success and host.http.get(f"/p/{host.code}/results.csv").is_success
    host.do("finish")
