"""Deer Park. The last seat deals."""

import pytest

from engine.contract import Contract
from engine.games import GAMES
from engine.play import legal, pack
from engine.table_form import read_options
from tests.engine.positions import after, dealt

GAME = GAMES["deer-park"]


@pytest.mark.parametrize(("seats", "ranks"), [(3, "TJQKA"), (4, "9TJQKA"), (5, "89TJQKA"), (6, "789TJQKA")])
def test_each_further_player_adds_the_next_rank_down(seats, ranks):
    state = dealt("deer-park", up="TH", seats=seats)
    assert ({card[0] for card in pack(state)}, state.scores) == (set(ranks), (20,) * seats)


def test_a_turned_club_goes_to_the_dealer_who_needs_two_even_on_forty_five():
    state = dealt("deer-park", up="TC", scores=(20, 20, 47))
    assert (state.phase, state.turn, state.trump, state.maker) == ("discard", 2, "C", 2)
    assert after(state, "discard TC").needs == (1, 1, 2)


def test_the_turned_down_suit_may_be_named_and_is_not_picked_up():
    state = after(dealt("deer-park", up="TH"), "pass x3, trump H")
    assert (state.phase, len(state.hands[2]), state.needs, state.out) == ("play", 5, (3, 1, 1), ())


def test_a_dealer_needs_three_by_choice_and_two_when_stuck():
    state = dealt("deer-park", up="TH")
    assert after(state, "pass x2, trump H, discard TH").needs == (1, 1, 3)
    assert "pass" not in legal(after(state, "pass x5"))
    assert after(state, "pass x5, trump S").needs == (1, 1, 2)


def test_a_player_on_forty_five_may_make_trump_only_as_the_stuck_dealer():
    state = dealt("deer-park", up="TH", scores=(45, 44, 49))
    assert legal(state) == legal(after(state, "pass x2")) == legal(after(state, "pass x3")) == ("pass",)
    assert "trump H" in legal(after(state, "pass"))
    assert legal(after(state, "pass x5")) == ("trump C", "trump D", "trump H", "trump S")


@pytest.mark.parametrize(("forced", "points"), [(False, (5, -3, 5)), (True, (5, -3, -2))])
def test_a_missed_quota_adds_five_and_otherwise_each_trick_takes_one_off(forced, points):
    assert GAME.points(GAME.defaults, Contract(dealer=2, maker=2, forced=forced), (0, 3, 2)) == points


@pytest.mark.parametrize(
    ("scores", "winners"),
    [
        ((1, 49, 20), None),
        ((0, 49, 20), (0,)),
        ((1, 50, 20), (1,)),
        ((-1, 53, 20), (1,)),
        ((-2, 52, 0), (0, 1)),
    ],
)
def test_the_furthest_past_either_line_wins_and_level_ones_share(scores, winners):
    assert GAME.winners(GAME.defaults, scores, 9) == winners


def test_after_set_hands_the_score_nearest_either_line_is_best():
    assert GAME.winners(read_options("deer-park", {"hands": 6}), (8, 45, 20), 6) == (1,)
