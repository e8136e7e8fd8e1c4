"""Bids for tricks, two of a card, gifts, new deals and having to trump: in play, in hints and in the arena."""

import numpy as np
import pytest
from msgspec import json

from bots.advice.hints import hint
from bots.advice.review import review_turn
from bots.arena.match import Match
from bots.arena.runner import run
from bots.levels import LEVELS, choose
from bots.position import Position
from bots.sharp.general import sampling
from bots.sharp.kernels.rules_of_thumb import NONE
from bots.view_reader import read_view
from engine.known_state import known_state
from engine.play import legal
from engine.table_form import read_options
from engine.visibility import view_of
from tests.bots.positions import fewer, random_turns, staged

TOP_HEARTS = "JH JD AH KH QH AS"
JUNK = "9C TC QC 9D TS QH"
MOON = "JH JH JD JD AH AH KH KH AS AS 9C TD"
LOW_CARDS = "9C 9C TC TC 9D 9D TD TD 9S 9S KH AH"
SHOT = "0 bid moon, 0 trump H"
LOWER_DEALER = {"game": "lower", "seat": 2, "dealer": 2, "actions": "0 pass, 1 pass, 2 pass, 0 pass, 1 pass"}


def pepper(hand, actions="", **more):
    return staged(hand, game="pepper", actions=actions, **more)


def double_deck(hand, actions="", **more):
    return staged(hand, game="double-deck", actions=actions, **more)


CASES = {
    "bids big pepper on a sure thing": (pepper(TOP_HEARTS), {"bid pepper"}),
    "leaves a bid of four alone with nothing": (pepper(JUNK, "0 bid 4", seat=1), {"pass"}),
    "leaves its partner's bid alone with a fair hand": (
        pepper("JS AS 9S AD TC 9H", "0 bid 4, 1 pass", seat=2),
        {"pass"},
    ),
    "bids the least when stuck": (
        double_deck("9C TC QC KC 9D QD KD TH QH KS QS TS", "0 pass, 1 pass, 2 pass", seat=3),
        {"bid 6"},
    ),
    "shoots the moon with two losers to trade": (double_deck(MOON), {"bid moon"}),
    "puts a loser away for the moon": (double_deck(MOON, SHOT), {"discard 9C", "discard TD"}),
    "gives the shooter its bower": (
        double_deck("JH 9C TC QC KC 9D QD KD TS QS KS 9S", f"{SHOT}, 0 discard 9C, 0 discard 9S", seat=2),
        {"give JH"},
    ),
    "calls low with nines and tens": (
        double_deck(LOW_CARDS, "0 bid 7, 1 pass, 2 pass, 3 pass"),
        {"trump L"},
    ),
    "does not waste an ace on its twin": (
        double_deck(
            "AS 9S 9C TC QC KC 9D QD KD TH QH KH", "0 bid 7, 1 pass, 2 pass, 3 pass, 0 trump H, 0 play AS", seat=1
        ),
        {"play 9S"},
    ),
    "beats a king with its ace and not with the twin": (
        double_deck(
            "AS KS 9C TC QC KC 9D QD KD TH QH KH",
            "0 bid 7, 1 pass, 2 pass, 3 pass, 0 trump H, 0 play KS, 1 play 9S, 2 play TS",
            seat=3,
        ),
        {"play AS"},
    ),
    "deals again rather than call on nothing": (
        staged("2C 3C 2D 3D 2S 3S 4H", upcard="8H", **LOWER_DEALER),
        {"redeal"},
    ),
    "calls on both jokers rather than deal again": (
        staged("JK JM 8S 7S 6S 8C 2D", upcard="8H", **LOWER_DEALER),
        {"trump S"},
    ),
    "shows ace, no face": (staged("AS 9C TC 9D TD", upcard="JH", ace_no_face=True), {"redeal"}),
    "gives a loner its best": (
        staged(
            "JH 9C TC 9S QD",
            seat=2,
            upcard="9H",
            partners_best=True,
            actions="0 trump H alone, 3 discard 9D, 0 discard TS",
        ),
        {"give JH"},
    ),
}


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_plain_choices_are_made_plainly(level):
    chosen = {name: choose(level, view) for name, (view, _) in CASES.items()}
    assert {name: action for name, action in chosen.items() if action not in CASES[name][1]} == {}


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_nobody_risks_the_top_bid_when_a_plain_one_wins_the_game(level):
    hand = "JH JD AH KH AS KC"
    assert choose(level, pepper(hand, scores=(27, 20, 27, 20))) not in ("pass", "bid pepper")


HINTS = {
    "bids big pepper on a sure thing": "no clubs or diamonds. Your side takes all 6 tricks nearly every time.",
    "shoots the moon with two losers to trade": "Shoot the moon. In hearts you have two right bowers, two left",
    "leaves a bid of four alone with nothing": "Bidding 5 and naming ",
    "gives the shooter its bower": "Give the right bower. It is your best trump",
    "calls low with nines and tens": "you have six nines, and four clubs to run. Your side gets the 7 tricks needed ",
    "does not waste an ace on its twin": " sets the bid ",
    "calls on both jokers rather than deal again": "You take more tricks than anyone else nearly every time.",
    "shows ace, no face": "Keeping these cards, your side ",
}


@pytest.mark.parametrize("case", HINTS)
def test_a_hint_speaks_of_what_the_game_asks_for(case):
    assert HINTS[case] in hint(CASES[case][0]).reason


def test_in_low_no_trump_a_sure_lead_is_the_lowest():
    reason = hint(double_deck(LOW_CARDS, "0 bid 7, 1 pass, 2 pass, 3 pass, 0 trump L")).reason
    assert "Nobody else has a lower " in reason


def test_a_wild_bid_and_a_timid_new_deal_are_both_faulted():
    wild = review_turn(pepper(JUNK), "bid pepper", own=True)
    assert wild.verdict == "mattered"
    assert "your side hardly ever takes all 6 tricks" in wild.reason
    timid = review_turn(CASES["calls on both jokers rather than deal again"][0], "redeal")
    assert (timid.verdict, timid.best) == ("mattered", "trump S")


def test_a_bid_that_never_stands_is_given_no_odds_of_being_made():
    assert "A bid of 1 is outbid nearly every time." in review_turn(pepper(JUNK), "bid 1").reason


def imagined(view, seat):
    """That seat's cards, a row for each layout."""
    position = Position(known_state(view))
    layouts, draws = sampling.sample(view, position, 200, np.random.default_rng(0))
    return np.array([*position.pack, *[""] * NONE])[layouts[:, seat].repeat(draws, axis=0)]


def test_the_higher_the_bid_the_more_bowers_the_maker_is_thought_to_hold():
    def bowers(auction):
        view = double_deck("9C TC QC KC 9D QD KD TH QH KS QS TS", f"{auction}, 0 play AH", seat=1, moon_cards=0)
        return np.isin(imagined(view, 0), ["JH", "JD"]).sum(1).mean()

    least, more = (bowers(f"0 bid {bid}, 1 pass, 2 pass, 3 pass, 0 trump H") for bid in (6, 8))
    assert least + 0.3 < more < bowers(SHOT) - 0.3


def test_hands_are_imagined_rightly_when_hardly_any_deal_fits():
    """Two seats have no clubs, so the third must hold all that are left."""
    played = "0 play AC, 1 play 9C, 2 play 9D, 3 play 9D"
    view = double_deck("AC AH AH KH KH QH QH JH JH AS AS KS", f"0 bid 7, 1 pass, 2 pass, 3 pass, 0 trump N, {played}")
    assert (np.char.endswith(imagined(view, 1), "C").sum(1) == 10).all()


def test_a_card_that_was_given_is_in_the_shooters_hand():
    actions = f"{SHOT}, 0 discard 9C, 0 discard 9S, 2 give 9D"
    view = double_deck("JH 9C TC QC KC 9D 9D KD TS QS KS 9S", actions, seat=2)
    assert (imagined(view, 0) == "9D").any(1).all()


def test_a_seat_that_had_to_trump_and_did_not_has_no_trumps():
    actions = "0 trump H, 2 discard 2D, 0 play 8C, 1 play 2S"
    view = staged("2C 3C 3D 4D 3S 4S 2D", game="lower", seat=2, dealer=2, upcard="8H", actions=actions)
    assert not any(card[1:] in ("H", "C", "K", "M") for card in imagined(view, 1).flat)


@pytest.mark.parametrize("game", ["euchre", "pepper", "double-deck", "six-hand", "lower"])
def test_every_real_view_is_accepted_from_outside(game):
    for state in random_turns(game, fewer(game, 15 if game == "euchre" else 6), seed=3):
        if len(state.taken) < 2:
            view = view_of(state, state.turn)
            assert read_view(json.encode(view).decode()) == view


@pytest.mark.parametrize(
    ("game", "options"),
    [("pepper", {"target": 21}), ("double-deck", {"target": 32, "minimum_bid": 12}), ("lower", {})],
)
@pytest.mark.parametrize("level", LEVELS[:2])
def test_a_game_between_bots_of_one_level_ends(level, game, options):
    match = Match({"A": level, "B": level}, game, read_options(game, options))
    assert run(match, pairs=1, games=1).games_won.mean == 1 / len(match.seatings)


def test_the_arena_counts_sets_and_top_bids():
    wild = run(Match({"A": "random", "B": "normal"}, "pepper", read_options("pepper", {})), pairs=15).players[0]
    assert wild.euchre_rate > 0.7
    assert wild.top_bids > 5 > wild.top_bids_made


def test_the_arena_deals_new_cards_after_a_redeal():
    match = Match({"A": "easy", "B": "easy"}, "euchre", read_options("euchre", {"ace_no_face": True}), seed=27)
    assert "redeal" in legal(match.first_deal("deal 2"))
    assert run(match, pairs=3).players[0].call_rate == 0.25
