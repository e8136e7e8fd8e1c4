"""`euchre verify`: checks a game's deals from a saved proof, with no server."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tables.proofs.checking import check
from tables.proofs.reading import MAX_BYTES, Unreadable, read_evidence

UNREADABLE = 2
STATUSES = {"sound": 0, "differs": 1, "sealed": 3, "unsure": 3}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help='what "Save the proof" gave you after a game')
    parser.epilog = (
        "The exit status is 0 if the deals check out, 1 if something differs, 2 if the file cannot be read, "
        "and 3 if nothing differs but the page did not cut or saw too little."
    )


def run(args: Namespace) -> int:
    try:
        with args.file.open("rb") as file:
            findings = check(read_evidence(file.read(MAX_BYTES + 1)))
    except (OSError, Unreadable) as error:
        print(f"{args.file}: {error.strerror if isinstance(error, OSError) else error}", file=sys.stderr)
        return UNREADABLE
    print(f"{findings.title}.")
    for mark, lines in (("DIFFERS", findings.faults), ("ok", findings.checked), ("note", findings.doubts)):
        for line in lines:
            print(f"  {mark}: {line}".replace("’", "'"))  # which any console can show
    return STATUSES[findings.verdict]
