"""What a game with a doubled pack, no turned card and its own ranking gets from the engine. Seat 3 deals."""

import pytest

from engine.actions import Action, parse_action, tidied
from engine.play import deal, decide, legal, new_game, pack
from engine.state import apply
from engine.table_form import read_options
from engine.visibility import seen_by, view_of
from tests.engine.positions import after

HANDS = ["AH AH KS TS JC JC KD KD", "AS KS KH KH TC TC TD TD", "AS TS JS JS AC AC JD JD", "TH TH JH JH KC KC AD AD"]


def dealt():
    state = new_game("eights", read_options("eights", {}))
    return apply(state, deal(state, " ".join(HANDS).split(), 3))


def test_a_doubled_card_is_in_the_hand_twice_and_legal_once():
    view = view_of(after(dealt(), "bid 4, pass x3, trump N"), 0)
    assert (view.upcard, view.upcard_state, view.stock, view.hand_size) == (None, "gone", 0, 8)
    assert view.hand == ("TS", "KS", "AH", "AH", "JC", "JC", "KD", "KD")
    assert view.legal == ("play TS", "play KS", "play AH", "play JC", "play KD")


@pytest.mark.parametrize(
    ("trump", "cards", "winner"),
    [("N", "KS AS AS KC", 1), ("N", "TS KS JS KC", 0), ("L", "KS AS JS KC", 2), ("H", "KS AS AS JH", 3)],
)
def test_the_games_own_ranking_decides_and_the_first_of_two_equal_cards_wins(trump, cards, winner):
    assert after(dealt(), f"bid 4, pass x3, trump {trump}, {cards}").turn == winner


def test_a_game_may_make_you_trump():
    view = view_of(after(dealt(), "bid 4, pass x3, trump H, KS AS AS"), 3)
    assert (view.legal, view.prompt) == (("play JH", "play TH"), "No spades to follow with: play a trump")
    assert view.refusals["AD"] == "Spades were led. You have none, so you must play a trump."


def test_a_given_card_is_seen_only_by_the_giver_and_the_maker():
    before = after(dealt(), "bid moon, trump H, discard KD, discard KD")
    events, readers = decide(before, "give JD"), (0, 1, 2, 3, None)
    assert [seen_by(events, seat)[0].card for seat in readers] == ["JD", None, "JD", None, None]
    histories = [[text for _, text in view_of(apply(before, events), seat).history[-2:]] for seat in readers]
    bare = ["discard", "give"]
    assert histories == [["discard KD", "give JD"], bare, ["discard", "give JD"], bare, bare]


def test_a_redeal_keeps_the_dealer_and_the_hands_number_and_is_remembered():
    thrown_in = after(dealt(), "pass x3, redeal")
    again = apply(thrown_in, deal(thrown_in, pack(thrown_in), 0))
    assert (again.hand_number, again.dealer, again.scores) == (1, 3, (0, 0, 0, 0))
    assert "redeal" not in legal(after(again, "pass x3"))


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("Trump h  ALONE", Action("trump H alone", "trump", suit="H", alone=True)),
        ("swap ts 9c 10d", Action("swap 9C TD TS", "swap", cards=("9C", "TD", "TS"))),
        ("discard jm", Action("discard JM", "discard", cards=("JM",), audience="actor")),
        ("defend alone", Action("defend alone", "defend", alone=True)),
        ("BID 10", Action("bid 10", "bid", bid=10)),
        ("bid Moon", Action("bid moon", "bid", bid="moon")),
    ],
)
def test_an_action_is_read_into_its_parts(typed, action):
    assert parse_action(tidied(typed)) == action
