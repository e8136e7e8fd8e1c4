"""What holds for every level in every game."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from bots.arena.match import Match
from bots.arena.runner import run
from bots.levels import LEVELS, choose
from engine.games import GAMES
from engine.play import decide
from engine.state import apply
from engine.visibility import view_of
from tests.bots.positions import EIGHTS, GAMES_WITH_BOTS, bare, dealt, fewer, random_turns, staged


def views(game, hands, seed=0):
    return [view_of(state, state.turn) for state in random_turns(game, hands, seed)]


@pytest.mark.parametrize("game", [*GAMES, EIGHTS])
@pytest.mark.parametrize("level", LEVELS)
def test_every_answer_is_legal_under_random_options_and_scores(level, game):
    hands = (3 if level == "sharp" else 10) * (5 if game == "euchre" else 1)
    for view in views(game, fewer(game, hands)):
        assert choose(level, bare(view)) in view.legal


def with_unseen_cards_redealt(state, random):
    """The cards that the seat to play cannot place change hands."""
    seen = {state.upcard, *state.hands[state.turn], *(card for _, card in state.shown)}
    unseen = [card for cards in (*state.hands, state.hidden) for card in cards if card not in seen]
    random.shuffle(unseen)
    *hands, hidden = (
        tuple(card if card in seen else unseen.pop() for card in cards) for cards in (*state.hands, state.hidden)
    )
    return replace(state, hands=tuple(hands), hidden=hidden)


@pytest.mark.parametrize("game", GAMES_WITH_BOTS)
@pytest.mark.parametrize("level", LEVELS)
def test_changing_the_hidden_cards_changes_nothing(level, game):
    for state in islice(random_turns(game, 1, seed=1), 24):
        other = with_unseen_cards_redealt(state, Random(1))
        assert choose(level, view_of(state, state.turn)) == choose(level, view_of(other, state.turn))


@pytest.mark.parametrize("level", LEVELS)
def test_the_step_number_the_drawing_fields_and_the_order_of_cards_change_nothing(level):
    for view in views("call-queen", 2, seed=2):
        shuffled = replace(bare(view), seq=99, hand=view.hand[::-1], legal=view.legal[::-1])
        assert choose(level, shuffled, seed=5) == choose(level, view, seed=5)


def test_threads_that_think_at_once_choose_as_one_would():
    turns = views("buck", 2, seed=3)
    with ThreadPoolExecutor(4) as threads:
        at_once = list(threads.map(lambda view: choose("sharp", view), turns))
    assert at_once == [choose("sharp", view) for view in turns]


@pytest.mark.parametrize("level", LEVELS)
def test_another_process_makes_the_same_choices(level):
    turns = [view for game in ("call-queen", "deer-park", "pepper") for view in views(game, 1, seed=4)]
    here = [choose(level, view) for view in turns]
    script = f"""
import sys, msgspec
from bots.levels import View, choose
print(*(choose({level!r}, view) for view in msgspec.json.decode(sys.stdin.read(), type=list[View])), sep="\\n")
assert ("numba" in sys.modules) == {level == "sharp"}
"""
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    there = subprocess.check_output([sys.executable, "-c", script], input=json.encode(turns), env=environment)
    assert there.decode().splitlines() == here


@pytest.mark.parametrize("level", LEVELS)
def test_the_moon_is_shot_with_cards_discarded_and_given(level):
    state = dealt(EIGHTS, GAMES[EIGHTS].defaults, Random(5))
    state = apply(state, decide(state, "bid moon"))
    while state.turn is not None:
        state = apply(state, decide(state, choose(level, bare(view_of(state, state.turn)))))
    assert sum(state.tricks) == 8


def test_the_seed_varies_easys_mistakes():
    view = staged("AS 9S TD QC KC", upcard="9H", actions="0 trump H, 3 discard 9C")
    chosen = [choose("easy", view, seed) for seed in range(60)]
    assert 40 < chosen.count("play AS") < 60


def test_an_unknown_level_or_a_view_out_of_turn_is_refused():
    view = staged("AS 9S TD QC KC", upcard="9H")
    with pytest.raises(ValueError, match="no bot level 'hard'"):
        choose("hard", view)
    with pytest.raises(ValueError, match="not this seat's turn"):
        choose("easy", replace(view, legal=()))


@pytest.mark.parametrize("game", [*GAMES_WITH_BOTS, EIGHTS])
def test_normal_comes_out_ahead_of_easy(game):
    match = Match({"A": "normal", "B": "easy"}, game, GAMES[game].defaults)
    assert run(match, pairs=max(fewer(game, 30), 8)).edge > 0.1
