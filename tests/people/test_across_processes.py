"""Signing out, merging and forgetting in one process, while the tables are open in another."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.site import Site
from tests.history.looking_back import begin_daily, game_of, read
from tests.parties.guests import hosted, joined, play, sit_down
from tests.people.devices import did, linked, named, sign_out, tables_of
from tests.support.guest import Guest, cautious, seat_guests, step


@pytest.fixture(scope="module", params=["sqlite alone", "postgresql and redis"])
def site(request, tmp_path_factory):
    variables = {}
    if request.param != "sqlite alone":
        variables["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        variables["REDIS_URL"] = request.getfixturevalue("redis").url
    with Site(tmp_path_factory.mktemp("site"), 2, 0, **variables) as site:
        yield site
    assert "Traceback" not in site.logs(), site.logs()


def elsewhere(site, guest):
    """The same browser, whose requests reach the second process."""
    return Guest(site.webs[1], guest.http.cookies)


def test_a_first_browser_that_is_signed_out_can_neither_move_nor_see_and_stays_a_stranger(site):
    guests = seat_guests(site.webs[0], 2, game="two-hand")
    phone = guests[guests[0].view["turn"]]
    view, token = phone.view, phone.do("private_link")["link"]["url"].partition("=")[2]
    laptop = linked(elsewhere(site, phone))
    sign_out(phone, by=laptop)
    assert phone.outcome("act", seat=view["seat"], seq=view["seq"], action=view["legal"][0]) == "not_your_seat"
    assert (phone.table["mine"], phone.view["hand"]) == ([], [])
    assert phone.outcome("move_here", token=token) == "bad_link"
    assert laptop.open(phone.code).view["hand"] == view["hand"]

    phone.open(site.webs[0].new_table()).do("sit", name="Finder")
    assert [read(each, "/api/me")["name"] for each in (phone, laptop)] == ["Finder", ["Ann", "Bo"][view["seat"]]]
    did(phone, "/forget", sure=True)
    assert (tables_of(phone), tables_of(laptop)) == (set(), {laptop.code})


def test_idle_sockets_hear_of_a_sign_out(site):
    host = hosted(site.webs[0])
    at_daily = begin_daily(Guest(site.webs[0], host.http.cookies))
    in_lobby = host.at_table(site.webs[0].new_table())
    in_lobby.do("sit", name="Ann")
    sign_out(host, by=linked(elsewhere(site, host)))
    in_lobby.until(lambda table: table["mine"] == [])
    assert host.until(lambda party: not party["host"]).outcome("add", name="Bo") == "not_host"
    with pytest.raises(ConnectionClosed):
        at_daily.until(lambda table: False)
    assert json.loads(at_daily.heard[-1])["code"] == "daily_closed"


def test_a_game_goes_on_through_a_merge_and_is_the_kept_persons(site):
    guests = seat_guests(site.webs[0], 2, game="two-hand", options={"hands": 1})
    step(guests)
    mover, kept = guests[guests[0].view["turn"]], named(site.webs[1], "Kept")
    heard = len(mover.heard)
    linked(kept, elsewhere(site, mover))
    play(guests, cautious)
    assert all(message["mine"] for message in map(json.loads, mover.heard[heard:]) if message["type"] == "table")
    assert [game["part"] for game in read(kept, "/api/history/0")["games"]] == ["own"]
    assert read(kept, "/api/me")["name"] == "Kept"


def test_of_two_counted_tries_the_one_finished_first_stands(site):
    first_begun, first_done, unfinished = (begin_daily(Guest(site.webs[0])) for _ in range(3))
    first_done.play_out()
    players = read(first_done, "/api/daily")["players"]
    first_begun.play_out()
    linked(first_begun, elsewhere(site, first_done))
    linked(first_done, elsewhere(site, unfinished))
    unfinished.play_out()
    board = read(unfinished, "/api/daily")
    assert (board["mine"]["code"], board["players"], board["streak"]) == (first_done.code, players, 1)
    games = read(unfinished, "/api/history/0")["games"]
    assert [game["code"] for game in games if not game["is_practice"]] == [first_done.code] and len(games) == 3


def everything_stored(site):
    kept = "tables_table tables_seat tables_handplayer parties_party parties_sitting people_person people_companion"
    return str([site.query(f"SELECT * FROM {table}") for table in kept.split()])


def test_someone_forgotten_leaves_no_name_or_word_and_every_score(site):
    server = site.webs[0]
    host = hosted(server, hands=1)
    guests = joined(host, 4)
    zelda, bo = list(guests.values())[:2]
    zelda.do("rename", player=zelda.me, name="Zelda")
    play(sit_down(guests, host.start_round()[0]))
    points = host.until(lambda party: party["tables"][0]["points"]).points

    code = server.new_table(game="two-hand", options={"hands": 1})
    players = [zelda.at_table(code), bo.at_table(code)]
    for guest, name in zip(players, ("Zelda", "Bo"), strict=True):
        guest.do("sit", name=name)
        guest.do("say", text=f"{name} was here")
    players[0].do("start")
    play([guest.until(lambda table: table["view"]) for guest in players])
    tally, story = players[1].table["tally"], read(bo, game_of(players[1]))
    players[0].do("start")
    left = zelda.at_table(server.new_table())
    left.do("sit", name="Zelda's twin")
    left.do("say", text="Only Zelda's chat knows her here")
    remover = bo.at_table(left.code)
    remover.do("sit", name="Bo")
    remover.do("free", seat=0)
    own = zelda.http.post("/api/tables", json={"name": "Zelda"}).json()["code"]
    zelda.http.post("/api/daily", json={})

    data = read(zelda, "/api/me/export")
    assert [line["text"] for line in data["chat"]] == ["Zelda was here", "Only Zelda's chat knows her here"]
    assert [len(data[part]) for part in ("parties", "daily_deals", "devices")] == [1, 1, 1]
    assert data["games"][1]["scores"] == players[1].view["scores"] and "Bo was here" not in json.dumps(data)
    [(person,)] = site.query("SELECT id FROM people_person WHERE name = 'Zelda'")

    assert did(elsewhere(site, zelda), "/forget", sure=True)["name"] == ""
    assert "Zelda" not in everything_stored(site) and person not in everything_stored(site)
    assert zelda.until(lambda party: party["me"] is None).names[0] == "Former player"
    assert host.open(host.code).points == points
    assert bo.http.get(f"/t/{own}").status_code == 404
    assert json.dumps(read(bo, game_of(players[1]))["hands"]) == json.dumps(story["hands"]).replace(
        "Zelda", "Former player"
    )
    players[1].until(lambda table: table["seats"][0]["bot"])
    assert json.dumps(players[1].table["tally"]) == json.dumps(tally).replace("Zelda", "Former player")
    players[1].play_out()
    assert [line["text"] for line in players[1].talk if line["kind"] == "chat"] == ["Bo was here"]
    assert len(host.start_round()) == 1


def test_a_party_whose_only_host_is_forgotten_goes_to_its_first_player(site):
    host = hosted(site.webs[0])
    first, _ = joined(host, 2).values()
    did(elsewhere(site, host), "/forget", sure=True)
    first.until(lambda party: party["host"]).do("add", name="Cy")
