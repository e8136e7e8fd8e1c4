"""Call Queen. Seat 4 deals."""

import pytest

from engine.contract import Contract
from engine.games import GAMES
from engine.play import legal, pack
from engine.visibility import view_of
from tests.engine.positions import after, dealt, played_out

GAME = GAMES["call-queen"]
MAKER = "JH JD AH KH AS"


def called(*hands, hidden="", discard="9H"):
    return after(dealt("call-queen", [MAKER, *hands], hidden=hidden), f"trump H, discard {discard}, call QH")


def test_five_players_share_twenty_eight_cards_and_do_not_bid_alone():
    state = dealt("call-queen")
    assert (len(pack(state)), len(state.hands), len(state.hidden), legal(state)) == (28, 5, 2, ("pass", "trump H"))


def test_the_hand_is_thrown_in_unless_the_table_sticks_the_dealer():
    assert after(dealt("call-queen"), "pass x10").awaits_deal
    assert "pass" not in legal(after(dealt("call-queen", stick_the_dealer=True), "pass x9"))


@pytest.mark.parametrize(
    ("hand", "card"),
    [
        ("JS JC AS KS TS", "QS"),
        ("QS JC AS KS 9S", "TS"),
        ("QS TS AS KS 8S", "9S"),
        ("QS TS 9S KS AS", "8S"),
        ("QS TS 9S 8S KS", "AS"),
        ("QS TS 9S 8S AS", "KS"),
    ],
)
def test_the_called_card_is_forced(hand, card):
    assert legal(after(dealt("call-queen", [hand]), "pass x5, trump S")) == (f"call {card}", "alone")


def test_the_call_comes_after_the_discard():
    state = after(dealt("call-queen", ["", "", "", "", "JH JD AH KH AS"], up="QH"), "pass x4, trump H")
    assert legal(after(state, "discard AS"))[0] == "call TH"
    assert legal(after(state, "discard QH"))[0] == "call QH"


def test_nobody_can_tell_who_holds_the_called_card_or_that_it_is_out_of_play():
    bystander = "8C 9C TC QC KC"
    worlds = [
        called(bystander, "QH"),
        called(bystander, "", "QH"),
        called(bystander, hidden="QH"),
        called(bystander, "", "", "QH", discard="QH"),
    ]
    for seat in (0, 1, None):
        assert all(view_of(state, seat) == view_of(worlds[0], seat) for state in worlds)
    assert view_of(worlds[0], 2).partner is None


def test_the_partner_is_shown_by_playing_the_card():
    state = after(called("QH"), "JH")
    assert view_of(state, 0).partner is None
    assert view_of(after(state, "QH"), 0).partner == 1


def test_a_called_card_out_of_play_is_told_only_after_all_five_tricks():
    state = played_out(called("", "", "", "QH", discard="QH"))
    summary = state.last_hand
    assert (len(state.taken), summary.partner, summary.points[0]) == (5, None, 5)
    assert "it was out of play" in summary.detail


def test_nobody_sits_out_against_a_loner_and_the_dealers_left_leads():
    state = after(dealt("call-queen"), "pass x7, trump S, alone")
    assert (state.alone, state.out, state.turn) == (True, (), 0)
    assert [len(trick.plays) for trick in played_out(state).taken] == [5] * 5


@pytest.mark.parametrize(
    ("partner", "alone", "tricks", "points"),
    [
        (2, False, (2, 1, 1, 1, 0), (5, 1, 5, 1, 0)),
        (2, False, (1, 2, 1, 1, 0), (-5, 2, -5, 1, 0)),
        (None, False, (3, 0, 2, 0, 0), (5, 0, 2, 0, 0)),
        (None, False, (2, 0, 3, 0, 0), (-5, 0, 3, 0, 0)),
        (None, True, (5, 0, 0, 0, 0), (10, 0, 0, 0, 0)),
        (None, True, (4, 0, 0, 1, 0), (-10, 0, 0, 1, 0)),
    ],
)
def test_scoring(partner, alone, tricks, points):
    assert GAME.points(GAME.defaults, Contract(4, 0, alone, partner=partner), tricks) == points


@pytest.mark.parametrize(
    ("scores", "winners"),
    [
        ((24, 0, -10, 0, 0), None),
        ((25, 24, -10, 0, 0), (0,)),
        ((25, 25, 0, 0, 0), None),
        ((28, 28, 26, 0, 0), None),
        ((28, 29, 26, 0, 0), (1,)),
    ],
)
def test_a_winner_needs_twenty_five_and_the_sole_lead(scores, winners):
    assert GAME.winners(GAME.defaults, scores, 9) == winners
