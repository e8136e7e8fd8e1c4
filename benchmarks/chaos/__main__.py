"""Makes faults while tables, parties and a club play, then compares every acknowledgement with what is stored."""

import argparse
import asyncio
import sys

from benchmarks.chaos.planting import PLANTS
from benchmarks.chaos.reporting import report
from benchmarks.chaos.schedule import Plan
from benchmarks.chaos.storm import Outcome, weather
from benchmarks.rig.report import progress_bar
from benchmarks.rig.sites import SHAPES


async def run(args: argparse.Namespace) -> list[Outcome]:
    shapes = [args.database] if args.database else SHAPES
    shares = [len(range(first, args.faults, len(shapes))) for first in range(len(shapes))]
    with progress_bar() as bar:
        storms = (
            weather(shape, Plan(share, args.seed, args.only, args.long), args.plant, bar)
            for shape, share in zip(shapes, shares, strict=True)
        )
        return await asyncio.gather(*storms)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=1000, help="shared between the databases (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="of the faults")
    parser.add_argument("--database", choices=SHAPES, help="default: both, at once")
    parser.add_argument("--only", default="", metavar="WORDS", help="only faults with these words in their name")
    parser.add_argument("--long", type=float, default=0.03, metavar="SHARE", help="of faults (default: %(default)s)")
    parser.add_argument("--plant", choices=PLANTS, nargs="+", default=[], help="of each kind, for the audit to catch")
    outcomes = asyncio.run(run(parser.parse_args()))
    report(outcomes)
    sys.exit(not all(outcome.is_clean for outcome in outcomes))


if __name__ == "__main__":
    main()
