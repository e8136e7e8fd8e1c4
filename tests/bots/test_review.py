import re
from random import Random
from statistics import fmean

import msgspec
import pytest
from msgspec.structs import replace

from bots.advice import Findings
from bots.advice.hints import hint
from bots.advice.review import review_hand, review_turn
from bots.levels import LEVELS, choose
from bots.sharp import evaluator_for
from engine.games import GAMES
from engine.play import decide
from engine.state import apply
from engine.table_form import read_options
from engine.visibility import view_of
from tests.bots.positions import EIGHTS, dealt, staged

TO_THE_DEALER = "0 pass, 1 pass, 2 pass"
# Standard Euchre has one evaluator, and every other game and rule the other.
both_evaluators = pytest.mark.parametrize("rules", [{}, {"defend_alone": True}], ids=["standard", "general"])


def hand_of_seat_0(game, seed, play):
    state, turns = dealt(game, GAMES[game].defaults, Random(seed)), []
    first = view_of(state, 0)
    while state.turn is not None:
        view = view_of(state, state.turn)
        action = play(view) if state.turn == 0 else choose("normal", view)
        turns += [(view, action)] * (state.turn == 0)
        state = apply(state, decide(state, action))
    return first, turns


@both_evaluators
def test_taking_a_partner_on_a_certain_march_costs_two_points(rules):
    found = review_turn(staged("JH JD AH KH 9H", seat=3, upcard="QH", actions=TO_THE_DEALER, **rules), "trump H")
    assert (found.step, found.best, found.cost, found.verdict) == (3, "trump H alone", 2.0, "mattered")
    assert found.reason.endswith("Going alone in hearts, this player takes all 5 tricks nearly every time.")


@both_evaluators
def test_points_beyond_the_goal_cost_nothing(rules):
    view = staged("JH JD AH KH 9H", seat=3, upcard="QH", actions=TO_THE_DEALER, scores=(4, 9, 4, 9), **rules)
    found = review_turn(view, "trump H alone")
    assert (found.best, found.cost, found.verdict) == ("trump H", 0.0, "toss-up")


@both_evaluators
def test_going_alone_is_given_the_odds_of_going_alone(rules):
    found = review_turn(staged("AS KS QS JD 9D", seat=1, upcard="KH", actions="0 pass", **rules), "trump H alone", True)
    assert found.verdict == "mattered"
    assert re.search(
        r"Going alone in hearts, you hardly ever take all 5 tricks, and get the 3 tricks needed about [12] time",
        found.reason,
    )


@both_evaluators
def test_a_loner_who_is_sure_of_three_tricks_is_faulted_by_the_march(rules):
    together = ", 1 together, 3 together" if rules else ""
    view = staged("JH JD AH KH AS", upcard="9H", actions=f"0 trump H alone, 3 discard 9D{together}", **rules)
    found = review_turn(view, "play AS", own=True)
    assert found.verdict == "mattered"
    assert re.fullmatch(
        r"After the ace of spades, you take all 5 tricks about \d times in 10; after the .*, nearly every time\.",
        found.reason.splitlines()[-1],
    )
    assert found.reason.startswith("Your choice: An off ace has its best chance the first time that spades are led.\n")
    assert "\nSharp's choice: Nothing can beat it, and drawing trump makes the ace of spades safer.\n" in found.reason


@both_evaluators
def test_either_of_two_touching_cards_is_a_toss_up(rules):
    view = staged("9C TC AS KD QD", seat=1, upcard="9H", actions="0 trump H, 3 discard 9S, 0 play AC", **rules)
    assert [review_turn(view, f"play {card}").verdict for card in ("9C", "TC")] == ["same", "toss-up"]


def test_a_suit_named_unseen_is_never_faulted():
    found = review_turn(staged("JS JC AS KS QS", seat=3, upcard="JK", joker=True), "trump H")
    assert (found.verdict, found.cost) == ("toss-up", 0)


@both_evaluators
@pytest.mark.parametrize("scores", [(10, 3), (3, 10), (14, 14), (9, -1000), (-100_000, 100_000)], ids=str)
def test_a_score_that_no_game_could_reach_still_gets_an_answer(rules, scores):
    view = replace(staged("JH JD AH KH QH", upcard="9H", **rules), scores=scores * 2)
    assert {hint(view).action, *(choose(level, view) for level in LEVELS)} <= {"trump H", "trump H alone"}
    assert 0 <= review_turn(view, "pass").cost < 10


@pytest.mark.parametrize("game", [*GAMES, EIGHTS])
def test_sharps_own_play_is_never_faulted_and_forced_turns_are_left_out(game):
    first, turns = hand_of_seat_0(game, 1, lambda view: choose("sharp", view))
    review = review_hand(first, turns)
    assert [each.step for each in review.decisions] == [len(view.history) for view, _ in turns if len(view.legal) > 1]
    assert {each.verdict for each in review.decisions} == {"same"}
    assert (review.luck is None) == (game == "solitaire")


@pytest.mark.parametrize("game", ["euchre", "buck"])
def test_a_review_is_the_same_each_time_and_survives_json(game):
    hand = hand_of_seat_0(game, 2, lambda view: view.legal[-1])
    review = review_hand(*hand)
    assert any(each.cost for each in review.decisions)
    assert msgspec.json.decode(msgspec.json.encode(review), type=Findings) == review_hand(*hand)


@pytest.mark.parametrize("game", ["euchre", "three-hand", "buck"])
def test_good_cards_are_lucky_and_poor_ones_are_not(game):
    assert (
        evaluator_for(staged("JH JD AH KH AS", game=game, dealer=GAMES[game].defaults.seats - 1, upcard="QH")).luck()
        > 2
    )
    assert (
        evaluator_for(staged("9C TC 9S TS 9D", game=game, dealer=GAMES[game].defaults.seats - 1, upcard="JH")).luck()
        < -0.5
    )


def test_the_two_evaluators_roughly_agree_on_luck():
    for seed in range(6):
        luck = [
            evaluator_for(view_of(dealt("euchre", read_options("euchre", rules), Random(seed)), 0)).luck()
            for rules in ({}, {"defend_alone": True})
        ]
        assert luck[0] == pytest.approx(luck[1], abs=0.4)


@pytest.mark.parametrize(
    ("game", "place", "within"), [("euchre", 0, 0.25), ("euchre", 1, 0.25), ("deer-park", 0, 0.75)]
)
def test_luck_evens_out_wherever_one_sits(game, place, within):
    states = [dealt(game, GAMES[game].defaults, Random(seed)) for seed in range(60)]
    assert abs(fmean(evaluator_for(view_of(state, (state.dealer + place) % 4)).luck() for state in states)) < within


def test_a_seat_that_never_had_a_turn_has_only_its_luck():
    review = review_hand(staged("JH JD AH KH AS", upcard="QH"), [])
    assert review.decisions == []
    assert review.luck > 2


def test_an_action_that_was_not_legal_is_refused():
    with pytest.raises(ValueError, match="not legal"):
        review_turn(staged("JH JD AH KH AS", upcard="QH"), "trump S")
