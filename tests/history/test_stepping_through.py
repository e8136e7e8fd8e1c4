from random import Random

import pytest

from engine.events import Acted, Dealt, Played, TrickWon, TrumpMade
from engine.games import GAMES
from engine.options import Options
from engine.play import deal, decide, legal, new_game, pack
from engine.state import apply
from tables.history.frames import frames_of
from tables.history.story import before_play
from tests.engine.eights import Eights
from tests.history.looking_back import finished_game, game_of, play_to_hand, read, refusal
from tests.support.guest import Guest, seat_guests


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_of_any_game_runs_from_its_deal_to_its_score_with_every_card_open(server, game):
    ann = finished_game(server, game=game)
    [chapter] = read(ann, game_of(ann))["hands"]
    dealt, *moves = read(ann, f"{game_of(ann)}/hands/1")

    cards = {dealt["upcard"], *dealt["unseen"], *(card for hand in dealt["hands"] for card in hand)}
    assert cards - {None} == set(GAMES[game].pack(GAMES[game].defaults))
    assert chapter["summary"] == ann.view["last_hand"]
    assert [frame["seat"] for frame in moves] == [seat for seat, _ in ann.view["history"]]
    assert moves[-1]["tricks"] == ann.view["tricks"]
    shown = [(frame["trick"], frame["winner"]) for frame in moves if frame["winner"] is not None]
    assert shown == [(trick["plays"], trick["winner"]) for trick in ann.view["taken"]]


def test_a_game_with_no_turned_card_and_two_of_each_is_stepped_through_in_its_own_order(monkeypatch):
    monkeypatch.setitem(GAMES, "eights", game := Eights())
    start = new_game("eights", game.defaults)
    events = deal(start, Random(1).sample(pack(start), len(pack(start))), 0)
    while (state := apply(start, events)).turn is not None:
        events += decide(state, "bid moon" if "bid moon" in legal(state) else legal(state)[0])

    first, *_, last = frames = frames_of(start, events)
    assert first.upcard is None
    assert sorted(card for hand in first.hands for card in hand) == sorted(pack(start))
    assert first.hands == tuple(game.ranking.sort_hand(hand, None) for hand in events[0].hands)
    assert (len(frames), len(last.discards), sum(last.tricks)) == (len(state.history) + 1, 2, 8)


def test_a_hand_in_play_cannot_be_read_by_any_route(server):
    [ann] = seat_guests(server, 1, options={"target": 21})
    ann.await_turn()
    play_to_hand(ann, ann.view["hand_number"] + 1)
    current = ann.view["hand_number"]

    for reader in (ann, Guest(server)):
        assert [hand["number"] for hand in read(reader, game_of(ann))["hands"]] == list(range(1, current))
        assert len(read(reader, f"/t/{ann.code}/game.egn")["deals"]) == current - 1
        for part in (f"/hands/{current}", f"/hands/{current}/review/0"):
            assert refusal(reader.http.get(game_of(ann) + part)) == (404, "no_such_hand")
        last = read(reader, f"{game_of(ann)}/hands/{current - 1}")
        assert sum(frame["caption"].endswith("deals") for frame in last) == 1
    assert read(ann, "/api/fair")["hands"] == current - 1


def test_an_earlier_game_is_still_there_after_a_rematch_for_anyone_with_the_link(server):
    ann = finished_game(server)
    first = read(ann, f"{game_of(ann)}/hands/1")
    ann.do("start")
    ann.until(lambda table: table["game_number"] == 2).play_out()

    friend = Guest(server)
    assert read(friend, f"/api/tables/{ann.code.lower()}/games/1/hands/1") == first
    assert read(friend, f"{game_of(ann, 2)}/hands/1") != first
    assert (read(ann, game_of(ann))["mine"], read(friend, game_of(ann))["mine"]) == ([0], [])


def test_a_game_hand_or_seat_that_does_not_exist_is_named(server):
    ann, huge = finished_game(server), 10**30
    for path, code in [
        (game_of(ann, 2), "no_such_game"),
        (game_of(ann, huge), "no_such_game"),
        (f"{game_of(ann)}/hands/{huge}", "no_such_hand"),
        (f"{game_of(ann)}/hands/1/review/{huge}", "no_such_seat"),
        (f"/t/{server.new_table()}/game.egn", "no_such_game"),
        ("/api/tables/AAAAAAAAA/games/1", "unknown_table"),
    ]:
        assert refusal(ann.http.get(path)) == (404, code)


def test_an_old_hand_is_shown_as_it_was_stored_even_if_todays_rules_disagree():
    events = [
        Dealt(1, 1, (0, 0), (("9C",), ("JH",)), "AH", ()),
        *(Acted(0, "trump H"), TrumpMade("H", 0)),
        *(Acted(0, "play 9C"), Played(0, "9C")),
        *(Acted(1, "play JH"), Played(1, "JH"), TrickWon(0)),
    ]
    last = frames_of(before_play("two-hand", Options(seats=2)), events)[-1]
    assert (last.trick, last.winner, last.tricks) == (((0, "9C"), (1, "JH")), 0, (1, 0))
