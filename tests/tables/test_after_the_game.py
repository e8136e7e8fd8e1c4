"""A table lasts: the score sheet, rematches, the tally and the list of a guest's tables."""

from tests.support.guest import Guest, seat_guests


def finished_game(server):
    [ann] = seat_guests(server, 1, options={"target": 5})
    ann.play_out()
    return ann


def test_the_result_and_its_sheet_are_there_after_a_reload(server):
    ann = finished_game(server)
    final = ann.view
    assert ann.open(ann.code).view == final
    hands = ann.http.get(f"/api/tables/{ann.code}/sheet").json()["hands"]
    assert [hand["hand_number"] for hand in hands] == list(range(1, final["hand_number"] + 1))
    assert [sum(hand["points"][seat] for hand in hands) for seat in range(4)] == final["scores"]


def test_a_rematch_keeps_counting_steps_and_wins(server):
    ann = finished_game(server)
    first = ann.view
    ann.do("start")
    ann.until(lambda table: table["game_number"] == 2)
    assert (ann.view["seq"] > first["seq"], ann.view["scores"], ann.view["last_hand"]) == (True, [0] * 4, None)
    ann.play_out()
    ann.do("rename", seat=0, name="Nan")
    tally = {line["name"]: (line["wins"], line["games"]) for line in ann.open(ann.code).table["tally"]}
    wins = (0 in first["winners"]) + (0 in ann.view["winners"])
    assert tally == {"Nan": (wins, 2), "June": (wins, 2), "Hank": (2 - wins, 2), "Dale": (2 - wins, 2)}


def test_swapping_partners_gives_each_partner_in_turn(server):
    [ann] = seat_guests(server, 1, options={"hands": 1})
    partners = []
    for number in (2, 3, 4):
        ann.play_out()
        ann.do("start", swap_partners=True)
        partners.append(
            ann.until(lambda table, number=number: table["game_number"] == number).table["seats"][2]["name"]
        )
    assert sorted(partners) == ["Dale", "Hank", "June"]


def test_back_in_the_lobby_a_friend_can_take_a_bots_seat(server):
    ann = finished_game(server)
    ann.do("lobby")
    bo = Guest(server).open(ann.code)
    assert (bo.table["status"], bo.view) == ("lobby", None)
    bo.do("sit", name="Bo", seat=2)
    bo.do("start")
    assert len(bo.until(lambda table: table["view"]).view["hand"]) >= 5
    assert bo.outcome("lobby") == "already_started"


def test_a_guests_live_table_is_listed_before_a_newer_finished_one(server):
    ann = Guest(server)
    settings = {"name": "Ann", "start": True, "pace": "instant"}
    live = ann.http.post("/api/tables", json=settings | {"options": {}}).json()["code"]
    over = ann.http.post("/api/tables", json=settings | {"options": {"hands": 1}}).json()["code"]
    ann.open(live).await_turn()
    ann.open(over).play_out()
    listed = ann.http.get("/api/tables").json()
    assert [(table["code"], table["status"], table["your_turn"]) for table in listed] == [
        (live, "playing", True),
        (over, "finished", False),
    ]
    assert listed[0]["players"] == ["Ann", "Hank", "June", "Dale"]
    assert (listed[0]["turn"], listed[1]["scores"]) == ("Ann", ann.view["scores"][:2])


def test_every_visit_renews_the_guests_cookie_for_a_year(server):
    guest = Guest(server)
    first, again = (guest.http.get(path).headers["set-cookie"] for path in ("/", "/api/tables"))
    assert first.split(";")[0] == again.split(";")[0]
    assert "HttpOnly" in again
    assert f"Max-Age={366 * 24 * 3600}" in again
