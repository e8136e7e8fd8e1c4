"""Fuzzes each target in turn, and exits with 1 if there are findings."""

import argparse
import os
import sys
import time
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.rig.report import print_table
from fuzz import running, targets
from fuzz.running import Caps, Tally

CHILDREN = get_context("spawn")


def campaign(name: str, folder: Path, seconds: float, caps: Caps) -> dict[str, object]:
    for part in ("corpus", "findings"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    running.write_tally(folder, Tally())
    ends = time.monotonic() + seconds
    while (left := round(ends - time.monotonic())) > 0:
        before = _findings(folder)
        child = CHILDREN.Process(target=running.fuzz, args=(name, folder, left, caps), daemon=True)
        child.start()
        child.join()
        if child.exitcode and _findings(folder) == before:
            sys.exit(f"{name} cannot be run: see {folder / 'log.txt'}")
    with CHILDREN.Pool(1) as pool:
        percent = pool.apply(running.covered, (name, folder))
    tally = running.read_tally(folder)
    return {
        "Target": name,
        "Inputs tried": tally.tried,
        "Accepted": tally.accepted,
        "Lines and branches": f"{percent:.0f}%",
        "Slowest, ms": round(1000 * tally.slowest),
        "Findings": len(_findings(folder)),
    }


def _findings(folder: Path) -> set[str]:
    return {file.stem for file in (folder / "findings").iterdir()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fuzz", description=__doc__)
    parser.add_argument("--targets", nargs="+", choices=targets.NAMES, default=targets.NAMES)
    parser.add_argument("--minutes", type=float, default=10, help="for each target")
    parser.add_argument("--megabytes", type=int, default=1024, help="the cap on memory")
    parser.add_argument("--seconds", type=int, default=10, help="the cap on one input")
    parser.add_argument("--folder", type=Path, default=Path(".fuzz"), help="for each target's corpus and findings")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="run one finding again, and do no fuzzing")
    args = parser.parse_args()
    if args.replay:
        accepted = targets.load(args.replay.resolve().parent.parent.name).run(args.replay.read_bytes())
        print("Accepted." if accepted else "Refused.")
        return
    caps = Caps(args.megabytes, args.seconds)
    rows = []
    with TemporaryDirectory() as scratch:
        os.environ["TMPDIR"] = scratch  # libFuzzer ends a child before it can tidy up
        for name in args.targets:
            print(f"Fuzzing {name} in {args.folder / name}", file=sys.stderr)
            rows.append(campaign(name, args.folder / name, 60 * args.minutes, caps))
    print_table(rows)
    sys.exit(any(row["Findings"] for row in rows))


if __name__ == "__main__":
    main()
