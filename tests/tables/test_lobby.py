"""Inviting, seating and arranging, with no host."""

import pytest

from tests.support.guest import Guest, seat_guests


def names(guest):
    return [seat and seat["label"] for seat in guest.second_tab().table["seats"]]


@pytest.fixture
def lobby(server):
    code = server.new_table()
    ann, bo = Guest(server).open(code), Guest(server).open(code)
    ann.do("sit", name="Ann")
    bo.do("sit", name="Bo")
    return ann, bo


def test_one_request_starts_a_game_with_june_hank_and_dale(server):
    guest = Guest(server)
    made = guest.http.post("/api/tables", json={"name": "Ann", "start": True, "bots": "easy", "pace": "instant"})
    guest.open(made.json()["code"])
    assert [(seat["name"], seat["bot"]) for seat in guest.table["seats"]] == [
        ("Ann", None),
        ("Hank", "easy"),
        ("June", "easy"),
        ("Dale", "easy"),
    ]
    guest.play_out()
    assert max(guest.view["scores"]) >= 10


def test_the_others_can_start_when_the_tables_maker_has_gone(lobby):
    ann, bo = lobby
    ann.hang_up()
    bo.until(lambda table: table["seats"][0]["away_for"] is not None).do("start")
    assert bo.until(lambda table: table["view"]).table["status"] == "playing"


def test_a_link_preview_takes_no_seat_and_changes_nothing(server):
    code = server.new_table(game="call-queen")
    robot = Guest(server)
    assert robot.http.head(f"/t/{code}").status_code == 200
    assert "Come and play Call Queen" in robot.http.get(f"/t/{code}").text.replace("Five-handed ", "")
    assert robot.open(code).table["seats"] == [None] * 5
    assert robot.http.get("/api/tables").json() == []


def test_a_seat_is_refused_when_it_is_taken_missing_or_the_game_is_on(lobby):
    ann, _ = lobby
    cy = Guest(ann.server).open(ann.code)
    assert cy.outcome("sit", name="Cy", seat=0) == "seat_taken"
    assert cy.outcome("sit", name="Cy", seat=-1) == cy.outcome("sit", name="Cy", seat=4) == "no_such_seat"
    assert cy.outcome("start") == cy.outcome("free", seat=0) == cy.outcome("settings", pace="fast") == "not_seated"
    ann.do("start")
    assert cy.outcome("sit", name="Cy", seat=2) == ann.outcome("start") == "already_started"


def test_any_seated_guest_arranges_the_lobby(lobby):
    ann, bo = lobby
    bo.do("swap", seat=1, to=2)
    bo.do("set_bot", seat=1, level="sharp")
    assert bo.outcome("set_bot", seat=0, level="easy") == "seat_taken"
    bo.do("settings", options={"target": 5}, hints=True)
    bo.do("start")
    table = ann.until(lambda table: table["view"]).table
    assert [seat["bot"] for seat in table["seats"]] == [None, "sharp", None, "normal"]
    assert (table["view"]["options"]["target"], table["can_hint"]) == (5, True)


def test_a_freed_seat_can_be_taken_and_shared_names_are_told_apart(lobby):
    ann, bo = lobby
    ann.do("free", seat=1)
    bo.until(lambda table: table["seats"][0] and not table["mine"] and not table["seats"][1])
    bo.do("sit", name=" ann ")
    bo.do("sit", name="June", seat=3)
    bo.do("start")
    assert names(ann) == ["Ann", "ann (2)", "Dale", "June"]


def test_only_the_pace_can_change_during_a_game(server):
    ann, _ = seat_guests(server, 2, pace="slow")
    ann.do("settings", pace="fast")
    assert ann.second_tab().table["settings"]["pace"] == "fast"
    for kind, fields in [
        ("settings", {"hints": True}),
        ("swap", {"seat": 0, "to": 1}),
        ("free", {"seat": 1}),
        ("set_bot", {"seat": 2, "level": "easy"}),
    ]:
        assert ann.outcome(kind, **fields) == "not_in_lobby"


def test_changing_the_game_keeps_everyone_seated_or_says_why_not(lobby):
    ann, bo = lobby
    bo.do("swap", seat=1, to=3)
    ann.do("settings", game="two-hand")
    assert names(ann) == ["Ann", "Bo"]
    assert ann.outcome("settings", game="solitaire") == "too_many_players"
    ann.do("settings", game="deer-park", options={"seats": 6})
    assert names(ann) == ["Ann", "Bo", None, None, None, None]
    assert ann.outcome("settings", game="euchre", options={"joker": True, "no_trump": True}) == "bad_options"


def test_renaming_changes_only_the_label(server):
    ann, bo, *_ = seat_guests(server, 4)
    before = ann.view
    assert bo.outcome("rename", seat=0, name="Nan") == "not_your_seat"
    ann.do("rename", seat=0, name="Nan")
    ann.until(lambda table: table["seats"][0]["name"] == "Nan")
    assert (ann.table["mine"], ann.view) == ([0], before)


def test_two_people_changing_different_options_both_keep_their_change(lobby):
    ann, bo = lobby
    ann.do("settings", change_options={"target": 15})
    bo.do("settings", change_options={"joker": True})
    chosen = ann.second_tab().table["settings"]["options"]
    assert (chosen["target"], chosen["joker"]) == (15, True)
    assert bo.outcome("settings", change_options={"target": 1}) == "bad_options"

    for game in ("buck", "euchre"):
        ann.do("settings", game=game, change_options={})
    assert ann.second_tab().table["settings"]["options"] == chosen
    ann.do("settings", options={"target": 5})
    assert ann.second_tab().table["settings"]["options"]["joker"] is False


def test_a_table_can_be_hidden_from_one_persons_list_until_its_next_game(lobby):
    ann, bo = lobby

    def listed():
        return [len(guest.http.get("/api/tables").json()) for guest in (ann, bo)]

    def hide(guest, **fields):
        return guest.http.post(f"/api/tables/{ann.code}/hide", json=fields).status_code

    assert (hide(ann), hide(ann), listed()) == (200, 200, [0, 1])
    assert (hide(ann, hidden=False), listed()) == (200, [1, 1])
    assert (hide(Guest(ann.server)), hide(ann)) == (400, 200)
    bo.do("start")
    assert listed() == [1, 1]


def test_a_tables_rules_begin_with_its_own(lobby):
    ann, _ = lobby
    standard = ann.http.get("/api/games/euchre/rules").json()
    ann.do("settings", options={"joker": True})
    first, *rest = ann.http.get(f"/api/tables/{ann.code}/rules").json()["sections"]
    assert ("joker" in str(first).lower(), rest) == (True, standard["sections"])


def test_a_line_of_chat_names_its_speakers_device_wherever_they_move(lobby):
    ann, bo = lobby
    bo.do("say", text="Hello")
    ann.do("swap", seat=1, to=3)
    seats = ann.until(lambda table: table["seats"][3] and ann.talk).table["seats"]
    assert ann.talk[0]["device"] == seats[3]["device"] != seats[0]["device"]
