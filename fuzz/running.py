"""The two child processes: one fuzzes a target, and one measures what its corpus covers."""

import hashlib
import io
import json
import os
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

import atheris
import coverage
import msgspec

from fuzz import targets
from fuzz.mutation import Mutator

INSTRUMENTED = ["engine", "parties", "people", "tables", "web"]


class Caps(msgspec.Struct):
    megabytes: int
    seconds: int  # for one input


class Tally(msgspec.Struct):
    tried: int = 0
    accepted: int = 0
    slowest: float = 0  # seconds of CPU


def read_tally(folder: Path) -> Tally:
    return msgspec.json.decode((folder / "tally.json").read_bytes(), type=Tally)


def write_tally(folder: Path, tally: Tally) -> None:
    (folder / "tally.new").write_bytes(msgspec.json.encode(tally))
    (folder / "tally.new").replace(folder / "tally.json")


def fuzz(name: str, folder: Path, seconds: int, caps: Caps) -> None:
    """An exception is noted, and the run goes on. Past a cap, libFuzzer saves the input and ends this process."""
    with (folder / "log.txt").open("a") as log:
        os.dup2(log.fileno(), sys.stderr.fileno())
    with atheris.instrument_imports(include=INSTRUMENTED):
        target = targets.load(name)
    seeds, tally, written = list(target.seeds()), read_tally(folder), time.monotonic()
    for number, seed in enumerate(seeds):
        (folder / "corpus" / f"seed-{number}").write_text(json.dumps(seed))

    def attempt(data: bytes) -> None:
        nonlocal written
        began = time.process_time()
        try:
            tally.accepted += target.run(data)
        except Exception as error:
            _note(folder / "findings", data, error)
        tally.tried += 1
        if (took := time.process_time() - began) > tally.slowest:
            tally.slowest = took
            (folder / "slowest").write_bytes(data)
        if time.monotonic() > written + 1:
            write_tally(folder, tally)
            written = time.monotonic()

    flags = {
        "max_total_time": seconds,
        "timeout": caps.seconds,
        "rss_limit_mb": caps.megabytes,
        "max_len": target.MAX_BYTES,
        "artifact_prefix": f"{folder / 'findings'}{os.sep}",
        "entropic_scale_per_exec_time": 1,  # quick inputs get more turns
    }
    mutator = Mutator(seeds, target.WORDS, lambda data: atheris.Mutate(data, len(data) + 16))
    arguments = [name, str(folder / "corpus"), *(f"-{flag}={value}" for flag, value in flags.items())]
    atheris.Setup(arguments, attempt, custom_mutator=mutator)
    atheris.Fuzz()


def _note(findings: Path, data: bytes, error: Exception) -> None:
    """Keeps the shortest input for each place that raises, with its traceback."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)[-2:]]
    file = findings / f"{type(error).__name__}-{hashlib.blake2s(repr(places).encode(), digest_size=4).hexdigest()}"
    if not file.exists() or len(data) < file.stat().st_size:
        file.write_bytes(data)
        file.with_suffix(".txt").write_text("".join(traceback.format_exception(error)), errors="backslashreplace")


def covered(name: str, folder: Path) -> float:
    """The percentage of lines and branches that the corpus reaches, in the files that the target is about."""
    measure = coverage.Coverage(data_file=None, branch=True, source=INSTRUMENTED, config_file=False)
    with measure.collect():
        target = targets.load(name)
        for file in (folder / "corpus").iterdir():
            with suppress(Exception):  # already among the findings
                target.run(file.read_bytes())
    report = io.StringIO()
    percent: float = measure.report(include=list(target.COVERS), show_missing=True, file=report)
    (folder / "coverage.txt").write_text(report.getvalue())
    return percent
