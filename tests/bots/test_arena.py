import json
import shlex
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from bots.arena.external import PlayerFailed
from bots.arena.match import Match
from bots.arena.runner import run
from bots.arena.statistics import estimate
from engine.table_form import read_options

EUCHRE = Path(sys.executable).with_name("euchre")
FIRST_LEGAL = "import json, sys\nfor line in sys.stdin: print(json.loads(line)['legal'][0], flush=True)"


def python(script):
    return "exec:" + shlex.join([sys.executable, "-c", script])


def arena(*arguments):
    return subprocess.run([EUCHRE, "arena", *arguments], capture_output=True, text=True, timeout=300)


def test_a_player_is_exactly_level_with_itself():
    figures = run(Match({"A": "normal", "B": "normal"}), pairs=20, games=2)
    assert (figures.edge, figures.ci95, figures.games_won.mean) == (0, 0, 0.5)
    assert figures.players[0].call_rate == 0.25


def test_the_better_player_has_the_edge_whichever_is_named_first():
    ahead = run(Match({"A": "normal", "B": "random"}), pairs=40, games=4)
    behind = run(Match({"A": "random", "B": "normal"}), pairs=40, games=4)
    assert ahead.edge == -behind.edge > ahead.ci95 > 0
    assert ahead.games_won.mean == 1 - behind.games_won.mean > 0.5
    assert ahead.players[0].euchre_rate < ahead.players[1].euchre_rate


@pytest.mark.parametrize("searcher", ["sharp", "pimc50"])
def test_a_search_beats_random_play(searcher):
    figures = run(Match({"A": searcher, "B": "random"}), pairs=15)
    assert figures.edge > figures.ci95


def test_the_interval_is_that_of_the_mean():
    assert estimate([1.0, -1.0] * 50).ci95 == pytest.approx(0.197, abs=0.001)
    assert estimate([1.0]).ci95 is None


def test_every_seat_gets_its_turn():
    assert Match({"A": "", "B": ""}).seatings == [("A", "B", "A", "B"), ("B", "A", "B", "A")]
    beside = Match({"A": "", "B": "", "partner": ""}).seatings
    assert sorted((roles.index("A"), roles.index("partner")) for roles in beside) == [(0, 2), (1, 3), (2, 0), (3, 1)]
    five = Match({"A": "", "B": ""}, "call-queen", read_options("call-queen", {})).seatings
    assert sorted(roles.index("A") for roles in five) == [0, 1, 2, 3, 4]


def test_a_lower_score_is_the_better_one_in_buck():
    figures = run(Match({"A": "normal", "B": "random"}, "buck", read_options("buck", {})), pairs=30)
    assert figures.edge > figures.ci95


def test_the_seed_settles_the_figures_however_many_processes_play():
    def edge(seed, jobs):
        figures = json.loads(
            arena("Normal", " easy", "--pairs=30", f"--seed={seed}", f"--jobs={jobs}", "--json").stdout
        )
        return figures["edge"], figures["ci95"], figures["games_won"]

    assert edge(1, 1) == edge(1, 2) != edge(2, 1)


def test_an_outside_player_gets_the_same_result_as_inside():
    outside = run(Match({"A": f"exec:{shlex.quote(str(EUCHRE))} bot normal", "B": "easy"}), pairs=10)
    inside = run(Match({"A": "normal", "B": "easy"}), pairs=10)
    assert (outside.edge, outside.ci95) == (inside.edge, inside.ci95)


def test_the_report_gives_the_edge_the_games_and_the_rates():
    printed = arena(python(FIRST_LEGAL), "easy", "--pairs=12", "--partner=normal").stdout
    assert all(words in printed for words in ("beside normal", "points a hand ±", "Games won", "Euchred", "p99"))


@pytest.mark.parametrize(
    ("player", "message"),
    [
        (python("input(); raise SystemExit(3)"), "exited with status 3"),
        (python("input(); print('play the ace', flush=True); input()"), "illegal answer 'play the ace'"),
        (python("import sys; input(); sys.stdout.buffer.write(bytes([255]) * 10**6)"), "illegal answer"),
        ("exec:./no-such-bot", "could not be started"),
        ("exec:", "could not be started"),
        ("exec:'unclosed", "could not be started"),
    ],
)
def test_a_failing_outside_player_ends_the_match(player, message):
    with pytest.raises(PlayerFailed, match=message):
        run(Match({"A": player, "B": "easy"}), pairs=2)


def test_a_stalled_player_ends_the_match_and_is_ended_with_it(tmp_path):
    note = f"open({str(tmp_path)!r} + f'/{{os.getpid()}}', 'w')"
    ended = arena(python(f"import os, time; {note}; time.sleep(200)"), "easy", "--timeout=1", "--jobs=2")
    assert ended.returncode == 1
    assert "gave no answer in 1 s" in ended.stderr
    assert "Traceback" not in ended.stderr
    pids = [int(path.name) for path in tmp_path.iterdir()]
    assert pids
    assert not any(map(psutil.pid_exists, pids))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("genius easy", "no player 'genius'"),
        ("easy easy --pairs=0", "must be from 1"),
        ("easy easy --options=[1]", "must be a JSON object"),
        ("easy easy --game=whist", "no game called"),
        ("easy easy --game=solitaire", "no opponents"),
        ("easy easy --game=buck --partner=easy", "no fixed partners"),
        ("pimc50 easy --game=buck", "only four-handed Euchre"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(arguments, message):
    refused = arena(*arguments.split())
    assert refused.returncode != 0
    assert message in refused.stderr
    assert "Traceback" not in refused.stderr
