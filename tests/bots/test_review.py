from random import Random
from statistics import fmean

import msgspec
import pytest

from bots import sharp
from bots.review import HandReview, can_review, luck_of, review_hand
from engine.options import Options
from engine.play import decide
from engine.state import apply
from engine.visibility import view_of
from tests.bots.positions import dealt, staged

TO_THE_DEALER = "0 pass, 1 pass, 2 pass"


def decision(view, action):
    [only] = review_hand([(view, action)]).decisions
    return only


def turns_of_seat_0(seed, choose):
    state, turns = dealt("euchre", Options(), Random(seed)), []
    while state.turn is not None:
        view = view_of(state, state.turn)
        action = choose(view) if state.turn == 0 else sharp.choose(view)
        turns += [(view, action)] * (state.turn == 0)
        state = apply(state, decide(state, action))
    return turns


def test_taking_a_partner_on_a_certain_march_costs_two_points():
    found = decision(staged("JH JD AH KH 9H", seat=3, upcard="QH", actions=TO_THE_DEALER), "trump H")
    assert (found.step, found.best, found.cost, found.verdict) == (3, "trump H alone", 2.0, "mattered")
    assert "all five" in found.reason


def test_points_beyond_the_goal_cost_nothing():
    view = staged("JH JD AH KH 9H", seat=3, upcard="QH", actions=TO_THE_DEALER, scores=(4, 9, 4, 9))
    found = decision(view, "trump H alone")
    assert (found.best, found.cost, found.verdict) == ("trump H", 0.0, "toss-up")


def test_either_of_two_touching_cards_is_a_toss_up():
    view = staged("9C TC AS KD QD", seat=1, upcard="9H", actions="0 trump H, 3 discard 9S, 0 play AC")
    assert [decision(view, f"play {card}").verdict for card in ("9C", "TC")] == ["same", "toss-up"]


def test_sharps_own_play_is_never_faulted_and_forced_turns_are_left_out():
    turns = turns_of_seat_0(1, sharp.choose)
    review = review_hand(turns)
    assert [each.step for each in review.decisions] == [len(view.history) for view, _ in turns if len(view.legal) > 1]
    assert ({each.verdict for each in review.decisions}, review.cost) == ({"same"}, 0)


def test_a_review_is_the_same_each_time_and_survives_json():
    turns = turns_of_seat_0(2, lambda view: view.legal[-1])
    review = review_hand(turns)
    assert review.cost > 0
    assert msgspec.json.decode(msgspec.json.encode(review), type=HandReview) == review_hand(turns)


def test_good_cards_are_lucky_and_poor_ones_are_not():
    assert luck_of(staged("JH JD AH KH AS", upcard="QH")) > 2
    assert luck_of(staged("9C TC 9S TS 9D", upcard="JH")) < -0.5


@pytest.mark.parametrize("place", [0, 1])
def test_luck_evens_out_for_either_side(place):
    states = [dealt("euchre", Options(), Random(seed)) for seed in range(60)]
    assert abs(fmean(luck_of(view_of(state, (state.dealer + place) % 4)) for state in states)) < 0.25


def test_luck_is_settled_by_the_deal_whatever_is_done_with_it():
    assert len({luck_of(view) for view, _ in turns_of_seat_0(3, lambda view: view.legal[-1])}) == 1


def test_a_seat_that_never_had_a_turn_has_nothing_to_review():
    assert review_hand([]).decisions == ()


def test_what_cannot_be_reviewed_is_refused_with_the_reason():
    view = staged("JH JD AH KH AS", upcard="QH", pack=32)
    assert not can_review(view)
    with pytest.raises(ValueError, match="24 cards"):
        review_hand([(view, "pass")])
    with pytest.raises(ValueError, match="not legal"):
        review_hand([(staged("JH JD AH KH AS", upcard="QH"), "trump S")])
