"""Standard Euchre. Seat 3 deals."""

import pytest

from engine.cards import sort_hand, trick_winner
from engine.contract import Contract
from engine.errors import IllegalAction, MalformedAction
from engine.games import GAMES
from engine.options import Options
from engine.play import deal, decide, legal, new_game, pack
from engine.visibility import view_of
from tests.engine.positions import after, dealt, dealt_again, played_out

TOP_HEARTS = "JH JD AH KH QH"


def test_the_deal_is_five_each_with_one_turned_up_and_three_hidden():
    state = dealt()
    assert sorted(pack(state)) == sorted(rank + suit for rank in "9TJQKA" for suit in "CDHS")
    assert ([len(hand) for hand in state.hands], len(state.hidden), state.turn) == ([5] * 4, 3, 0)


def test_a_deal_needs_the_whole_pack_and_a_finished_hand():
    fresh = new_game("euchre", Options())
    with pytest.raises(IllegalAction, match="not this game's deck"):
        deal(fresh, ["9C", *pack(fresh)[:-1]], 0)
    with pytest.raises(IllegalAction, match="not time to deal"):
        deal(dealt(), pack(fresh), 0)


def test_the_deal_moves_left():
    state = dealt_again(played_out(dealt()))
    assert (state.hand_number, state.dealer, state.turn) == (2, 0, 1)


def test_round_one_offers_only_the_turned_suit_and_round_two_the_other_three():
    assert legal(dealt()) == ("pass", "trump H", "trump H alone")
    assert set(legal(after(dealt(), "pass x4"))) == {"pass"} | {f"trump {s}{a}" for s in "CDS" for a in ("", " alone")}


def test_the_dealer_is_stuck():
    with pytest.raises(IllegalAction, match="The dealer may not pass"):
        after(dealt(), "pass x8")


def test_the_turned_down_suit_cannot_be_named():
    with pytest.raises(IllegalAction, match="Hearts were turned down"):
        after(dealt(), "pass x4, trump H")


def test_the_dealer_holds_six_and_may_discard_the_turned_card():
    state = after(dealt(), "trump H")
    assert len(view_of(state, 3).hand) == 6
    assert "9H" not in after(state, "discard 9H").hands[3]


def test_trumps_rank_from_the_bowers_down_and_other_suits_from_the_ace():
    ranking = ["JH", "JD", "AH", "KH", "QH", "TH", "9H", "AS", "KS", "QS", "JS", "TS", "9S", "AC"]
    for place, better in enumerate(ranking[:-2]):
        for worse in ranking[place + 1 :]:
            assert trick_winner([(0, "9S"), (1, worse), (2, better)], "H") == 2


def test_a_led_left_bower_must_be_followed_with_a_trump():
    state = after(dealt(cards=["JD", "9H AD KC QC TS"], up="9S"), "pass x4, trump H, JD")
    assert legal(state) == ("play 9H",)


def test_the_left_bower_does_not_follow_its_printed_suit():
    state = after(dealt(cards=["AD", "JD 9C KC QS TS"], up="9S"), "pass x4, trump H, AD")
    assert len(legal(state)) == 5


def test_the_winner_of_a_trick_leads_the_next():
    state = after(dealt(cards=["9C", "TC", "AC", "KC"]), "pass x4, trump D, 9C TC AC KC")
    assert (state.turn, state.tricks) == (2, (0, 0, 1, 0))


def test_a_loners_partner_sits_out_and_the_next_seat_leads():
    state = after(dealt(), "pass x6, trump S alone")
    assert (state.out, state.turn) == ((0,), 1)
    assert [len(trick.plays) for trick in played_out(state).taken] == [3] * 5


def test_a_dealer_who_sits_out_neither_picks_up_nor_discards():
    state = after(dealt(), "pass, trump H alone")
    assert (state.phase, state.turn, len(state.hands[3]), state.upcard_state) == ("play", 0, 5, "gone")


def test_a_lone_march_at_six_all_wins_although_the_partner_holds_five_cards():
    state = played_out(after(dealt(cards=[TOP_HEARTS], scores=(6, 6, 6, 6)), "trump H alone"))
    assert (state.scores, state.winners, state.finished, len(state.hands[2])) == ((10, 6, 10, 6), (0, 2), True, 5)
    assert not state.awaits_deal


def test_the_last_card_of_a_game_cannot_be_played_again():
    state = played_out(after(dealt(cards=[TOP_HEARTS], scores=(9, 0, 9, 0)), "trump H"))
    with pytest.raises(IllegalAction, match="The game is over"):
        decide(state, state.history[-1][1])


@pytest.mark.parametrize(("target", "finished"), [(5, True), (7, False)])
def test_the_target_ends_the_game(target, finished):
    state = played_out(after(dealt(cards=[TOP_HEARTS], scores=(3, 0, 3, 0), target=target), "trump H"))
    assert state.finished == finished


@pytest.mark.parametrize(
    ("tricks", "alone", "points"),
    [
        ((2, 2, 1, 0), False, (1, 0)),
        ((1, 1, 3, 0), False, (1, 0)),
        ((3, 0, 2, 0), False, (2, 0)),
        ((1, 2, 1, 1), False, (0, 2)),
        ((4, 1, 0, 0), True, (1, 0)),
        ((5, 0, 0, 0), True, (4, 0)),
        ((2, 2, 0, 1), True, (0, 2)),
    ],
)
def test_scoring(tricks, alone, points):
    contract = Contract(dealer=3, maker=0, alone=alone, out=(2,) if alone else ())
    assert GAMES["euchre"].points(Options(), contract, tricks) == points * 2


def test_trumps_sort_together_with_the_left_bower_among_them():
    state = after(dealt(cards=["", "", "", "JD 9H AC KS 9S"], up="AH"), "trump H, discard 9S")
    view = view_of(state, 3)
    assert (view.hand, view.trumps) == (("JD", "AH", "9H", "KS", "AC"), ("JD", "AH", "9H"))


def test_playing_a_card_never_reorders_the_rest():
    hand = sort_hand(["9C", "AS", "TD", "JD", "KH"], "H")
    for card in hand:
        assert sort_hand(set(hand) - {card}, "H") == tuple(each for each in hand if each != card)


@pytest.mark.parametrize(
    ("typed", "clean"), [("PASS", "pass"), ("  Trump   h ", "trump H"), ("trump h\tALONE\n", "trump H alone")]
)
def test_an_action_reads_the_same_in_any_case_and_spacing(typed, clean):
    assert decide(dealt(), typed) == decide(dealt(), clean)


def test_a_ten_may_be_written_10():
    state = after(dealt(cards=["TH"]), "pass x4, trump S")
    assert decide(state, "Play 10h") == decide(state, "play TH")


@pytest.mark.parametrize("typed", ["", "fold", "play", "play ZZ", "trump X", "pass pass", "stay", "\ud800", "x" * 9999])
def test_words_that_are_never_an_action_are_malformed(typed):
    with pytest.raises(MalformedAction, match=r"is not an action in Euchre\. Choose 'pass', ") as refusal:
        decide(dealt(), typed)
    assert len(str(refusal.value).encode()) < 200


def test_an_action_at_the_wrong_time_is_illegal():
    with pytest.raises(IllegalAction, match="'play 9C' is not allowed now"):
        decide(dealt(), "play 9C")
