"""The small tables. The last seat deals."""

import pytest

from engine.contract import Contract
from engine.games import GAMES
from engine.play import legal, pack
from tests.engine.positions import after, dealt


@pytest.mark.parametrize(("game", "seats"), [("two-hand", 2), ("three-hand", 3)])
def test_nobody_goes_alone_and_the_dealer_is_stuck(game, seats):
    state = dealt(game)
    assert (len(pack(state)), state.options.target, legal(state)) == (24, 10, ("pass", "trump H"))
    assert legal(after(state, f"pass x{2 * seats - 1}")) == ("trump C", "trump D", "trump S")


def test_in_two_hand_the_non_dealer_bids_and_leads_first():
    state = dealt("two-hand")
    assert (state.dealer, state.turn, after(state, "pass, trump H, discard 9H").turn) == (1, 0, 0)


@pytest.mark.parametrize(
    ("game", "tricks", "points"),
    [
        ("three-hand", (3, 1, 1), (1, 0, 0)),
        ("three-hand", (4, 0, 1), (1, 0, 0)),
        ("three-hand", (5, 0, 0), (3, 0, 0)),
        ("three-hand", (2, 2, 1), (0, 2, 2)),
        ("three-hand", (2, 3, 0), (0, 2, 2)),
        ("two-hand", (4, 1), (1, 0)),
        ("two-hand", (5, 0), (2, 0)),
        ("two-hand", (2, 3), (0, 2)),
    ],
)
def test_scoring(game, tricks, points):
    assert GAMES[game].points(GAMES[game].defaults, Contract(dealer=1, maker=0), tricks) == points


@pytest.mark.parametrize(("scores", "winners"), [((10, 10, 3), None), ((11, 10, 3), (0,)), ((9, 8, 3), None)])
def test_a_three_hand_winner_needs_the_target_and_the_sole_lead(scores, winners):
    game = GAMES["three-hand"]
    assert game.winners(game.defaults, scores, 9) == winners
