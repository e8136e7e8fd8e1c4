"""What the table says. Seat 3 deals."""

import pytest

from engine.visibility import view_of
from engine.words import with_names
from tests.engine.positions import after, dealt, played_out


def labels(state):
    return [(choice.label, choice.kind) for choice in view_of(state, state.turn).choices]


def test_bids_say_what_they_do():
    assert labels(dealt()) == [("Pass", "pass"), ("Tell {3} to pick it up", "call"), ("Go alone in hearts", "alone")]
    assert labels(after(dealt(), "pass x3"))[:2] == [("Turn it down", "pass"), ("Pick it up", "call")]


def test_the_seat_to_move_is_prompted_and_the_rest_are_told_who_they_wait_for():
    state = after(dealt(), "trump H")
    assert (view_of(state, 3).prompt, view_of(state, 0).prompt) == ("Discard a card", "")
    assert view_of(state, 0).waiting == "{3} is discarding"


@pytest.mark.parametrize(
    ("lead", "hand", "card", "reason"),
    [
        ("AH", "JD AS KS QS TS", "AS", "Hearts were led. Your jack of diamonds counts as a heart."),
        ("AD", "JD 9D KS QS TS", "JD", "Diamonds were led. Your jack of diamonds counts as a heart."),
        ("JD", "9H AD KS QS TS", "AD", "Hearts were led. The left bower counts as a heart."),
        ("AS", "9H AD KS QS TS", "9H", "Spades were led. You have a spade, so you must follow suit."),
    ],
)
def test_a_card_that_cannot_be_played_says_why(lead, hand, card, reason):
    view = view_of(after(dealt(cards=[lead, hand], up="9S"), f"pass x4, trump H, {lead}"), 1)
    assert view.refusals[card] == reason
    assert set(view.refusals) == set(view.hand) - {choice.card for choice in view.choices}


@pytest.mark.parametrize(
    ("bidding", "said"),
    [
        ("pass", ("Pass", "", "", "")),
        ("pass, trump H, discard 9H, 9C", ("Pass", "Pick it up", "", "")),
        ("pass x4", ("", "", "", "Turned down")),
        ("pass x5, trump S alone", ("Pass", "Spades, alone", "", "Turned down")),
    ],
)
def test_each_seat_shows_its_latest_words_of_this_round(bidding, said):
    assert view_of(after(dealt(cards=["9C"]), bidding), None).said == said


@pytest.mark.parametrize(
    ("bidding", "headline", "detail"),
    [
        (
            "trump H",
            "Ann and June took all five",
            "Ann called hearts and, with June, took every trick. A march scores 2 points.",
        ),
        (
            "pass, trump H alone",
            "Hank was euchred",
            "Hank called hearts alone and took no tricks. Fewer than three is a euchre: 2 points to Ann and June.",
        ),
    ],
)
def test_a_summary_says_why_the_hand_scored_as_it_did(bidding, headline, detail):
    summary = played_out(after(dealt(cards=["JH JD AH KH QH"]), bidding)).last_hand
    names = ["Ann", "Hank", "June", "Dale"]
    assert (with_names(summary.headline, names), with_names(summary.detail, names)) == (headline, detail)


def test_a_name_that_looks_like_a_placeholder_stays_as_typed():
    assert with_names("{0} and {1}", ["{1}", r"\1"]) == r"{1} and \1"
