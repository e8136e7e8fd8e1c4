"""`euchre bot`: a view on each line in, an action on each line out."""

import argparse
import sys
from functools import partial

from bots.levels import LEVELS, choose
from bots.view_reader import BadView, read_view

LONGEST_LINE = 64 * 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", type=lambda text: text.strip().lower(), choices=LEVELS, help="how well to play")


def run(args: argparse.Namespace) -> int:
    for number, line in enumerate(iter(partial(sys.stdin.buffer.readline, LONGEST_LINE + 1), b""), start=1):
        try:
            if len(line) > LONGEST_LINE:
                raise BadView(f"The line is longer than {LONGEST_LINE // 1024} KiB.")
            if text := line.decode("utf-8-sig", errors="replace").strip():
                print(choose(args.level, read_view(text)), flush=True)
        except BadView as error:
            print(f"euchre bot: line {number}: {error}", file=sys.stderr)
            return 1
        except BrokenPipeError:
            sys.stdout = None  # the reader has gone, so there is nowhere to flush at exit
            return 1
    return 0
