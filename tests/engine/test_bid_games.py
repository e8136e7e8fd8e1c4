"""Pepper and Double-deck. The last seat deals, so seat 0 bids first."""

import pytest

from engine.contract import Contract
from engine.errors import BadOptions, IllegalAction
from engine.games import GAMES
from engine.play import decide, legal
from engine.table_form import read_options
from engine.visibility import view_of
from tests.engine.positions import after, dealt, played_out

TOP_HEARTS = "JH JD AH KH QH TH"


def bids(*each):
    return tuple(f"bid {bid}" for bid in each)


@pytest.mark.parametrize(
    ("game", "options", "each", "opening"),
    [
        ("pepper", {}, 6, bids(*range(1, 7), "pepper")),
        ("pepper", {"minimum_bid": 4}, 6, bids(4, 5, 6, "pepper")),
        ("double-deck", {}, 12, bids(*range(6, 13), "moon")),
        ("double-deck", {"seats": 6}, 8, bids(*range(4, 9), "moon")),
        ("double-deck", {"seats": 6, "minimum_bid": 8}, 8, bids(8, "moon")),
    ],
)
def test_every_card_is_dealt_and_the_bids_start_at_the_lowest(game, options, each, opening):
    state = dealt(game, **options)
    assert ({len(hand) for hand in state.hands}, state.upcard, state.hidden) == ({each}, None, ())
    assert legal(state) == ("pass", *opening)


def test_the_lowest_bid_cannot_be_more_than_the_tricks():
    for game, options in ("pepper", {"minimum_bid": 7}), ("double-deck", {"seats": 6, "minimum_bid": 9}):
        with pytest.raises(BadOptions):
            read_options(game, options)


def test_pepper_goes_round_until_three_pass_and_a_pass_is_not_for_good():
    state = after(dealt("pepper"), "pass, bid 2, pass, pass, bid 3, pass, pass")
    assert (state.turn, legal(state)) == (3, ("pass", *bids(4, 5, 6, "pepper")))
    assert view_of(state, None).bids == ((1, 2), (0, 3))
    state = after(state, "pass")
    assert (state.turn, legal(state)) == (0, tuple(f"trump {suit}" for suit in "CDHSN"))


def test_a_hand_of_pepper_that_nobody_bids_for_scores_nothing():
    state = after(dealt("pepper"), "pass x4")
    assert (state.awaits_deal, state.thrown_in, state.scores) == (True, False, (0, 0, 0, 0))


def test_double_deck_goes_once_round_and_sticks_the_dealer():
    assert after(dealt("double-deck"), "bid 6, bid 7, pass x2").turn == 1
    stuck = after(dealt("double-deck"), "pass x3")
    assert "pass" not in legal(stuck)
    assert after(stuck, "bid 6, trump S").forced
    assert not after(dealt("double-deck"), "bid 6, pass x2, bid 7, trump S").forced


@pytest.mark.parametrize(("game", "top"), [("pepper", "pepper"), ("double-deck", "moon")])
def test_the_top_bid_beats_every_trick_and_ends_the_bidding(game, top):
    every = len(dealt(game).hands[0])
    state = after(dealt(game), f"bid {every}")
    assert legal(state) == ("pass", f"bid {top}")
    state = after(state, f"bid {top}")
    assert (state.turn, state.phase) == (1, "trump")


@pytest.mark.parametrize(
    ("actions", "refused", "reason"),
    [("bid 7", "bid 7", "already 7"), ("pass", "bid 5", "lowest bid is 6"), ("pass", "bid 13", "only 12 tricks")],
)
def test_a_bid_that_will_not_do_is_told_why(actions, refused, reason):
    with pytest.raises(IllegalAction, match=reason):
        decide(after(dealt("double-deck"), actions), refused)


@pytest.mark.parametrize(("trump", "winner"), [("N", 1), ("L", 2), ("H", 3)])
def test_the_maker_leads_and_the_first_of_two_equal_cards_wins(trump, winner):
    hands = ["KS", "AS", "9S", "JD JD JH JH AH AH KH KH QH QH TH TH"]
    state = after(dealt("double-deck", hands), f"bid 6, pass x3, trump {trump}, KS AS 9S JD")
    assert state.taken[0].winner == winner
    twins = after(dealt("double-deck", ["9S", "AS", "AS", "KS"]), "pass, bid 6, pass x2, trump N, AS AS KS 9S")
    assert twins.taken[0].winner == 1


def test_low_no_trump_is_a_house_rule():
    for game, usual in ("pepper", False), ("double-deck", True):
        for options, offered in ({}, usual), ({"low_no_trump": not usual}, not usual):
            assert ("trump L" in legal(after(dealt(game, **options), "bid 6, pass x3"))) == offered


@pytest.mark.parametrize(("cards", "givers"), [(0, []), (1, [3]), (2, [3, 5]), (3, [3, 5, 3])])
def test_the_partners_give_in_turn_from_the_shooters_left_and_only_two_see_each_card(cards, givers):
    state = after(dealt("double-deck", seats=6, moon_cards=cards), "pass, bid moon, trump H")
    while state.phase != "play":
        state = after(state, legal(state)[0])
    exchange = state.history[3:]
    assert [(seat, text.split()[0]) for seat, text in exchange] == [(1, "discard")] * cards + [
        (s, "give") for s in givers
    ]
    assert (state.turn, state.out, len(state.hands[1])) == (1, (3, 5), 8)
    given = tuple(text[-2:] for _, text in exchange[cards:])
    for seat in range(6):
        view = view_of(state, seat)
        assert [" " in text for _, text in view.history[3:]] == [seat in (actor, 1) for actor, _ in exchange]
        assert view.given == (given if seat == 1 else ())


@pytest.mark.parametrize(
    ("game", "bid", "tricks", "points"),
    [
        ("pepper", 2, (2, 1, 2, 1), (4, 2)),
        ("pepper", 2, (1, 2, 0, 3), (-6, 5)),
        ("pepper", 6, (4, 0, 2, 0), (6, 0)),
        ("pepper", "pepper", (4, 0, 2, 0), (12, 0)),
        ("pepper", "pepper", (4, 1, 1, 0), (-12, 1)),
        ("double-deck", 8, (4, 3, 3, 2), (-8, 5)),
        ("double-deck", "moon", (12, 0, 0, 0), (24, 0)),
        ("double-deck", "moon", (7, 0, 0, 0, 0, 1), (-16, 1)),
    ],
)
def test_scoring(game, bid, tricks, points):
    options = read_options(game, {"seats": len(tricks)})
    assert GAMES[game].points(options, Contract(3, 0, bid=bid), tricks) == points * (len(tricks) // 2)


@pytest.mark.parametrize(
    ("scores", "winners"),
    [
        ((30, 29), (0, 2)),
        ((31, 33), (1, 3)),
        ((31, 31), None),
        ((-30, -29), (1, 3)),
        ((-31, -31), None),
        ((-29, 5), None),
    ],
)
def test_a_side_wins_by_reaching_the_target_or_by_the_other_sinking(scores, winners):
    assert GAMES["pepper"].winners(GAMES["pepper"].defaults, scores * 2, 5) == winners


def test_the_makers_count_is_kept_and_the_end_explained():
    made = after(dealt("pepper", [TOP_HEARTS]), "bid 2, pass x3, trump H")
    sunk = after(dealt("pepper", [TOP_HEARTS], scores=(0, -25) * 2), "pass, bid pepper, trump H")
    outlooks = []
    while len(made.taken) < 3:
        outlooks.append(view_of(made, None).outlook)
        made = after(made, legal(made)[0])
    assert outlooks[::4] == ["needs 2 more", "needs 1 more", "made it"]
    summary = played_out(sunk).last_hand
    assert view_of(played_out(sunk), None).outlook == "can't make it"
    assert summary.headline == "{1} and {3} were set"
    assert summary.verdict == "{1} and {3} have sunk 37 below zero, which ends the game."
    assert [moment.kind for moment in summary.moments] == ["set", "skunk", "win"]
