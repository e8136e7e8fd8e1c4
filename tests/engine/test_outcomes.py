"""How trump came about, what is cheered, and why a game ends or goes on. The last seat deals."""

import pytest
from msgspec.structs import replace

from engine.games import GAMES
from engine.play import decide
from engine.rules.move import Move
from engine.rules.scoring import score_hand
from engine.view import Track
from engine.visibility import seen_by, view_of
from tests.engine.positions import after, dealt, played_out

TOP_HEARTS = "JH JD AH KH QH"


def summary(actions, *args, **kwargs):
    state = dealt(*args, **kwargs)
    return played_out(after(state, actions) if actions else state).last_hand


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (dealt(), ""),
        (after(dealt(), "pass, trump H"), "{1} called it"),
        (after(dealt(), "pass x7, trump S"), "{3} was stuck with it"),
        (after(dealt(up="JK", joker=True), "trump S"), "{3} named it for the joker"),
        (dealt("buck", up="9C"), "A club was turned up"),
        (dealt("deer-park", up="TC"), "A club was turned up"),
        (after(dealt("deer-park", up="TH"), "pass x3, trump C"), "{0} called it"),
        (after(dealt("buck"), "pass x8"), "Everyone passed twice"),
    ],
)
def test_the_table_says_how_trump_came_about(state, words):
    assert view_of(state, None).contract == words


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        (summary("pass x7, trump S alone"), "{3} was stuck, called spades alone and took"),
        (summary("trump S", up="JK", joker=True), "{3} turned up the joker, called spades and, with {1}, took"),
        (
            summary("", "buck", up="9C"),
            "A club was turned up, so the hand was played in clubs. Everyone needed 1 trick.",
        ),
        (summary("pass x8", "buck"), "Everyone passed twice, so the hand was played in no-trump."),
        (summary("", "deer-park", up="TC"), "played in clubs. As dealer, {2} needed 2 tricks"),
        (summary("pass x5, trump S", "deer-park", up="TH"), "{2} was stuck, called spades, needed 2 tricks"),
        (summary("pass x4, trump S, drop, stay, drop", "buck"), "{1} and {3} dropped out, at no cost."),
        (summary("pass, trump H", "three-hand", [TOP_HEARTS]), "2 points each to {0} and {2}."),
    ],
)
def test_a_summary_is_true_of_an_unusual_hand(hand, words):
    assert words in hand.detail


@pytest.mark.parametrize(
    ("hand", "moments"),
    [
        (summary("trump H", cards=[TOP_HEARTS]), [("march", (0, 2))]),
        (summary("trump H alone", cards=[TOP_HEARTS]), [("lone_march", (0,))]),
        (summary("pass, trump H", cards=[TOP_HEARTS]), [("euchre", (0, 2))]),
        (summary("trump H", cards=["JH JD AH 9C TC", "AC KC QC JC"]), []),
        (summary("trump H", cards=[TOP_HEARTS], scores=(7, 9, 7, 9)), [("march", (0, 2)), ("barn", (0, 2))]),
        (summary("trump H", cards=[TOP_HEARTS], scores=(6, 9, 6, 9)), [("march", (0, 2))]),
        (summary("trump H", cards=[TOP_HEARTS], scores=(7, 0, 7, 0), hands=8), [("march", (0, 2))]),
        (summary("trump H", cards=[TOP_HEARTS], scores=(8, 1, 8, 1)), [("march", (0, 2)), ("win", (0, 2))]),
        (
            summary("trump H", cards=[TOP_HEARTS], scores=(8, 0, 8, 0)),
            [("march", (0, 2)), ("skunk", (0, 2)), ("win", (0, 2))],
        ),
        (summary("trump H", cards=[TOP_HEARTS], hands=1), [("march", (0, 2)), ("win", (0, 2))]),
        (
            summary("pass, trump H alone, defend alone", cards=["", "", TOP_HEARTS], defend_alone=True),
            [("euchre", (2,))],
        ),
        (
            summary("trump H, discard 9H, alone", "call-queen", [TOP_HEARTS], scores=(15, -5, 0, 0, 0)),
            [("lone_march", (0,)), ("skunk", (0,)), ("win", (0,))],
        ),
        (summary("pass x4, trump S, drop x3", "buck"), []),
        (summary("pass x8", stick_the_dealer=False), []),
    ],
)
def test_moments_are_marked_when_they_are_true(hand, moments):
    assert [(moment.kind, moment.seats) for moment in hand.moments] == moments


def test_a_loner_who_falls_short_of_a_march_still_made_it_alone():
    assert summary("trump H alone", cards=["JH JD AH 9C TC", "AC KC QC JC"]).headline == "{0} made it alone"


def test_counting_down_to_nothing_is_no_skunk():
    move = Move(replace(after(dealt("deer-park", up="TH", scores=(1, 1, 1)), "trump H, discard TH"), tricks=(3, 1, 1)))
    score_hand(GAMES["deer-park"], move)
    assert (move.state.scores, [moment.kind for moment in move.state.last_hand.moments]) == ((-2, 0, 0), ["win"])


@pytest.mark.parametrize(
    ("bidding", "maker", "partner", "made"),
    [("trump H", 0, 2, True), ("trump H alone", 0, None, True), ("pass, trump H", 1, 3, False)],
)
def test_a_summary_says_who_made_trump_with_whom_and_whether_they_made_it(bidding, maker, partner, made):
    end = played_out(after(dealt(cards=[TOP_HEARTS]), bidding))
    assert (end.last_hand.maker, end.last_hand.partner, end.last_hand.made) == (maker, partner, made)
    assert end.last_hand.last_trick == end.taken[4]


def deer_park(*scores, **options):
    """Seat 0 takes off 5, and the others add 5."""
    return summary("trump H", "deer-park", [TOP_HEARTS], up="TH", scores=scores, **options)


@pytest.mark.parametrize(
    ("hand", "verdict"),
    [
        (summary("trump H", cards=[TOP_HEARTS], scores=(8, 0, 8, 0)), ""),
        (
            summary("pass, trump H", "three-hand", [TOP_HEARTS], scores=(8, 0, 8)),
            "{0} and {2} are tied at 10, so play goes on.",
        ),
        (deer_park(4, 47, 20), "{0} and {1} both reached the goal, and {1} is farthest past it."),
        (deer_park(4, 46, 20), "{0} and {1} reached the goal in the same hand and are tied, so they share the win."),
        (deer_park(17, 35, 20, hands=1), "{1} is nearest to 0 or 50 after 1 hand."),
        (deer_park(3, 35, 20, hands=1), "{0} is farthest past 0 or 50 after 1 hand."),
        (deer_park(20, 30, 20, hands=1), "{0} and {1} are tied after 1 hand, so they share the win."),
        (summary("pass x8", stick_the_dealer=False, hands=1), "Nobody is ahead after 1 hand, so the game is a tie."),
        (summary("pass x8", stick_the_dealer=False, hands=2), ""),
    ],
)
def test_a_close_finish_is_explained(hand, verdict):
    assert hand.verdict == verdict


@pytest.mark.parametrize(
    ("state", "track", "barn"),
    [
        (dealt(scores=(3, 9, 3, 9)), Track(0, 10, None, None), (1, 3)),
        (dealt(scores=(3, 8, 3, 8)), Track(0, 10, None, None), ()),
        (dealt(scores=(3, 9, 3, 9), hands=8), Track(0, None, None, 8), ()),
        (dealt("buck", scores=(1, 2, 9, 24)), Track(25, 0, None, None), (0,)),
        (dealt("deer-park", up="TH"), Track(20, 50, 0, None, 25), ()),
        (dealt("deer-park", up="TH", hands=4), Track(20, None, None, 4, 25), ()),
    ],
)
def test_the_view_has_the_score_track(state, track, barn):
    assert (view_of(state, None).track, view_of(state, None).barn) == (track, barn)


def test_the_page_is_told_the_bowers_and_the_parts_of_each_choice():
    assert view_of(after(dealt(cards=["JH JD JS"]), "trump H"), 0).titles == {"JH": "Right bower", "JD": "Left bower"}
    parts = [(each.verb, each.suit, each.alone) for each in view_of(dealt(), 0).choices]
    assert parts == [("pass", None, False), ("trump", "H", False), ("trump", "H", True)]
    _, swap = view_of(dealt(cards=["9C TC 9D AS KS"], farmers_hand=True), 0).choices
    assert (swap.verb, swap.cards) == ("swap", ("9C", "9D", "TC"))


def test_a_pack_that_runs_out_is_seen_to_do_so_before_the_tricks_are_given():
    state = dealt("solitaire", ["JH JD AH KH QH"], up="9H", hidden="TH")
    told = seen_by(decide(after(state, "trump H, JH JD"), "play AH"), 0)
    kinds = [event.__struct_config__.tag for event in told]
    assert kinds == ["played", *["skipped"] * 17, "trick", "awarded", "scored"]
