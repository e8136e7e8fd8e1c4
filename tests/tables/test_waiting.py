"""Someone has walked off, stepped out or gone away, and the rest can still play."""

import json

from tables.sockets import heartbeat
from tests.support.guest import Guest, seat_guests
from tests.support.server import Server
from tests.tables.cast import evening_of


def stand_ins(evening):
    return [seat for seat, told in enumerate(evening.seen_by("watcher")["seats"]) if told["stand_in"]]


def nudged():
    return evening_of("ann", "bo", "cy").until_turn_of(0).wait(60).do("bo", "nudge", seat=0)


def test_only_the_player_whose_turn_has_lasted_a_minute_can_be_nudged():
    evening = evening_of("ann", "bo", "cy").until_turn_of(0).wait(59)
    assert evening.seen_by("bo")["waited_for"] == 59
    assert evening.send("bo", "nudge", seat=0) == "too_soon"
    evening.wait(1)
    tries = [("bo", 2), ("ann", 0), ("bo", 3), ("watcher", 0), ("bo", 0)]
    outcomes = [evening.send(person, "nudge", seat=seat) for person, seat in tries]
    assert outcomes == ["not_their_turn", "not_their_turn", "no_stand_in", "not_seated", "ok"]
    assert evening.wait(5).seen_by("ann")["nudge"] == {"seat": 0, "age": 5, "agreed": [], "mine": False}


def test_nothing_happens_by_the_clock_alone():
    assert stand_ins(nudged().wait(10_000)) == []


def test_after_a_nudge_the_others_agree_on_a_bot_which_a_reconnect_does_not_undo():
    evening = nudged()
    assert evening.wait(29).send("bo", "stand_in", seat=0) == "not_away"
    assert stand_ins(evening.wait(1).do("bo", "stand_in", seat=0)) == []
    assert stand_ins(evening.do("cy", "stand_in", seat=0)) == [0]
    assert evening.table.due_at
    assert stand_ins(evening.goes("ann").comes("ann")) == [0]
    assert stand_ins(evening.do("ann", "take_over", seat=0)) == []


def test_a_second_person_who_has_walked_off_holds_the_bot_up_for_only_a_minute():
    evening = nudged().wait(30).do("bo", "stand_in", seat=0)
    assert [stand_ins(evening.wait(seconds)) for seconds in (59, 1)] == [[], [0]]


def test_a_word_or_a_move_ends_the_nudge_and_the_minute_starts_again():
    for end in (lambda it: it.do("ann", "keep_waiting"), lambda it: it.do("cy", "keep_waiting"), lambda it: it.move()):
        evening = end(nudged().wait(30).do("bo", "stand_in", seat=0))
        assert (evening.seen_by("bo")["nudge"], evening.seen_by("bo")["waited_for"]) == (None, 0)
        assert stand_ins(evening.wait(600)) == []


def test_someone_who_steps_out_is_out_through_a_reload_and_a_rematch_unless_they_start_it():
    evening = evening_of("ann", "bo", hands=1).do("bo", "stand_in", seat=1, stay_out=True)
    assert stand_ins(evening.goes("bo").comes("bo").play_hand().do("ann", "start")) == [1]
    assert stand_ins(evening.play_hand().do("bo", "start")) == []


def test_stepping_out_outlasts_a_restart(tmp_path):
    with Server(tmp_path) as server:
        ann, bo = seat_guests(server, 2)
        bo.do("stand_in", seat=1, stay_out=True)
        bo.hang_up()
        ann.until(lambda table: table["seats"][1]["away_for"] is not None)
        server.restart()
        seat = bo.open(bo.code).until(lambda table: table["seats"][1]["away_for"] is None).table["seats"][1]
        assert (seat["stand_in"], seat["stays_out"]) == ("normal", True)


def test_a_rematch_waits_for_whoever_is_away_or_gives_them_a_bot_as_the_others_choose():
    def finished():
        return evening_of("ann", "bo", hands=1).play_hand().goes("bo")

    assert stand_ins(finished().do("ann", "start")) == []
    evening = finished().do("ann", "start", bots_for_away=True)
    assert (stand_ins(evening), stand_ins(evening.comes("bo"))) == ([1], [])


def test_two_taps_on_rematch_make_one_game():
    evening = evening_of("ann", "bo", hands=1).play_hand()
    assert [evening.send(person, "start", after_game=1) for person in ("ann", "bo")] == ["ok", "ok"]
    assert (evening.table.game_number, evening.send("bo", "start")) == (2, "already_started")


def test_a_hidden_tab_still_hears_the_table_but_is_away_until_it_is_looked_at(server):
    ann, bo, *_ = seat_guests(server, 4)
    ann.hang_up()
    bo.until(lambda table: table["seats"][0]["away_for"] is not None)
    ann.open(f"{ann.code}?hidden")
    assert ann.table["seats"][0]["away_for"] is not None
    bo.do("say", text="Your go")
    ann.until(lambda _: ann.talk)
    ann.socket.send(json.dumps({"type": "ping"}))
    bo.until(lambda table: table["seats"][0]["away_for"] is None)


def test_a_hidden_tabs_pings_may_be_a_minute_apart_and_do_not_make_it_present(monkeypatch):
    clock, beat = [100.0], heartbeat.Heartbeat(hidden=False)
    monkeypatch.setattr(heartbeat.time, "monotonic", lambda: clock[0])
    present = []
    for seconds in (0, 14, 60):
        clock[0] += seconds
        beat.hear(hidden=True)
        present.append(beat.is_present())
    assert (present, beat.patience > 120) == ([True, True, False], True)


def test_the_big_screen_gets_no_hand_does_nothing_and_is_nobodys_presence(server):
    ann, bo, *_ = seat_guests(server, 4)
    screen = Guest(server, ann.http.cookies).open(f"{ann.code}?screen")
    assert (screen.table["mine"], screen.view["seat"], screen.view["hand"]) == ([], None, [])
    for kind, fields in (("reveal", {"seat": 0}), ("private_link", {}), ("ask", {"seat": 1})):
        assert screen.outcome(kind, **fields) == "big_screen"
    ann.hang_up()
    bo.until(lambda table: table["seats"][0]["away_for"] is not None)
    screen.until(lambda table: table["seats"][0]["away_for"] is not None)
    assert not any(f'"{card}"' in " ".join(screen.heard) for card in ann.view["hand"])
    assert ann.http.get(f"/t/{ann.code.lower()}/screen").headers["location"] == f"/t/{ann.code}/screen"
