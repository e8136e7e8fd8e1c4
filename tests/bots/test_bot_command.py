"""`euchre bot`, and the views that it accepts."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import msgspec
import pytest

from bots.levels import choose
from bots.view_reader import BadView, read_view
from engine.games import GAMES
from engine.visibility import view_of
from tests.bots.positions import EIGHTS, PUBLISHED_FIELDS, random_turns

EUCHRE = Path(sys.executable).with_name("euchre")
VIEW = {
    "seat": 1,
    "dealer": 3,
    "turn": 1,
    "upcard": "9H",
    "trump": "H",
    "maker": 0,
    "alone": False,
    "hand": ["JD", "TH", "AS", "9C", "TC"],
    "legal": ["play JD", "play TH"],
    "history": [[0, "trump H"], [3, "discard"], [0, "play JH"]],
    "tricks": [0, 0, 0, 0],
    "scores": [0, 0, 0, 0],
}
LINE = json.dumps(VIEW)


def run(level, text):
    return subprocess.run([EUCHRE, "bot", level], input=text, capture_output=True, encoding="utf-8", timeout=120)


def test_each_view_is_answered_before_the_next_is_sent():
    with subprocess.Popen([EUCHRE, "bot", "normal"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        for _ in range(2):
            print(LINE, file=bot.stdin, flush=True)
            assert bot.stdout.readline() == "play TH\n"
    assert bot.returncode == 0


def test_a_file_saved_on_windows_and_a_level_in_capitals_work():
    done = run("Normal", f"\ufeff{LINE}\r\n\r\n  {LINE}")
    assert (done.returncode, done.stdout) == (0, "play TH\nplay TH\n")


@pytest.mark.parametrize(
    ("bad", "cause"), [("{oops", "JSON is malformed"), ("x" * 70_000, "longer than 64 KiB")], ids=["json", "long"]
)
def test_a_bad_line_is_named_after_the_good_ones_are_answered(bad, cause):
    done = run("normal", f"{LINE}\n{bad}\n")
    assert (done.returncode, done.stdout) == (1, "play TH\n")
    [message] = done.stderr.splitlines()
    assert message.startswith("euchre bot: line 2: ")
    assert cause in message


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": "JD"}, r"\$.hand"),
        ({"game": "bridge"}, "no game called 'bridge'"),
        ({"options": {"target": 3}}, "'target' cannot be 3"),
        ({"scores": [0, 0]}, "must each list 4 seats"),
        ({"scores": [10**30, 0, 0, 0]}, "`scores`"),
        ({"turn": 2}, "not this seat's turn"),
        ({"dealer": 7}, "no seat 7"),
        ({"upcard": "2H"}, "'2H' is not a card"),
        ({"hand": ["JD", "TH", "AS", "9C", "JH"]}, "JH appears twice"),
        ({"hand": ["JD", "TH", "AS", "9C", "9H"]}, "9H appears twice"),
        ({"hand": ["JD", "TH"]}, "should have 5 cards"),
        ({"legal": ["play AS"]}, "`legal` should be"),
        ({"history": [[2, "trump H"]]}, "Step 1 of `history` is out of turn"),
        ({"history": [[0, "dance"]]}, "'dance', is not an action"),
        ({"history": [[0, "discard"]]}, "'discard', is not an action"),
        ({"history": [[0, "trump S"]]}, "'trump S', is not an action"),
        ({"history": []}, "does not lead to this seat's turn"),
        ({"trump": "S"}, "`trump` should be 'H'"),
    ],
)
def test_a_view_that_no_game_could_show_is_refused_with_the_cause(change, cause):
    with pytest.raises(BadView, match=cause):
        read_view(json.dumps(VIEW | change))


def test_deep_nesting_is_refused():
    with pytest.raises(BadView, match="nested too deeply"):
        read_view('{"extra": ' + "[" * 30_000 + "]" * 30_000 + "}")


@pytest.mark.parametrize("game", [*GAMES, EIGHTS])
def test_real_views_are_accepted_and_muddled_ones_are_refused_or_answered_legally(game):
    random = Random(11)
    views = [view_of(state, state.turn) for state in random_turns(game, 2, seed=11)]
    for view in views:
        assert read_view(msgspec.json.encode(view).decode()) == view
        for field in random.sample(PUBLISHED_FIELDS, 2):
            muddled = msgspec.structs.replace(view, **{field: getattr(random.choice(views), field)})
            with suppress(BadView):
                accepted = read_view(msgspec.json.encode(muddled).decode())
                assert choose("normal", accepted) in accepted.legal
