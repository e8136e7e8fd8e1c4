"""A move counts once, and only from the right seat at the right moment."""

import sqlite3
from contextlib import closing

from tests.support.guest import Guest, cautious, seat_guests, send_everyone_home, step
from tests.support.server import Server, wait_until


def next_move(guests, message_id):
    mover = guests[guests[0].view["turn"]]
    view = mover.view
    return mover, {"id": message_id, "seat": view["seat"], "seq": view["seq"], "action": cautious(view["legal"])}


def test_wrong_moves_are_refused_in_the_documented_order(server):
    guests = seat_guests(server, 4)
    turn, seq = guests[0].view["turn"], guests[0].view["seq"]
    mover, other = guests[turn], guests[turn - 1]
    assert other.outcome("act", seat=turn, seq=0, action="jump") == "not_your_seat"
    assert other.outcome("act", seat=99, seq=0, action="jump") == "not_your_seat"
    assert other.outcome("act", seat=(turn - 1) % 4, seq=0, action="jump") == "stale"
    assert other.outcome("act", seat=(turn - 1) % 4, seq=seq, action="jump") == "not_your_turn"
    assert mover.outcome("act", seat=turn, seq=seq, action="jump") == "illegal"
    assert mover.second_tab().view == mover.view


def test_a_repeated_id_changes_nothing_even_when_the_move_would_be_legal(server):
    guests = seat_guests(server, 4)
    mover, move = next_move(guests, "tap")
    mover.do("act", **move)
    for guest in guests:
        guest.until(lambda table: table["view"]["history"])
    for _ in range(3):
        step(guests)
    before = mover.view
    assert "pass" in before["legal"]
    mover.do("act", **move | {"seq": before["seq"]})
    assert mover.second_tab().view == before


def test_a_double_tap_does_not_lead_the_next_trick(server):
    guests = seat_guests(server, 4, options={"target": 21})
    while True:
        mover, move = next_move(guests, "tap")
        step(guests)
        if mover.view["turn"] == move["seat"] and mover.view["taken"] and move["action"].startswith("play"):
            break
    assert mover.outcome("act", **move | {"action": mover.view["legal"][0]}) == "stale"
    assert mover.second_tab().view["trick"] == []


def test_a_doubled_pass_does_not_pass_round_two(server):
    guests = seat_guests(server, 2, game="two-hand")
    mover, move = next_move(guests, "tap")
    step(guests)
    step(guests)
    assert mover.outcome("act", **move) == "stale"
    assert len(mover.second_tab().view["history"]) == 2


def test_the_last_card_of_a_game_scores_once(server):
    guests = seat_guests(server, 4, options={"hands": 1})
    while not guests[0].finished:
        mover, move = next_move(guests, f"move {guests[0].view['seq']}")
        mover.do("act", **move)
        for guest in guests:
            guest.until(lambda table, seq=move["seq"]: table["view"]["seq"] > seq)
    final = mover.table
    assert mover.outcome("act", **move) == "ok"
    assert mover.outcome("act", **move | {"id": "new"}) == "stale"
    only_on_opening = {"game_seal": None, "hand_key": None}
    assert mover.second_tab().table | only_on_opening == final | {"events": None}
    assert [line["games"] for line in final["tally"]] == [1] * 4


def test_a_resent_message_takes_one_seat(server):
    guest = Guest(server).open(server.new_table())
    for _ in range(2):
        guest.do("sit", id="once", name="Ann")
    assert guest.second_tab().table["mine"] == [0]


def test_a_killed_server_comes_back_to_the_same_hand_and_its_bot_moves_once(tmp_path):
    def steps():
        with closing(sqlite3.connect(server.database)) as database:
            newest = "SELECT max(id) FROM tables_table"
            return database.execute(
                f"SELECT seq, seat FROM tables_step WHERE table_id = ({newest}) ORDER BY seq"
            ).fetchall()

    with Server(tmp_path) as server:
        # A table where seat 2 opens the bidding, so that the bot in seat 3 speaks once and then waits for people.
        while (guests := seat_guests(server, 3, pace="slow"))[2].view["turn"] != 2:
            send_everyone_home()
        mover, move = next_move(guests, "kept")
        before = mover.view
        mover.do("act", **move)
        server.kill()
        assert steps() == [(1, None), (2, 2)]

        server.start()
        wait_until(lambda: len(steps()) > 2, "the bot to move with every tab closed")
        assert mover.open(mover.code).outcome("act", **move) == "ok"
        assert steps() == [(1, None), (2, 2), (3, 3)]
        assert (sorted(mover.view["hand"]), mover.view["history"][0]) == (sorted(before["hand"]), [2, "pass"])
