import pytest
from msgspec.structs import replace

from engine.contract import Contract
from engine.games import GAMES
from engine.play import legal
from engine.visibility import view_of
from tests.engine.positions import after, dealt, dealt_again

GAME = GAMES["lower"]


def test_the_pack_is_in_the_order_that_a_proof_states():
    assert GAME.pack(GAME.defaults) == (*(rank + suit for suit in "CDHS" for rank in "234678"), "JK", "JM")


def test_the_horse_beats_the_maverick_and_both_are_trumps():
    state = after(dealt("lower", ["8S", "JM", "JK"], up="2H"), "pass x3, trump S, 8S")
    assert legal(state) == ("play JM",)
    assert view_of(state, 1).choices[0].label == "Play the Maverick"
    assert after(state, "JM JK").taken[0].winner == 2


def test_a_player_who_cannot_follow_must_trump():
    hands = ["8D 2D 3D 4D 6D 7D 8C", "2S 3C 4C 6C 7C 3H 4H", "3S 4S 6S 7S 8S 6H 7H"]
    state = after(dealt("lower", hands, up="2H"), "pass x3, trump S, 8D")
    assert legal(state) == ("play 2S",)
    assert view_of(state, 1).refusals["3C"] == "Diamonds were led. You have none, so you must play a trump."


def test_a_turned_joker_is_given_a_suit_unseen_and_then_bid_on():
    state = dealt("lower", up="JK")
    assert (state.turn, view_of(state, 2).hand) == (2, ())
    state = after(state, "trump D")
    view = view_of(state, 2)
    assert (view.maker, view.trump, view.stands_for, view.said[2], len(view.hand)) == (
        None,
        None,
        "D",
        "It's a diamond",
        7,
    )
    assert legal(state) == ("pass", "trump D")
    assert "JK" in view_of(after(state, "trump D"), 2).trumps
    assert legal(after(state, "pass x3")) == ("pass", "trump C", "trump H", "trump S")


def test_each_dealer_may_deal_again_three_times_in_a_game_and_is_then_stuck():
    state = dealt("lower", up="2H")
    for _ in range(3):
        state = dealt_again(after(state, "pass x5, redeal"))
        assert (state.hand_number, state.dealer) == (1, 2)
    stuck = after(state, "pass x5")
    assert {action.split()[0] for action in legal(stuck)} == {"trump"}
    assert after(stuck, legal(stuck)[0]).forced
    assert "redeal" in legal(replace(stuck, redeals=(0, 0, 0, 1, 2, 2)))


@pytest.mark.parametrize(
    ("tricks", "points"),
    [((3, 2, 2), (3, 2, 2)), ((3, 3, 1), (-4, 3, 1)), ((0, 3, 4), (-7, 3, 4)), ((7, 0, 0), (7, 0, 0))],
)
def test_the_maker_needs_more_tricks_than_each_opponent(tricks, points):
    assert GAME.points(GAME.defaults, Contract(dealer=2, maker=0), tricks) == points


@pytest.mark.parametrize(
    ("tricks", "outlook"),
    [
        ((0, 0, 0), "safe with 4 more"),
        ((2, 2, 2), "safe with 1 more"),
        ((4, 0, 0), "made it"),
        ((0, 3, 1), "can't make it"),
    ],
)
def test_the_maker_is_told_what_would_be_safe(tricks, outlook):
    state = after(dealt("lower", up="2H"), "pass x3, trump S")
    assert GAME.outlook(replace(state, tricks=tricks)) == outlook


@pytest.mark.parametrize(("scores", "winners"), [((21, 20, 0), (0,)), ((22, 22, 0), None), ((20, 3, -30), None)])
def test_it_takes_21_and_the_sole_lead(scores, winners):
    assert GAME.winners(GAME.defaults, scores, 9) == winners
