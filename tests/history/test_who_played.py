"""The past is told by who played each hand, whoever has the seats now."""

import pytest
from msgspec.json import encode

from engine.play import legal
from engine.records import read_egn
from engine.state import apply
from engine.visibility import view_of
from tables.changes import abandoning, lobby, playing, seat_moves, stand_ins
from tables.changes.latecomers import promise
from tables.changes.presence import take_attendance
from tables.history import stored
from tables.history.fairness import fair
from tables.history.story import before_play
from tables.history.table_games import table_games
from tables.history.your_games import history
from tables.state import Latecomer
from tests.history.scripted import Evening, eagerly, seed_the_deals, told

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    seed_the_deals(monkeypatch)


def join(evening, person, seat):
    """From the next hand."""
    evening.change(promise, seat, Latecomer(person, person.title()))
    evening.change(take_attendance, "web", ["ann", person], now=0)


def story(person, evening, number=1):
    return told(person, stored.story, evening.code, number)


def names(players):
    return [player["name"] for player in players]


def counts(person):
    figures = told(person, history, 0)
    return figures["finished"], figures["hands"], told(person, fair)["hands"]


def parts(person):
    return [game["part"] for game in told(person, history, 0)["games"]]


def test_a_bots_hands_stay_the_bots_after_someone_takes_its_seat():
    evening = Evening("ann", hands=4).play(1)
    join(evening, "bo", 2)
    evening.play(1)
    assert parts("bo") == []

    game = story("bo", evening.play())
    assert names(game["cast"]) == ["Ann", "Hank", "June", "Dale", "Bo"]
    assert [hand["seating"][2] for hand in game["hands"]] == [2, 2, 4, 4]
    assert [hand["players"][2]["role"] for hand in game["hands"]] == ["bot", "bot", "person", "person"]
    assert (game["me"], story("ann", evening)["me"], story("cy", evening)["me"]) == (4, 0, None)
    assert (counts("bo"), counts("ann")) == ((1, 2, 2), (1, 4, 4))
    record = told("bo", stored.record, evening.code)
    assert record["metadata"]["players"] == ["Ann", "Hank", "June, then Bo", "Dale"]


def test_swapping_partners_and_renaming_change_nothing_of_the_game_before():
    evening = Evening("ann", "bo", hands=1).play()
    before = story("bo", evening), told("bo", stored.record, evening.code, 1), told("bo", history, 0)
    evening.change(playing.start, "ann", swap_partners=True)
    evening.change(lobby.rename, "ann", 0, "Nan")
    assert (story("bo", evening), told("bo", stored.record, evening.code, 1), told("bo", history, 0)) == before


def test_someone_who_changes_seats_keeps_the_hands_of_both():
    evening = Evening("ann", hands=4).play(1)
    join(evening, "ann", 1)
    game = story("ann", evening.play())
    seats = [hand["seating"].index(game["me"]) for hand in game["hands"]]
    assert seats == [0, 0, 1, 1]
    figures = told("ann", history, 0)
    assert counts("ann") == (1, 4, 4)
    assert figures["calls"] == sum(
        hand["summary"]["maker"] == seat for hand, seat in zip(game["hands"], seats, strict=True)
    )
    assert (figures["won"], names(figures["partners"])) == (1 in evening.table.play.winners, ["Dale"])


def test_a_seat_that_moves_to_another_browser_is_one_player_whose_result_goes_with_it():
    evening = Evening("ann", hands=3).play(1)
    evening.change(seat_moves.hand_over, [0], "new phone", may_take_back=False)
    assert names(story("ann", evening.play())["cast"]) == ["Ann", "Hank", "June", "Dale"]
    assert (parts("ann"), counts("ann")) == (["moved"], (0, 1, 1))
    assert told("ann", history, 0)["games"][0]["others"] == ["Hank", "June", "Dale"]
    assert (parts("new phone"), counts("new phone")) == (["own"], (1, 2, 2))


def test_a_hand_is_kept_when_a_vote_to_end_the_game_carries_on_its_last_card():
    evening = Evening("ann", "bo", game="two-hand")
    while sum(map(len, evening.table.play.hands)) > 1:
        evening.move()
    evening.change(abandoning.abandon, "ann", True, now=0)

    def last_card_as_bo_is_given_up_on(table):
        table = playing.act(table, table.seats[table.turn].person, table.turn, table.seq, eagerly(table.play))
        return abandoning.abandon(table, "bo", True, now=0)

    evening.change(last_card_as_bo_is_given_up_on)
    assert (evening.table.status, len(story("ann", evening)["hands"])) == ("lobby", 1)


def test_a_stand_ins_hands_are_not_yours_nor_is_a_game_that_it_played_throughout():
    partly = Evening("ann", hands=3).play(1)
    partly.change(stand_ins.put_in, 0, now=0)
    partly.play()
    wholly = Evening("ann", hands=2)
    wholly.change(stand_ins.put_in, 0, now=0)
    wholly.play()
    assert (parts("ann"), counts("ann")) == (["stand_in", "own"], (1, 1, 1))


def test_only_a_devices_own_seat_counts_and_its_companions_games_are_still_listed():
    evening = Evening(("ann", "Ann"), ("ann", "Sam"), hands=1).play()
    evening.change(lobby.back_to_lobby, "ann")
    evening.change(lobby.free, "ann", 0)
    evening.change(playing.start, "ann")
    evening.play()
    assert (parts("ann"), counts("ann")) == (["companions", "own"], (1, 1, 1))
    theirs, ours = told("ann", history, 0)["games"]
    assert ("Sam" in theirs["others"], ours["others"]) == (True, ["Sam", "June", "Dale"])
    assert [(game["me"], game["mine"]) for game in (story("ann", evening), story("ann", evening, 2))] == [
        (0, [0, 1]),
        (None, [1]),
    ]


def test_a_partner_is_a_person_under_any_name_and_never_the_bot_of_that_name():
    Evening("ann", hands=1).play()
    for name in ("June", "Junie"):
        Evening("ann", "bo", ("june", name), hands=1).play()
    partners = told("ann", history, 0)["partners"]
    assert [(each["name"], each["is_bot"], each["games"]) for each in partners] == [
        ("Junie", False, 2),
        ("June", True, 1),
    ]


def test_an_abandoned_game_keeps_its_hands_and_nobody_has_won_it():
    evening = Evening("ann").play(1)
    evening.change(abandoning.abandon, "ann", yes=True, now=0)
    record = told("ann", stored.record, evening.code)
    evening.change(playing.start, "ann")
    evening.change(abandoning.abandon, "ann", yes=True, now=0)

    [game], [listed] = told("ann", history, 0)["games"], told("ann", table_games, evening.code)["games"]
    assert game["progress"] == listed["progress"] == story("ann", evening)["progress"] == "abandoned"
    assert (counts("ann"), [side["won"] for side in listed["standings"]]) == ((0, 1, 1), [False, False])
    assert (len(record["deals"]), told("ann", stored.record, evening.code)) == (1, record)
    assert story("ann", evening, 2)["names"] == ["Player 1", "Player 2", "Player 3", "Player 4"]


def test_figures_are_kept_by_game_and_dropping_out_of_buck_is_no_euchre():
    def ann_drops(play):
        return next(
            each for each in (*(("drop", "pass") if play.turn == 0 else ()), eagerly(play)) if each in legal(play)
        )

    Evening("ann", hands=2).play()
    buck = Evening("ann", game="buck", hands=12).play(choose=ann_drops)
    hands = [hand["summary"] for hand in story("ann", buck)["hands"]]
    assert any(hand["made"] is False and hand["maker"] != 0 for hand in hands)
    by_game = told("ann", history, 0)["by_game"]
    assert [(each["key"], each["finished"], each["hands"]) for each in by_game] == [("buck", 1, 12), ("euchre", 1, 2)]
    assert (by_game[0]["euchres"], by_game[0]["partners"]) == (0, [])


def test_a_claim_is_shown_as_one_and_a_stand_ins_moves_are_found_around_it(monkeypatch):
    def claiming(play):
        return "claim" if play.turn == 0 and view_of(play, 0).can_claim else eagerly(play)

    evening = Evening("ann", hands=1)
    while evening.play(choose=claiming).table.play.claimer != 0:
        evening.change(playing.start, "ann")
    play, number = evening.table.play, evening.table.game_number
    frames = told("ann", stored.frames, evening.code, number, 1)
    claimed = [frame["claimer"] == 0 for frame in frames[1:]]
    assert (len(claimed), claimed) == (len(play.history), sorted(claimed))
    assert sum(claimed) >= 4
    [exported] = read_egn(encode(told("ann", stored.record, evening.code, number))).hands
    assert apply(before_play(play.game, play.options), exported.events).taken == play.taken
    assert exported.summary.points == play.last_hand.points

    monkeypatch.setattr(stored, "review", lambda start, events, seat, stood_in, own: [sorted(stood_in), own])
    assert told("ann", stored.hand_review, evening.code, number, 1, 0) == [[], True]
    assert told("bo", stored.hand_review, evening.code, number, 1, 0) == [[], False]
    evening.change(playing.start, "ann")
    evening.change(stand_ins.put_in, 0, now=0)
    moves = [place for place, (seat, _) in enumerate(evening.play().table.play.history) if seat == 0]
    assert told("ann", stored.hand_review, evening.code, number + 1, 1, 0) == [moves, True]


def test_the_history_takes_no_more_queries_for_more_games(django_assert_max_num_queries):
    for _ in range(25):
        Evening("ann", game="two-hand", hands=1).play()
    with django_assert_max_num_queries(7):
        assert told("ann", history, 0)["finished"] == 25
