"""Hints, and the truth of what they say."""

import re

import pytest
from msgspec.structs import replace

from bots.hints import hint
from bots.levels import choose
from bots.reasons import often
from engine.cards import power, suit_of, trick_winner
from engine.games import GAMES
from engine.visibility import view_of
from tests.bots.positions import bare, random_turns, staged


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_sharps_choice_with_a_reason_that_the_real_cards_bear_out(game):
    for state in random_turns(game, 2, seed=10):
        view = bare(view_of(state, state.turn))
        given = hint(view)
        card, trump = given.action[-2:], state.trump
        assert given.action == choose("sharp", view)
        assert re.fullmatch(r"[A-Z].{10,200}\.", given.reason)
        if "Nobody else can have a higher" in given.reason:
            suit = suit_of(card, trump)
            held = [each for hand in state.hands for each in hand if suit_of(each, trump) == suit]
            others = set(held) - set(view.hand)
            assert all(power(each, trump, suit) < power(card, trump, suit) for each in others)
        if "wins the trick" in given.reason:
            assert trick_winner((*state.trick, (state.turn, card)), trump) == state.turn


def test_a_solitaire_hint_goes_alone_with_the_five_top_trumps():
    given = hint(staged("JS JC AS KS QS", game="solitaire", upcard="9H"))
    assert (given.action, given.reason) == (
        "trump S alone",
        "Alone in spades, you take all five tricks nearly every time.",
    )


def test_a_hint_to_pass_gives_the_odds_of_the_call():
    given = hint(staged("9C TC 9S TS QD", game="three-hand", dealer=2, upcard="JH"))
    assert (given.action, given.reason) == ("pass", "A call of hearts would get the tricks you need hardly ever.")


def test_a_dealer_who_turned_the_joker_is_told_that_any_suit_will_do():
    assert "one suit is as good as another" in hint(staged("JS JC AS KS QS", seat=3, upcard="JK", joker=True)).reason


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(ValueError, match="not this seat's turn"):
        hint(replace(staged("JS JC AS KS QS", upcard="9H"), legal=()))


@pytest.mark.parametrize(
    ("share", "words"),
    [(0.02, "hardly ever"), (0.12, "about 1 time in 10"), (0.68, "about 7 times in 10"), (1, "nearly every time")],
)
def test_odds_are_given_in_tenths_and_never_as_certain(share, words):
    assert often(share) == words
