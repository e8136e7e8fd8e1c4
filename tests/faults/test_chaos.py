"""The chaos benchmark must be able to fail."""

import subprocess
import sys
import time
from pathlib import Path

from benchmarks.chaos.pulse import Pulse

KINDS = ["People's moves", "Finished games", "Party scores", "Club results"]


def test_it_finds_the_planted_loss_and_doubling_of_each_kind_and_no_other():
    flags = ["--database", "SQLite", "--faults", "2", "--only", "cut", "--plant", "loss", "doubling"]
    command = [sys.executable, "-m", "benchmarks.chaos", *flags]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=600)
    rows = [line.strip("| ").split(" | ")[1:] for line in done.stdout.splitlines() if line.startswith("| SQLite")]
    assert [(row[0], row[2:]) for row in rows if row[0] in KINDS] == [(kind, ["1", "1"]) for kind in KINDS], done.stderr
    faults, _, stuck, broken_logs, errors, verdict = rows[-1]
    assert (faults, stuck, broken_logs, errors, verdict) == ("2", "0", "1", "0", "**failed**"), done.stderr
    assert done.returncode == 1


def test_only_a_whole_step_since_the_fault_counts_as_moving():
    pulse = Pulse()
    with pulse.step("stuck"), pulse.step("moving"), pulse.step("finished"):
        time.sleep(0.02)  # past a coarse clock's tick
        since = time.monotonic()
    with pulse.step("moving"):
        assert pulse.behind(since) == ["stuck", "moving", "finished"]
    pulse.rest("finished")
    assert pulse.behind(since) == ["stuck"]
