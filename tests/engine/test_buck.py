"""Buck Euchre. Seat 3 deals."""

import pytest

from engine.contract import Contract
from engine.games import GAMES
from engine.play import legal
from engine.table_form import read_options
from tests.engine.positions import after, dealt, played_out

GAME = GAMES["buck"]


def test_a_turned_club_is_trump_with_no_bidding_pickup_or_dropping_out():
    state = dealt("buck", up="9C")
    assert (state.scores, state.phase, state.turn, state.trump, state.maker) == ((25,) * 4, "play", 0, "C", None)
    assert (state.needs, len(state.hands[3])) == ((1, 1, 1, 1), 5)


def test_the_second_round_allows_no_trump_and_nobody_bids_alone():
    assert legal(dealt("buck")) == ("pass", "trump H")
    assert legal(after(dealt("buck"), "pass x4")) == ("pass", "trump C", "trump D", "trump S", "trump N")


def test_if_all_pass_everyone_plays_at_no_trump_for_one_trick():
    state = after(dealt("buck"), "pass x8")
    assert (state.phase, state.trump, state.maker, state.needs) == ("play", "N", None, (1, 1, 1, 1))


def test_after_the_discard_the_others_choose_from_the_makers_left_and_the_first_one_in_leads():
    state = after(dealt("buck"), "pass, trump H, discard 9H")
    assert (state.turn, legal(state)) == (2, ("stay", "drop"))
    state = after(state, "drop, stay, drop")
    assert (state.phase, state.turn, state.needs) == ("play", 1, (0, 3, 0, 1))
    scores = played_out(state).scores
    assert scores[0] == scores[2] == 25


def test_if_all_drop_the_maker_takes_off_five_without_play():
    state = after(dealt("buck"), "trump H, discard 9H, drop x3")
    assert (state.scores, state.taken, state.awaits_deal) == ((20, 25, 25, 25), (), True)


@pytest.mark.parametrize(("tricks", "points"), [((3, 2, 0, 0), (-3, -2, 5, 0)), ((2, 2, 1, 0), (5, -2, -1, 0))])
def test_each_trick_takes_one_off_and_a_missed_quota_adds_five_instead(tricks, points):
    assert GAME.points(GAME.defaults, Contract(dealer=3, maker=0, out=(3,)), tricks) == points


@pytest.mark.parametrize(
    ("scores", "winners"),
    [((1, 9, 9, 60), None), ((0, 9, 9, 9), (0,)), ((0, -2, 9, 9), (1,)), ((-1, -1, 0, 9), None)],
)
def test_the_lowest_at_or_below_zero_wins_and_level_ones_play_on(scores, winners):
    assert GAME.winners(GAME.defaults, scores, 9) == winners


def test_after_set_hands_the_lowest_score_is_best():
    assert GAME.winners(read_options("buck", {"hands": 2}), (20, 18, 35, 18), 2) == (1, 3)
