import pytest

from engine.contract import Contract
from engine.games import GAMES
from tests.engine.positions import after, dealt, played_out

GAME = GAMES["six-hand"]


def test_both_partners_of_a_loner_sit_out_and_a_lone_march_scores_five():
    state = after(dealt("six-hand", ["", "JH JD AH KH QH"]), "pass, trump H alone")
    assert (state.out, state.upcard_state, state.turn, len(state.hidden)) == ((3, 5), "gone", 0, 1)
    assert played_out(state).scores == (0, 5) * 3


@pytest.mark.parametrize(
    ("tricks", "points"), [((1, 2, 1, 0, 1, 0), (1, 0)), ((0, 0, 2, 0, 3, 0), (2, 0)), ((2, 1, 0, 1, 0, 1), (0, 2))]
)
def test_three_partners_tricks_count_together(tricks, points):
    assert GAME.points(GAME.defaults, Contract(dealer=5, maker=0), tricks) == points * 3
