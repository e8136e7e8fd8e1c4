"""The reasons for every legal action at thousands of turns, in every game, held against the real cards."""

import re
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from bots.advice.kinds import bidding, following, leading, parting
from bots.advice.turn import Turn
from bots.advice.why import explained, instruction, named, reasons_for, why
from engine.actions import parse_action
from engine.games import GAMES
from engine.known_state import known_state
from engine.visibility import view_of
from tests.bots.claims import CLAIMS
from tests.bots.positions import EIGHTS, bare, fewer, random_turns, staged
from tests.bots.truth import Truth, stirred
from tests.engine.positions import after, dealt

OURS = [key for key in GAMES if key != EIGHTS]
HANDS = {"euchre": 120, "double-deck": 160}
LONGEST = 180  # which leaves a hint room for its odds
# Positions that wild play may not come to.
SELDOM = [
    dealt(cards=["JH JD AH KH AS"], up="9H", scores=(8, 0, 8, 0)),
    dealt(cards=["9C TC 9S TS QC"], up="JH", scores=(9, 6, 9, 6)),
    dealt(cards=["9C TC 9S TS AC"], up="JH", ace_no_face=True),
    after(dealt(cards=["AS", "JH JD AH KH 9C", "", "9D"], up="9H"), "trump H, discard 9D, AS"),
    replace(twins := after(dealt("double-deck"), "bid 6, pass x3, trump H"), hands=(("9C", "9C"), *twins.hands[1:])),
]


@cache
def turns(game):
    """Each state of some wild play, with a `Turn` for each legal action, made from the seat's view alone."""
    found = []
    wild = random_turns(game, fewer(game, HANDS.get(game, 12)), seed=3)
    for state in (*wild, *(each for each in SELDOM if each.game == game)):
        view = bare(view_of(state, state.turn))
        known = known_state(view)
        each = [Turn(known, parse_action(action)) for action in view.legal]
        found.append((state, [(turn, reasons_for(turn)) for turn in each]))
    return found


def wording_of(reason):
    """The one pattern of its kind that the sentence fits, and the words caught."""
    fits = [found for pattern in CLAIMS[reason.kind] if (found := re.fullmatch(pattern + r"\.", reason.sentence))]
    assert len(fits) == 1, reason
    return fits[0].re.pattern.removesuffix(r"\."), fits[0].groups()


def falsehoods(state, told):
    for turn, reasons in told:
        for reason in reasons:
            pattern, words = wording_of(reason)
            if not CLAIMS[reason.kind][pattern](Truth(state, turn.action.text), *words):
                yield turn.action.text, reason, state


@pytest.mark.parametrize("game", OURS)
def test_a_reason_is_true_of_the_real_cards_whenever_it_is_said(game):
    assert [found for state, told in turns(game) for found in falsehoods(state, told)][:1] == []


@pytest.mark.parametrize("game", OURS)
def test_it_tells_nothing_since_it_is_as_true_and_is_still_said_when_the_unseen_cards_lie_otherwise(game):
    random, moved = Random(4), 0
    for state, told in turns(game)[::3]:
        other = stirred(state, random)
        moved += other != state
        assert list(falsehoods(other, told)) == []
        turn, _ = random.choice(told)
        assert why(view_of(other, other.turn), turn.action.text) == explained(turn)
    assert moved > len(turns(game)) / 6


def test_every_kind_has_a_check_and_every_wording_is_said():
    groups = [each for module in (bidding, following, leading, parting) for each in vars(module).values()]
    groups = [each for each in groups if type(each) is tuple and type(each[0]) is tuple]
    assert {kind.__name__ for each in groups for group in each for kind in group} == set(CLAIMS)
    reasons = {reason for game in OURS for _, told in turns(game) for _, reasons in told for reason in reasons}
    said = {(reason.kind, wording_of(reason)[0]) for reason in reasons}
    assert {(kind, pattern) for kind in CLAIMS for pattern in CLAIMS[kind]} - said == set()


@pytest.mark.parametrize("game", OURS)
def test_every_choice_made_with_cards_in_hand_has_a_short_reason_in_plain_words(game):
    for _, told in turns(game):
        for turn, reasons in told:
            assert reasons or len(told) == 1 or not turn.hand
            words = f"{named(turn)}. {' '.join(reason.sentence for reason in reasons)}".strip()
            assert re.fullmatch(r"([A-Z]([a-z0-9 ,;:'-]|Horse|Maverick)+\. ?)+", words) and len(words) <= LONGEST, words


def test_another_reader_is_told_the_same_of_this_player():
    verbs = set()
    for game in OURS:
        for _, told in turns(game)[::3]:
            for turn, _ in told:
                words = explained(turn, own=False)
                assert not re.search(r"\b[Yy]our?\b", words)
                verbs |= set(re.findall(r"his player ([a-z]+)", words))
    assert {"has", "is"} < verbs
    assert not verbs & {"have", "are", "hold", "keep", "need", "play", "want", "take"}


PARTNERS_ACE = "0 trump H, 3 discard 9D, 0 play AS, 1 play 9S"
ROUND_TWO = "0 pass, 1 pass, 2 pass, 3 pass"
SAID = [
    (
        staged("JH JD 9H AS TS", upcard="QH"),
        "trump H",
        "Order it up",
        "You have both bowers, one more trump, an off ace and no clubs or diamonds. "
        "Alone, the ten of spades could cost the march.",
    ),
    (
        staged("9H TH KC QS 9D", upcard="JH"),
        "pass",
        "Pass",
        "You have only two trumps, no bower and no off ace. Ordering it up would hand the dealer the right bower.",
    ),
    (
        staged("JH TD 9D KC QS", upcard="QH", actions=ROUND_TWO),
        "trump D",
        "Call diamonds",
        "You have the left bower, two more trumps and no hearts. It is next, the color in which the dealer looks weak.",
    ),
    (
        staged("JD TH 9C AD KD", seat=2, upcard="9H", actions=PARTNERS_ACE),
        "play 9C",
        "Play the nine of clubs",
        "Your partner is winning with the ace of spades. This leaves you no clubs, so you can trump them.",
    ),
    (
        staged("JD TH 9C AD KD", seat=2, upcard="9H", actions=PARTNERS_ACE),
        "play JD",
        "Trump with the left bower",
        "Your partner's ace of spades may not hold, and this goes over it.",
    ),
    (
        staged("JH KH AS 9C TC", upcard="9H", actions="0 trump H, 3 discard 9D"),
        "play JH",
        "Lead the right bower",
        "Nothing can beat it, and drawing trump makes the ace of spades safer.",
    ),
]


@pytest.mark.parametrize(("view", "action", "name", "reason"), SAID, ids=[each[2] for each in SAID])
def test_the_reason_is_the_one_that_a_player_would_give(view, action, name, reason):
    assert (instruction(view, action), why(view, action)) == (name, reason)


def test_a_card_is_not_kept_to_stop_a_loner_who_is_out_of_its_suit():
    hands = ["AH KH QD 9C TC", "JS JC AS KS AD", "9H TH 9D TD KD"]
    state = after(dealt(cards=hands, up="9S"), "pass, trump S alone, AH, KS, 9H, JS, 9D, 9C, JC, TD, TC, AS, KD")
    assert why(view_of(state, 0), "play QD").endswith("a likely loser, and you keep the king of hearts.")


def test_one_trump_beside_twins_is_not_called_trumps():
    state = after(replace(twins, hands=(("AC", "9C", "9D"), ("QS", "QS", "9H"), *twins.hands[2:])), "AC")
    assert why(view_of(state, 1), "play QS").endswith("This saves the nine of hearts.")


def test_an_action_that_is_not_legal_has_no_reason():
    with pytest.raises(ValueError, match="'trump S' is not legal"):
        why(staged("JH JD AH KH AS", upcard="QH"), "trump S")
