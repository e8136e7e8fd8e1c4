"""Euchre's house rules. Seat 3 deals."""

import pytest

from engine.cards import trick_winner
from engine.errors import IllegalAction
from engine.play import decide, legal, pack
from engine.visibility import seen_by, view_of
from tests.engine.positions import after, dealt, dealt_again, played_out

TOP_HEARTS = "JH JD AH KH QH"


def test_a_passed_out_hand_scores_nothing_and_replaces_the_old_summary():
    scored = played_out(after(dealt(cards=[TOP_HEARTS], stick_the_dealer=False), "trump H"))
    passed = after(dealt_again(scored), "pass x8")
    assert passed.awaits_deal
    view = view_of(dealt_again(passed), 0)
    assert (view.hand_number, view.dealer, view.scores) == (3, 1, (2, 0, 2, 0))
    summary = view.last_hand
    assert (summary.hand_number, summary.headline, summary.last_trick) == (2, "Everyone passed", None)


def test_passed_out_hands_count_and_level_scores_are_a_draw():
    first = after(dealt(stick_the_dealer=False, hands=2), "pass x8")
    assert not first.finished
    drawn = after(dealt_again(first), "pass x8")
    assert (drawn.finished, drawn.winners) == (True, ())


def test_a_game_of_set_hands_ignores_the_target():
    first = played_out(after(dealt(cards=[TOP_HEARTS], scores=(9, 0, 9, 0), hands=2), "trump H"))
    assert not first.finished
    assert played_out(dealt_again(first)).winners == (0, 2)


def test_a_canadian_loner_binds_only_the_dealers_partner_in_round_one():
    state = dealt(canadian_loner=True)
    assert "trump H" in legal(state)
    assert legal(after(state, "pass")) == ("pass", "trump H alone")
    assert "trump S" in legal(after(state, "pass x5"))


def test_defenders_are_asked_after_the_discard_from_the_makers_left():
    state = after(dealt(defend_alone=True), "pass x2, trump H alone")
    assert state.phase == "discard"
    state = after(state, "discard 9H")
    assert (state.turn, legal(state)) == (3, ("together", "defend alone"))
    assert after(state, "together").turn == 1
    assert (after(state, "together x2").phase, after(state, "together x2").out) == ("play", (0,))


def test_nobody_is_asked_to_defend_alone_against_a_partnership():
    assert after(dealt(defend_alone=True), "pass x4, trump S").phase == "play"


def test_the_first_lone_defender_sits_their_partner_out_and_scores_four_for_a_euchre():
    state = after(dealt(cards=["", TOP_HEARTS], up="9S", defend_alone=True), "pass x4, trump H alone, defend alone")
    assert (state.phase, state.out) == ("play", (2, 3))
    summary = played_out(state).last_hand
    assert (summary.points, len(summary.last_trick.plays)) == ((0, 4, 0, 4), 2)
    assert summary.detail.endswith("{1} defended alone, so the euchre scores 4 points.")


@pytest.mark.parametrize(
    ("lead", "bidding", "leader"),
    [
        ("dealers_left", "pass x5, trump S alone, together x2", 0),
        ("dealers_left", "pass x6, trump S alone, defend alone", 2),
        ("loners_left", "pass x5, trump S alone, together x2", 2),
        ("loners_left", "pass x5, trump S alone, together, defend alone", 0),
        ("loners_left", "pass x5, trump S", 0),
    ],
)
def test_the_lead_against_a_loner_skips_seats_that_sit_out(lead, bidding, leader):
    assert after(dealt(lead_against_loner=lead, defend_alone=True), bidding).turn == leader


def test_every_seat_is_asked_about_a_farmers_hand_whatever_it_holds():
    state = dealt(cards=[TOP_HEARTS], farmers_hand=True)
    assert legal(state) == ("keep",)
    assert [after(state, f"keep x{asked}").turn for asked in (1, 2, 3)] == [1, 2, 3]
    assert (after(state, "keep x4").phase, after(state, "keep x4").turn) == ("order", 0)


def test_the_first_farmer_shows_any_three_low_cards_and_takes_the_three_under_the_turned_one():
    state = after(dealt(cards=[TOP_HEARTS, "9C 9D TS TC AS"], hidden="AC AD KS", farmers_hand=True, pack=32), "keep")
    assert len(legal(state)) == 1 + 4
    assert decide(state, "swap ts 9d 9c") == decide(state, "swap 9C 9D TS")
    with pytest.raises(IllegalAction):
        decide(state, "swap 9C 9D AS")
    state = after(state, "swap 9C 9D TS")
    assert set(state.hands[1]) == {"TC", "AS", "AC", "AD", "KS"}
    assert (state.phase, state.turn) == ("order", 0)
    assert view_of(state, None).shown == ((1, "9C"), (1, "9D"), (1, "TS"))


def test_no_trump_is_a_second_round_call_with_no_bowers_and_the_usual_score():
    state = dealt(cards=["AS KS QS JS TS", "JC 9S"], no_trump=True)
    assert "trump N" not in legal(state)
    state = after(state, "pass x4, trump N, JS")
    assert legal(state) == ("play 9S",)
    assert trick_winner([(0, "JS"), (1, "JC"), (2, "QS")], "N") == 2
    assert played_out(state).scores == (2, 0, 2, 0)


def test_the_joker_is_a_twenty_fifth_card_and_the_top_trump():
    state = after(dealt(cards=["JH", "JK AS KS QS TS"], up="9S", joker=True), "pass x4, trump H, JH")
    assert (len(pack(state)), legal(state)) == (25, ("play JK",))
    assert trick_winner([(0, "JH"), (1, "JK")], "H") == 1


def test_a_dealer_who_turns_up_the_joker_names_trump_before_seeing_any_card():
    state = dealt(up="JK", joker=True, farmers_hand=True)
    view = view_of(state, 3)
    assert (view.hand, view.refusals, view.held[3]) == ((), {}, 5)
    assert view.legal == ("trump C", "trump D", "trump H", "trump S")
    assert len(view_of(state, 0).hand) == 5


def test_that_dealer_is_the_maker_picks_it_up_discards_and_may_then_go_alone():
    state = after(dealt(cards=["", "", "", "9C"], up="JK", joker=True, defend_alone=True), "trump S")
    assert (state.maker, view_of(state, 3).hand[0], len(state.hands[3])) == (3, "JK", 6)
    state = after(state, "discard 9C")
    assert (state.turn, legal(state)) == (3, ("together", "alone"))
    assert after(state, "together").phase == "play"
    assert (after(state, "alone").out, after(state, "alone").phase) == ((1,), "defend")


@pytest.mark.parametrize(("size", "ranks"), [(28, "89TJQKA"), (32, "789TJQKA")])
def test_a_bigger_pack_adds_low_cards_and_hands_stay_at_five(size, ranks):
    state = dealt(pack=size)
    assert {card[0] for card in pack(state)} == set(ranks)
    assert ([len(hand) for hand in state.hands], len(state.hidden)) == ([5] * 4, size - 21)


def test_partners_best_comes_between_the_dealers_discard_and_defending_alone():
    state = dealt(cards=["9S", "", "JH", "AS"], partners_best=True, defend_alone=True)
    state = after(state, "trump H alone, discard AS, discard 9S, give JH")
    assert (state.turn, state.phase, state.discard, len(state.hands[0])) == (1, "defend", "AS", 5)
    seen = [[text for _, text in view_of(state, seat).history[-2:]] for seat in range(4)]
    assert seen == [["discard 9S", "give JH"], ["discard", "give"], ["discard", "give JH"], ["discard", "give"]]


def test_partners_best_is_for_any_loner_and_nobody_else():
    assert after(dealt(partners_best=True), "pass x4, trump S alone").phase == "make_room"
    assert after(dealt(partners_best=True), "pass x4, trump S").phase == "play"
    benny = dealt(cards=["", "", "", "9S"], up="JK", joker=True, partners_best=True)
    assert after(benny, "trump H, discard 9S, alone").phase == "make_room"


@pytest.mark.parametrize(
    ("hand", "may"),
    [("AS TS 9D TD 9C", True), ("AS AD 9D TD 9C", False), ("9S TS 9D TD 9C", False), ("AS JK 9D TD 9C", False)],
)
def test_ace_no_face_takes_exactly_one_ace_and_no_court_card_or_joker(hand, may):
    assert legal(dealt(cards=[hand], ace_no_face=True, joker=True)) == ("keep", "redeal")[: 1 + may]


def test_ace_no_face_shows_the_hand_and_the_same_hand_is_dealt_again():
    state = after(dealt(cards=["", "AS TS 9D TD 8C"], ace_no_face=True, farmers_hand=True, pack=28, hands=1), "keep")
    assert {"redeal", "swap 9D TD TS"} <= set(legal(state))
    [*_, thrown] = seen_by(decide(state, "redeal"), None)
    assert (thrown.seat, sorted(thrown.shown)) == (1, ["8C", "9D", "AS", "TD", "TS"])
    again = dealt_again(after(state, "redeal"))
    assert (again.hand_number, again.dealer, again.turn, again.phase) == (1, 3, 0, "swap")


def test_trump_to_call_takes_a_card_printed_with_the_suit():
    state = dealt(cards=["JD AS KS QS 9S"], trump_to_call=True, no_trump=True)
    assert legal(state) == ("pass",)
    with pytest.raises(IllegalAction, match="It takes a heart in your hand"):
        decide(state, "trump H")
    assert legal(after(state, "pass x4"))[:4] == ("pass", "trump D", "trump S", "trump N")


def test_trump_to_call_does_not_count_the_turned_card_and_frees_a_stuck_dealer_with_no_suit():
    assert legal(after(dealt(cards=["", "", "", "AS KS QS JS TS"], trump_to_call=True), "pass x3")) == ("pass",)
    stuck = after(dealt(cards=["", "", "", "AH KH QH JH TH"], trump_to_call=True), "pass x7")
    assert legal(stuck)[:3] == ("trump C", "trump D", "trump S")
    assert len(legal(dealt(up="JK", joker=True, trump_to_call=True))) == 4
