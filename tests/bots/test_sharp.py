import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

import bots
from bots.advice.hints import hint
from bots.levels import choose
from bots.sharp.standard.knowledge import covers
from bots.sharp.standard.stakes import winning_chance
from engine.games import GAMES
from engine.options import Options
from engine.play import decide, legal
from engine.state import apply
from engine.table_form import read_options
from engine.visibility import view_of
from tests.bots.positions import bare, dealt, staged

sharp = partial(choose, "sharp")

HEARTS = "0 pass, 1 trump H, 3 discard 9D"
TO_THE_DEALER = "0 pass, 1 pass, 2 pass"
CAREFUL = {
    "leaves a partner's ace alone when last": (
        staged(
            "KH 9H QD TD 9S",
            seat=3,
            upcard="TH",
            actions="0 pass, 1 trump H, 3 discard TD, 0 play 9C, 1 play AC, 2 play TC",
        ),
        {"play QD", "play 9S"},
    ),
    "does not overtake a partner's king when last": (
        staged(
            "AC 9C QH TS KD",
            seat=0,
            dealer=0,
            upcard="TH",
            actions="1 trump H, 0 discard TS, 1 play TC, 2 play KC, 3 play QC",
        ),
        {"play 9C"},
    ),
    "wins with its cheapest card when last": (
        staged(
            "JH AH 9H TS KD",
            seat=3,
            upcard="TH",
            actions="0 pass, 1 trump H, 3 discard TS, 0 play AC, 1 play 9C, 2 play TC",
        ),
        {"play 9H", "play TH"},
    ),
    "plays low under an ace": (
        staged("KC 9C QH TS KD", seat=1, upcard="TH", actions="0 trump H, 3 discard 9D, 0 play AC"),
        {"play 9C"},
    ),
    "does not drop the left bower under its partner's right": (
        staged("JD 9H AS TS KC", seat=2, upcard="TH", actions="0 trump H, 3 discard 9D, 0 play JH, 1 play QH"),
        {"play 9H"},
    ),
    "does not undertrump": (
        staged("9H TD QS TS KD", seat=2, upcard="TH", actions=f"{HEARTS}, 0 play AC, 1 play AH"),
        {"play TD", "play QS", "play TS", "play KD"},
    ),
    "discards to be rid of a suit": (
        staged("JH AH AS KS TC", seat=3, upcard="9H", actions=f"{TO_THE_DEALER}, 3 trump H"),
        {"discard TC"},
    ),
    "goes alone with a certain march": (
        staged("JH JD AH KH 9H", seat=3, upcard="QH", actions=TO_THE_DEALER),
        {"trump H alone"},
    ),
    "takes a partner when one point wins": (
        staged("JH JD AH KH AS", seat=3, upcard="9H", actions=TO_THE_DEALER, scores=(0, 4, 0, 4), target=5),
        {"trump H"},
    ),
    "goes alone on nine when the margin counts": (
        staged("JH JD AH KH AS", seat=3, upcard="9H", actions=TO_THE_DEALER, scores=(0, 9, 0, 9), hands=8),
        {"trump H alone"},
    ),
    "gives up two points at nine to six rather than risk a loner": (
        staged("9C TC 9S TS QC", upcard="JH", scores=(9, 6, 9, 6)),
        {"trump H"},
    ),
    "passes the same cards at love all": (staged("9C TC 9S TS QC", upcard="JH"), {"pass"}),
    "throws in a hopeless hand when the dealer is not stuck": (
        staged(
            "9C TC 9S TD QH",
            seat=3,
            upcard="KH",
            actions=f"{TO_THE_DEALER}, 3 pass, {TO_THE_DEALER}",
            stick_the_dealer=False,
        ),
        {"pass"},
    ),
}


@pytest.mark.parametrize("case", CAREFUL)
def test_sharp(case):
    view, expected = CAREFUL[case]
    assert {sharp(view, seed) for seed in range(6)} <= expected


def turns(hands, **options):
    for seed in range(hands):
        random = Random(seed)
        state = dealt("euchre", Options(**options), random)
        while state.turn is not None:
            yield state
            action = "pass" if "pass" in legal(state) and random.random() < 0.7 else random.choice(legal(state))
            state = apply(state, decide(state, action))


def test_moving_the_hidden_cards_changes_neither_choice_nor_hint():
    random = Random(0)
    for state in turns(3):
        others = [seat for seat in range(4) if seat != state.turn]
        cards = [*state.hidden, *(card for seat in others for card in state.hands[seat])]
        random.shuffle(cards)
        hands = [[cards.pop() for _ in hand] if seat in others else hand for seat, hand in enumerate(state.hands)]
        moved = replace(state, hands=tuple(map(tuple, hands)), hidden=tuple(cards))
        assert hint(view_of(moved, state.turn)) == hint(view_of(state, state.turn))


def test_the_same_view_and_seed_give_the_same_choice_in_any_thread_and_card_order():
    views = [view_of(state, state.turn) for state in turns(8, canadian_loner=True, stick_the_dealer=False)]
    alike = [replace(bare(view), seq=99, hand=view.hand[::-1], legal=view.legal[::-1]) for view in views]
    with ThreadPoolExecutor(4) as threads:
        chosen = list(threads.map(sharp, alike))
    assert chosen == [sharp(view) for view in views]
    assert all(action in view.legal for action, view in zip(chosen, views, strict=True))


def test_the_standard_evaluator_covers_only_the_rules_that_its_kernels_know():
    def covered(game, **options):
        return covers(view_of(dealt(game, read_options(game, options), Random(0)), 0))

    assert [game for game in GAMES if covered(game)] == ["euchre"]
    assert covered("euchre", target=21, hands=4, canadian_loner=True, lead_against_loner="loners_left")
    for rule in ({"pack": 28}, {"joker": True}, {"no_trump": True}, {"farmers_hand": True}, {"defend_alone": True}):
        assert not covered("euchre", **rule)


def test_one_sides_chance_of_winning_is_the_others_of_losing():
    assert winning_chance(3, 7, True) + winning_chance(7, 3, False) == pytest.approx(1)
    assert 0.5 < winning_chance(10, 10, True) < winning_chance(1, 1, True) < winning_chance(1, 4, True)


PROBE = """
from bots.sharp.kernels.network import new_workspace, soften
work = new_workspace(0)
soften(work, 2, 1.0, 0.0)
print(soften.stats.cache_path, len(soften.stats.cache_hits), work["chances"][0])
"""


def probe(folder, **variables):
    """From a fresh process: where a kernel is cached, whether it was loaded from there, and its answer."""
    environment = {key: value for key, value in os.environ.items() if key != "NUMBA_CACHE_DIR"} | variables
    run = subprocess.run([sys.executable, "-c", PROBE], cwd=folder, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout.split()


@pytest.fixture
def install(tmp_path):
    shutil.copytree(Path(bots.__file__).parent, tmp_path / "bots", ignore=shutil.ignore_patterns("__pycache__"))
    return tmp_path


def test_a_cache_is_reused_until_any_kernel_changes(install):
    assert [probe(install)[1], probe(install)[1]] == ["0", "1"]
    with (install / "bots/sharp/kernels/bitboards.py").open("a") as callee:
        callee.write("# upgraded\n")
    assert probe(install)[1] == "0"


def test_kernels_run_when_no_cache_can_be_written(install):
    # A file where each cache folder would go stops even root, which permissions do not.
    blocked = install / "bots/sharp/kernels/__pycache__"
    blocked.touch()
    assert probe(install, HOME=str(blocked), XDG_CACHE_HOME=str(blocked)) == ["None", "0", "0.5"]


def test_a_second_process_makes_the_same_choices():
    views = [view for view, _ in CAREFUL.values()]
    expected = [sharp(view) for view in views]  # and so the cache is there to be loaded
    script = "import sys, msgspec; from bots.levels import choose; from engine.view import View\n"
    script += "for view in msgspec.json.decode(sys.stdin.read(), type=list[View]): print(choose('sharp', view))"
    run = subprocess.run([sys.executable, "-c", script], input=msgspec.json.encode(views), capture_output=True)
    assert run.stdout.decode().splitlines() == expected, run.stderr
