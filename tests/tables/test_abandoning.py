"""Ending a game early."""

from tests.faults.site import query
from tests.history.looking_back import read
from tests.support.guest import Guest, seat_guests, step
from tests.tables.cast import evening_of


def test_once_everyone_agrees_the_table_is_in_its_lobby_and_the_finished_hands_stay(server):
    guests = seat_guests(server, 4)
    while guests[0].view["hand_number"] == 1:
        step(guests)
    ann, code = guests[0], guests[0].code
    assert Guest(server).open(code).outcome("abandon") == "not_seated"
    for guest in guests[:3]:
        guest.do("abandon")
    assert ann.open(code).table["abandoning"] == {"agreed": [0, 1, 2], "waiting_for": [3], "mine": True}
    guests[3].do("abandon", yes=True)
    table = ann.until(lambda table: table["status"] == "lobby").table
    assert (table["view"], table["tally"], table["abandoning"], table["mine"]) == (None, [], None, [0])
    assert len(read(ann, f"/api/tables/{code}/sheet")["hands"]) == 1
    stored = f"tables_game JOIN tables_table ON table_id = tables_table.id WHERE code = '{code}'"
    assert query(server, f"SELECT finished_at, abandoned_at IS NOT NULL FROM {stored}") == [(None, 1)]
    assert ann.outcome("abandon") == "not_playing"
    ann.do("swap", seat=1, to=2)
    ann.do("start")
    assert ann.until(lambda table: table["view"]).view["scores"] == [0] * 4


def test_a_daily_deal_cannot_be_abandoned(server):
    ann = Guest(server)
    assert ann.open(ann.http.post("/api/daily", json={}).json()["code"]).outcome("abandon") == "daily_deal"


def test_a_locked_phone_is_no_yes_until_it_has_been_away_two_minutes():
    evening = evening_of("ann", "bo").goes("bo").do("ann", "abandon")
    assert evening.wait(119).table.status == "playing"
    assert evening.comes("bo").goes("bo").wait(119).table.status == "playing"
    assert evening.wait(1).table.status == "lobby"


def test_someone_whom_a_bot_has_played_for_two_minutes_need_not_agree():
    evening = evening_of("ann", "bo").do("bo", "stand_in", seat=1, stay_out=True).do("ann", "abandon")
    assert [evening.wait(seconds).table.status for seconds in (119, 1)] == ["playing", "lobby"]


def test_one_no_or_ten_minutes_ends_the_vote():
    for end in (lambda evening: evening.do("cy", "abandon", yes=False), lambda evening: evening.wait(600)):
        evening = end(evening_of("ann", "bo", "cy").do("ann", "abandon").do("bo", "abandon"))
        assert evening.seen_by("ann")["abandoning"] is None
        assert evening.do("cy", "abandon").table.status == "playing"


def test_a_vote_does_not_outlive_its_game():
    evening = evening_of("ann", "bo", hands=1).do("ann", "abandon").play_hand()
    assert evening.do("bo", "start").do("bo", "abandon").table.status == "playing"
