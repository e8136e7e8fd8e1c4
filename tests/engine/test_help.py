"""The order of trumps and why a trick was won, held against the tricks that the engine awards."""

import re
from itertools import pairwise

import pytest

from engine.games import GAMES
from engine.visibility import view_of
from engine.words import SUIT_NAMES
from tests.engine.positions import EVERY_GAME, after, dealt, dealt_again, played_out, random_games

BOWERS = "The jacks are the right and left bowers: the jack of diamonds counts as a heart."
TWINS = "Of two alike, the first played wins."
AUCTION = "bid 6, pass x3"
ORDERS = {
    "on offer": (dealt(up="9H"), "If hearts are trump, best first", "JH JD AH KH QH TH 9H", BOWERS),
    "named": (after(dealt(up="9C"), "pass x4, trump H"), "Trumps, best first", "JH JD AH KH QH TH 9H", BOWERS),
    "the Benny and 32 cards": (
        after(dealt(up="9H", joker=True, pack=32), "trump H"),
        "Trumps, best first",
        "JK JH JD AH KH QH TH 9H 8H 7H",
        f"The joker is a trump too. {BOWERS}",
    ),
    "round two": (
        after(dealt(up="9H", joker=True), "pass x4"),
        "Any trump suit, best first:",
        "",
        "the joker, its jack, the other jack of its color, then ace down to nine.",
    ),
    "Lower Euchre, with a joker turned": (
        after(dealt("lower", up="JM"), "trump D"),
        "If diamonds are trump, best first",
        "JK JM 8D 7D 6D 4D 3D 2D",
        "The Horse and the Maverick are trumps too.",
    ),
    "two of each": (
        after(dealt("double-deck"), f"{AUCTION}, trump H"),
        "Trumps, best first",
        "JH JD AH KH QH TH 9H",
        f"{BOWERS} {TWINS}",
    ),
    "no-trump": (
        after(dealt("pepper"), f"{AUCTION}, trump N"),
        "No trump.",
        "",
        "There are no bowers. Best first, each suit runs ace, king, queen, jack, ten, nine.",
    ),
    "low": (
        after(dealt("double-deck"), f"{AUCTION}, trump L"),
        "No trump, and low wins.",
        "",
        f"There are no bowers. Best first, each suit runs nine, ten, jack, queen, king, ace. {TWINS}",
    ),
}


@pytest.mark.parametrize("case", ORDERS)
def test_the_order_of_trumps(case):
    state, *wanted = ORDERS[case]
    order = view_of(state, None).trump_order
    assert [order.heading, " ".join(map("".join, order.cards)), order.note] == wanted


def test_why_a_trick_was_won():
    hands = ["AS 9C KD QD TD", "JD TC KC JC AD", "9S QC KS QS JS", "TS AC 9D AH KH"]
    state = after(dealt(cards=hands, up="9H"), "trump H, discard 9D")
    assert view_of(state, 0).why_won == ""
    assert [view_of(after(state, plays), 0).why_won for plays in ("AS JD 9S TS", "9C TC QC AC")] == [
        "The jack of diamonds, the left bower, was the only trump played, and any trump beats a spade.",
        "Clubs were led, and nobody played a trump. The ace of clubs was the highest club played.",
    ]


def test_the_last_trick_of_a_hand_is_explained_by_that_hands_trump_until_the_next_is_taken():
    end = played_out(after(dealt(up="9H"), "trump H"))
    following = after(dealt_again(end), "pass x4")
    assert (
        view_of(after(following, view_of(following, following.turn).legal[1]), 0).why_won
        == view_of(end, 0).why_won
        != ""
    )


@pytest.mark.parametrize("game", EVERY_GAME)
def test_in_wild_play_the_order_is_that_in_which_trumps_win_and_each_trick_is_truly_explained(game):
    rules, explained = GAMES[game], 0
    for before, _, state in random_games(game, 20 if game == "solitaire" else 4, hands=2):
        if len(state.taken) <= len(before.taken):
            continue
        view, trump, trick = view_of(state, None), state.trump, state.taken[-1]
        order, pack = list(map("".join, view.trump_order.cards)), rules.pack(state.options)
        assert set(order) == set(rules.ranking.trumps_in(pack, trump))
        assert all(rules.ranking.trick_winner(((0, low), (1, high)), trump) == 1 for high, low in pairwise(order))
        cards, explained = [card for _, card in trick.plays], explained + 1
        if "ran out" in view.why_won:
            assert len(cards) == 1 and not state.hidden
            continue
        name, which, noun = re.search(r"The ([\w ]+?)(?:,.+,)? was the (\w+) (\w+) played", view.why_won).groups()
        best, trumps = dict(trick.plays)[trick.winner], [card for card in cards if card in order]
        alike = trumps or [card for card in cards if card[1] == cards[0][1]]
        assert (name, noun) == (rules.card_name(best), "trump" if trumps else SUIT_NAMES[cards[0][1]][:-1])
        assert which == ("only" if len(alike) == 1 else "lowest" if trump == "L" else "highest") and best in alike
        assert ("any trump beats" in view.why_won) == (bool(trumps) and cards[0] not in order)
        assert (TWINS in view.why_won) == (cards.count(best) == 2)
    assert explained
