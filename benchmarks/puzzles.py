"""The processor time that it takes to make a puzzle of each level, and how much each proof covers."""

import argparse
import time
from itertools import count
from statistics import median_low

from benchmarks.rig.report import milliseconds, print_table, progress_bar
from bots.puzzles.generating import generate
from bots.puzzles.levels import LEVELS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=20, help="of each level")
    seeds, rows = range(parser.parse_args().puzzles), []
    with progress_bar() as bar:
        for number, level in LEVELS.items():
            seconds, layouts = [], []
            for seed in bar.track(seeds, description=level.name):
                began = time.process_time()
                found = next(filter(None, (generate(number, search) for search in count(1000 * seed))))
                seconds.append(time.process_time() - began)
                assert found.solution.proof
                layouts.append(found.solution.proof.layouts)
            times = {"Median ms": milliseconds(seconds), "Slowest ms": 1000 * max(seconds)}
            rows.append({"Level": level.name} | times | {"Median layouts": median_low(layouts)})
    print_table(rows)


if __name__ == "__main__":
    main()
