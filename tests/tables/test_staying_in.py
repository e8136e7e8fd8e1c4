"""Presence, stand-ins and latecomers."""

import pytest
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed

from tables.changes.bot_timing import schedule
from tables.changes.presence import take_attendance
from tables.changes.waiting import stand_in
from tests.support.guest import Guest, cautious, seat_guests, step
from tests.tables.cast import seen_by, table_of
from web.refusals import Refusal


def away(table, seat):
    return table["seats"][seat]["away_for"] is not None


def test_a_guest_is_away_only_once_their_last_tab_has_closed(server):
    ann, bo, *_ = guests = seat_guests(server, 4)
    tab = ann.second_tab()
    step(guests)
    tab.until(lambda table: table["view"] == ann.view)
    ann.hang_up()
    tab.do("say", text="Still here")
    assert not away(bo.until(lambda _: bo.talk).table, 0)
    tab.hang_up()
    bo.until(lambda table: away(table, 0))
    ann.open(ann.code)
    bo.until(lambda table: not away(table, 0))


def test_a_socket_that_stops_pinging_is_dropped_and_a_quiet_one_is_not(server):
    ann, bo, *_ = seat_guests(server, 4)
    ann.socket.send('{"type": "ping"}')
    while ann.read()["type"] != "pong":
        pass
    bo.until(lambda table: away(table, 0))
    with pytest.raises(ConnectionClosed):
        ann.until(lambda _: False)
    assert [away(bo.table, seat) for seat in range(4)] == [True, False, False, False]


def test_the_guests_of_a_dead_process_are_away():
    table = take_attendance(table_of("ann", "bo"), "other", ["bo"], now=5, dead=["web"])
    assert [away(seen_by("bo", table), seat) for seat in range(2)] == [True, False]


def test_a_bot_may_stand_in_only_after_a_while_and_gives_the_seat_back():
    present = table_of("ann", "bo")
    gone = take_attendance(present, "web", ["bo"], now=100)
    for table, guest, now in [(present, "bo", 999), (gone, "bo", 129), (gone, "watcher", 999)]:
        with pytest.raises(Refusal):
            stand_in(table, guest, 0, now)
    covered = stand_in(gone, "bo", 0, now=130)
    assert seen_by("bo", covered)["seats"][0]["stand_in"] == "normal"
    back = take_attendance(covered, "web", ["ann", "bo"], now=140)
    assert (back.seats, back.gathering.talk[-1].text) == (present.seats, "Ann is back.")


def test_a_stand_in_plays_until_its_player_returns(server):
    ann, *others = guests = seat_guests(server, 4)
    ann.do("stand_in", seat=0)
    ann.hang_up()
    bo = others[0].until(lambda table: away(table, 0))
    while all(seat != 0 for seat, _ in bo.until(lambda table: table["view"]["turn"] != 0).view["history"]):
        mover = guests[bo.view["turn"]].until(lambda table: table["view"]["seq"] >= bo.view["seq"])
        mover.act(cautious(mover.view["legal"]))
        bo.until(lambda table, seq=mover.view["seq"]: table["view"]["seq"] >= seq)
    back = ann.open(ann.code).until(lambda table: table["seats"][0]["away_for"] is None)
    assert back.table["seats"][0]["stand_in"] is None
    bo.until(lambda _: bo.talk[-1]["text"] == "Ann is back.")
    assert not bo.table["seats"][0]["stand_in"]


def test_a_bots_wait_depends_on_the_pace_and_not_on_its_cards():
    tables = [table_of("ann") for _ in range(40)]
    blank = replace(tables[0], seq=0)
    assert {schedule(blank, table, now=100).due_at for table in tables} == {None, 102}


def test_a_latecomer_takes_a_bots_seat_from_the_next_hand(server):
    [ann] = seat_guests(server, 1, options={"target": 21})
    ann.await_turn()
    bo, hand = Guest(server).open(ann.code), ann.view["hand_number"]
    bo.do("ask", seat=2, name="Bo")
    [request] = ann.until(lambda table: table["requests"]).table["requests"]
    assert bo.outcome("answer", request=request["request"], yes=True) == "not_yours_to_answer"
    ann.do("answer", request=request["request"], yes=True)
    bo.until(lambda table: table["joining"] == 2)
    assert (bo.table["mine"], bo.view["hand"], bo.table["seats"][2]["next"]) == ([], [], "Bo")
    while (
        ann.until(lambda table: table["view"]["legal"] or table["view"]["hand_number"] > hand).view["hand_number"]
        == hand
    ):
        ann.act(cautious(ann.view["legal"]))
    bo.until(lambda table: table["mine"])
    assert (bo.view["hand_number"], bo.view["seat"], bo.table["seats"][2]["bot"]) == (hand + 1, 2, None)


def test_a_latecomer_cannot_have_a_stand_ins_seat_on_one_yes(server):
    ann, bo, cy = seat_guests(server, 3, pace="slow")
    ann.do("stand_in", seat=0)
    ann.hang_up()
    bo.until(lambda table: away(table, 0))
    di = Guest(server).open(ann.code)
    di.do("ask", seat=0, name="Di")
    [request] = bo.until(lambda table: table["requests"]).table["requests"]
    bo.do("answer", request=request["request"], yes=True)
    table = di.second_tab().table
    assert (table["mine"], table["joining"], table["requests"][0]["waiting_for"]) == ([], None, cy.table["mine"])
