"""A club's tables, parties and Daily Deal."""

import time
from datetime import UTC, datetime, timedelta

from tests.clubs.members import club_of
from tests.faults.site import query
from tests.history.looking_back import begin_daily
from tests.parties.guests import PartyGuest, joined
from tests.support.server import wait_until

RULES = {"options": {"target": 7, "stick_the_dealer": False, "ace_no_face": True}, "bots": "easy"}


def seats(guest):
    [table] = guest.get("/now").json()["tables"]
    return [seat and (seat["name"], seat["here"], seat["mine"]) for seat in table["seats"]]


def test_one_request_takes_a_seat_and_the_table_sees_it(server):
    ann, bo, cy = club_of(server, 3)
    ann.open(ann.new_table(name="Ann"))
    for _ in "tapped", "tapped again":
        bo.did(f"/tables/{ann.code}/sit")
    ann.until(lambda table: table["seats"][1])
    assert seats(bo) == [("Ann", True, False), ("Bo", False, True), None, None]

    ann.do("sit", name="Cy", companion=True)
    cy.did(f"/tables/{ann.code}/sit")  # that seat may be theirs, so the table's page asks
    assert seats(cy)[2:] == [("Cy", True, False), None]
    ann.do("start")
    cy.did("/name", name="Cyril")
    cy.did(f"/tables/{ann.code}/sit")
    assert cy.open(ann.code).table["mine"] == []


def test_a_table_is_listed_while_someone_is_there_or_may_be_coming_back(server):
    ann, bo = club_of(server, 2)
    server.new_table(name="Nobody’s")
    left, forgotten = ann.new_table(name="Ann"), ann.new_table(name="Ann")
    query(server, f"UPDATE tables_table SET changed_at = {time.time() - 7200} WHERE code = '{forgotten}'")
    ann.open(ann.new_table(name="Ann", start=True, options={"hands": 1})).play_out()
    assert [each["code"] for each in bo.page["tables"]] == [ann.code, left]
    ann.hang_up()
    wait_until(lambda: [each["code"] for each in bo.page["tables"]] == [left], "the finished table to go")
    assert bo.http.get("/api/clubs").json()[0]["tables"] == 1


def test_a_table_has_the_house_rules_unless_it_asks_for_others(server):
    ann, bo = club_of(server, 2)
    ann.did("/settings", house_rules=RULES)

    def chosen(**asked):
        settings = bo.open(bo.new_table(**asked)).table["settings"]
        options = settings["options"]
        return settings["game"], settings["bots"], options["target"], options.get("ace_no_face")

    assert chosen() == ("euchre", "easy", 7, True)
    assert chosen(game=" Euchre", bots="sharp", options={"Target": 5}) == ("euchre", "sharp", 5, True)
    assert chosen(game="two-hand") == ("two-hand", "easy", 10, None)
    assert "7" in bo.page["house_rules_in_words"]


def test_a_party_has_the_house_rules_that_it_can_and_its_tables_lead_members_to_the_club(server):
    ann, bo = club_of(server, 2)
    ann.did("/settings", house_rules=RULES)
    for duplicate in False, True:
        host = PartyGuest(server, ann.http.cookies).open(ann.new_party(duplicate=duplicate))
        options = host.party["settings"]["options"]
        assert (options["stick_the_dealer"], options["ace_no_face"]) == (False, not duplicate)
    guest, *_ = joined(host, 8).values()
    path = f"/api/tables/{host.start_round()[0]['code']}/club"
    assert (bo.http.get(path).json()["code"], guest.http.get(path).json()) == (ann.club, None)
    assert [each["status"] for each in bo.page["parties"]] == ["playing", "lobby"]


def test_the_daily_deals_margins_are_for_members_who_have_played_it(server):
    (ann, bo, cy), (outsider,) = club_of(server, 3), club_of(server, 1)
    for player in ann, bo, outsider:
        begin_daily(player).play_out()
    assert cy.page["daily"] == {"played": [ann.me, bo.me], "lines": None}
    margin = ann.http.get("/api/daily").json()["mine"]["margin"]
    query(server, f"UPDATE daily_dailytry SET margin = {margin + 1} WHERE table_id = {table_id(server, bo.code)}")
    assert ann.page["daily"]["lines"] == [
        {"member": bo.me, "margin": margin + 1, "rank": 1},
        {"member": ann.me, "margin": margin, "rank": 2},
    ]
    bo.did("/leave")
    assert cy.page["daily"]["played"] == [ann.me]


def table_id(server, code):
    return query(server, f"SELECT id FROM tables_table WHERE code = '{code}'")[0][0]


def test_a_promised_seat_is_its_latecomers_and_is_free_again_to_the_others_while_they_are_away(server):
    ann, bo, cy = club_of(server, 3)
    ann.open(ann.new_table(name="Ann", start=True, pace="slow"))  # or a loner could bring the next hand at once
    bo.open(ann.code).do("ask", seat=1, name="Bo", joining=True)
    ann.do("answer", request=ann.until(lambda table: table["requests"]).table["requests"][0]["request"], yes=True)

    def promised(reader):
        seat = reader.get("/now").json()["tables"][0]["seats"][1]
        return seat["next"], seat["mine"]

    assert (promised(bo), promised(cy)) == (("Bo", True), ("Bo", False))
    bo.hang_up()
    ann.until(lambda table: table["seats"][1]["next_away"])
    assert (promised(bo), promised(cy)) == (("Bo", True), (None, False))


def test_a_glance_tells_an_open_page_when_there_is_more_to_fetch(server):
    ann, bo = club_of(server, 2)
    at = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    for route, fields in [
        ("/members", {"name": "Cy"}),
        ("/results", {"id": "1", "sides": [[ann.me], [bo.me]], "scores": [10, 7]}),
        ("/next", {"at": at}),
        ("/next/reply", {"at": at, "coming": False}),
        ("/leave", {}),
    ]:
        shown = ann.page["news"]
        assert ann.get("/now").json()["news"] == shown
        bo.did(route, **fields)
        assert ann.get("/now").json()["news"] != shown, route
