import asyncio
import os
import re
import time

import psutil
import pytest

from tables.bot_process.client import PATIENCE_SECONDS, BotFailed, BotProcess
from tests.faults.party import Party
from tests.faults.site import query
from tests.history.looking_back import begin_daily, read
from tests.support.guest import Guest, cautious, seat_guests
from tests.support.server import Server, wait_until

# Python imports this as each of the server's processes starts. The next bot to think runs the code in the file `fault`.
SABOTAGE = """
import pathlib, sys

if "tables.bot_process" in sys.orig_argv:
    import bots.levels

    def choose(level, view, honest=bots.levels.choose):
        fault = pathlib.Path("fault")
        if fault.exists():
            code = fault.read_text()
            fault.unlink()
            return eval(code)
        return honest(level, view)

    bots.levels.choose = choose
"""
HELD_UP = """
import pathlib, sys

if "tables.bot_process" in sys.orig_argv and (gate := pathlib.Path("gate")).exists():
    gate.read_text()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bots")
    (folder / "sitecustomize.py").write_text(SABOTAGE)
    with Server(folder, PYTHONPATH=str(folder)) as running:
        yield running


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("{}[view.hand]", "KeyError"),
        ("__import__('time').sleep(600)", "no answer came"),
        ("'play the fool'", "illegal action"),
        ("None", "answer"),
    ],
    ids=["throws", "hangs", "cheats", "babbles"],
)
def test_a_broken_bot_is_replaced_by_a_legal_move_and_logged_without_its_cards(server, fault, cause):
    party = Party([server], bots="sharp")
    party.next_move()
    logged = len(server.log.read_text())
    (server.folder / "fault").write_text(fault)
    party.play().next_move()
    assert party.audit() == (0, 0, 0)
    log = server.log.read_text()[logged:]
    assert log.count("a simple legal move was made") == 1 and cause in log
    assert not re.search(r"\b[9TJQKA][CDHS]\b", log) and party.code not in log


def test_a_thinking_process_that_is_killed_is_started_again(server):
    party = Party([server], bots="sharp").play(1)
    [thinker] = psutil.Process(server.process.pid).children()
    thinker.kill()
    assert party.play().audit() == (0, 0, 0)
    assert [child.pid != thinker.pid for child in psutil.Process(server.process.pid).children()] == [True]


def test_the_daily_board_does_not_wait_for_a_slow_sharp(server):
    ann = begin_daily(Guest(server))
    ann.play_out()
    (server.folder / "fault").write_text("pathlib.Path('gate').read_text() and honest(level, view)")
    os.mkfifo(server.folder / "gate")
    board = read(ann, "/api/daily")
    assert (board["mine"]["rank"], board["sharp"]) == (1, None)
    (server.folder / "gate").write_text("open")
    wait_until(lambda: query(server, "SELECT sharp_margin FROM daily_dailydeal") != [(None,)], "Sharp's margin")
    assert -16 <= read(ann, "/api/daily")["sharp"] <= 16


def test_a_bot_that_was_thinking_when_the_computer_slept_is_waited_for(server):
    party = Party([server], bots="sharp")
    party.next_move()
    logged, gate = len(server.log.read_text()), server.folder / "lid"
    os.mkfifo(gate)
    (server.folder / "fault").write_text("pathlib.Path('lid').read_text() and honest(level, view)")
    party.play_until_a_bot_is_due()
    with gate.open("w") as opened:  # which waits for the bot to start reading
        psutil.Process(server.process.pid).suspend()
        time.sleep(PATIENCE_SECONDS + 0.5)
        psutil.Process(server.process.pid).resume()
        wait_until(server.is_healthy, "the server to wake")
        opened.write("awake")
    assert party.play().audit() == (0, 0, 0)
    assert "bot failed" not in server.log.read_text()[logged:]


def test_a_hint_that_is_asked_while_sharp_is_starting_holds_up_no_move(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(HELD_UP)
    with Server(tmp_path, PYTHONPATH=str(tmp_path)) as server:
        [ann] = seat_guests(server, 1, hints=True)
        ann.await_turn()
        os.mkfifo(tmp_path / "gate")
        [thinker] = psutil.Process(server.process.pid).children()
        thinker.kill()
        wait_until(lambda: not psutil.pid_exists(thinker.pid), "the thinking process to be gone")
        assert ann.outcome("hint", seat=0) == "try_again"
        ann.act(cautious(ann.view["legal"]))
        (tmp_path / "gate").write_text("open")
        ann.await_turn()
        wait_until(lambda: ann.send("hint", seat=0)["type"] == "ok", "a hint")


def test_a_thinking_process_that_hangs_as_it_starts_is_given_up_on(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import time; time.sleep(60)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr("tables.bot_process.client.STARTING_SECONDS", 0.2)
    with pytest.raises(BotFailed, match="not ready"):
        asyncio.run(BotProcess().start())
