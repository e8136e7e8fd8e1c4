"""The odds in hints and reviews, in every game, held against the real cards and against how the hand ended."""

import re
from functools import cache
from itertools import chain
from random import Random
from statistics import fmean

import pytest

from bots.advice.hints import hint
from bots.advice.review import review_turn
from bots.advice.why import instruction, why
from bots.levels import choose
from engine.actions import parse_action
from engine.contract import contract_of
from engine.games import GAMES
from engine.play import decide, legal
from engine.state import apply
from engine.visibility import view_of
from tests.bots.positions import EIGHTS, bare, fewer, random_turns

ODDS = r"hardly ever|nearly every time|about \d+ times? in \d+"
# What the odds of an aim are about: the least tricks of the seat's side.
AIMS = {
    r"all (\d+) tricks|the (\d+) tricks needed|at least (\d+) tricks": lambda found: int(found[found.lastindex]),
    "a trick|the march": lambda _: 1,
    "the euchre": lambda _: 3,
}


@cache
def advice(game):
    """For turns of wild play: the state, its hint, and the review, for another reader, of some action."""
    random, found = Random(10), []
    for state in random_turns(game, fewer(game, 10 if game == "euchre" else 2), seed=10):
        view = bare(view_of(state, state.turn))
        is_long = len(view.hand) > 5 and state.phase == "play"
        if len(view.legal) > 1 and not (is_long and len(view.history) % 3):
            found.append((state, hint(view), review_turn(view, random.choice(view.legal))))
    return found


def after(state, action):
    return apply(state, decide(state, action))


def side_of(state, seat):
    return GAMES[state.game].side(state.options, contract_of(state), seat)


def odds_in(reason):
    return [sentence for sentence in re.split(r"\.\s", reason) if re.search(ODDS, sentence)]


def endings(state):
    """The points of every way in which the real cards could be played, or a sample of a long hand's."""
    if state.turn is None:
        return {state.last_hand.points}
    is_long = len(state.taken) + len(state.hands[state.turn]) > 5
    actions = legal(state)[: 1 if is_long and len(state.hands[state.turn]) > 2 else None]
    return set().union(*(endings(after(state, action)) for action in actions))


def test_a_hand_is_called_settled_only_when_no_play_of_the_real_cards_changes_the_points():
    settled = others_only = 0
    for state, given, _ in chain(*map(advice, GAMES)):
        if "score is already settled" in given.reason:
            settled += 1
            assert len(endings(state)) == 1
        if "Only the other players' points" in given.reason:
            others_only += 1
            assert len({each[state.turn] for each in endings(state)}) == 1
    assert settled and others_only


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_the_action_then_its_reason_then_the_odds_and_a_review_has_the_same_reasons(game):
    for state, given, found in advice(game):
        view = view_of(state, state.turn)
        assert given.reason.startswith(f"{instruction(view, given.action)}. ")
        if not state.trump or "settled" in given.reason:  # a pass or a bid is judged by the trump that Sharp picks
            continue
        assert given.reason.startswith(f"{instruction(view, given.action)}. {why(view, given.action)}")
        ours, sharps = (why(view, action, own=False).split(". ") for action in (found.action, found.best))
        assert all(sentence in found.reason for sentence in (*ours, *sharps))
        assert found.reason.index(ours[-1]) <= found.reason.rindex(sharps[-1])


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_and_a_review_agree_with_sharp_and_are_whole_sentences(game):
    for state, given, _ in advice(game)[:10]:
        assert given.action == choose("sharp", view_of(state, state.turn))
    for _, given, found in advice(game):
        assert given.action == found.best
        for reason in (given.reason, found.reason):
            assert re.fullmatch(r"([A-Z][A-Za-z0-9 ,;:'-]+\.\s?)+", reason) and reason == reason.strip()


@pytest.mark.parametrize("game", [*GAMES, EIGHTS])
def test_only_a_seats_own_player_is_called_you_and_nobody_alone_has_a_side(game):
    for state, given, found in advice(game):
        assert not re.search(r"\b[Yy]our?\b", found.reason)
        assert not re.search(r"\b[Tt]his (side|player)", given.reason)
        if state.phase == "play" and not state.called:
            has_help = set(side_of(state, state.turn)) - {state.turn, *state.out}
            assert not re.search(r"\. You (take|get|stop|hardly)" if has_help else "[Yy]our side", given.reason)


@pytest.mark.parametrize("game", GAMES)
def test_no_odds_are_given_of_what_is_already_done_or_can_no_longer_be(game):
    rules = GAMES[game]
    for state, given, found in advice(game):
        if state.phase != "play" or state.called:
            continue
        taken = sum(state.tricks[seat] for seat in side_of(state, state.turn))
        left = rules.hand_size(state.options) - sum(state.tricks)
        for pattern, tricks in AIMS.items():
            for aim in re.finditer(pattern, " ".join(odds_in(given.reason) + odds_in(found.reason))):
                assert taken < tricks(aim) <= taken + left, (given, found)


@pytest.mark.parametrize("game", [*GAMES, EIGHTS])
def test_a_card_that_is_faulted_is_told_apart_from_the_better_one(game):
    name = GAMES[game].card_name
    for _, _, found in advice(game):
        did, best = parse_action(found.action), parse_action(found.best)
        if found.verdict in ("slip", "mattered"):
            assert found.cost > found.noise
            assert not re.search("settled|as good as|little to choose", found.reason)
            if did.verb in ("play", "discard") and "everyone's score" not in found.reason:
                sentence = re.split(r"\.\s", found.reason)[-1]
                assert sentence.index(name(did.card)) < sentence.index(name(best.card))
                ours, sharps = map(share, re.findall(ODDS, sentence))
                assert ours < sharps


@pytest.mark.parametrize("game", ["euchre", "call-queen", "solitaire"])
def test_a_loners_card_is_judged_by_the_march_while_there_is_one(game):
    views = [
        view_of(state, state.turn)
        for state in random_turns(game, 20, seed=12)
        if state.phase == "play" and state.alone and state.turn == state.maker and len(legal(state)) > 1
        if sum(state.tricks) == state.tricks[state.maker]
    ]
    assert len(views) > 3
    for view in views[:8]:
        assert "all 5 tricks" in hint(view).reason
        assert "all 5 tricks" in review_turn(view, view.legal[-1]).reason


def share(odds):
    times = re.fullmatch(r"about (\d+) times? in (\d+)", odds)
    return int(times[1]) / int(times[2]) if times else float(odds == "nearly every time")


def test_the_odds_in_hints_are_borne_out_when_the_real_hands_are_played_on():
    """Wild bids mislead Sharp about the other hands, so this asks only for the right end of the scale."""
    told = []
    for game in GAMES.keys() - {EIGHTS}:
        for state, given, _ in advice(game):
            outlook = given.reason.split(". ")[-1].split(", and ")[0] if state.phase == "play" else ""
            for pattern, tricks in AIMS.items():
                if aim := re.search(pattern, outlook):
                    end = after(state, given.action)
                    while end.turn is not None:
                        end = after(end, choose("normal", view_of(end, end.turn)))
                    taken = sum(end.tricks[seat] for seat in side_of(end, state.turn))
                    told.append((share(re.search(ODDS, outlook)[0]), taken >= tricks(aim)))
    assert len(told) > 100
    assert fmean(happened for odds, happened in told if odds >= 0.8) > 0.75
    assert fmean(happened for odds, happened in told if odds <= 0.2) < 0.25
