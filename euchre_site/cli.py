"""The `euchre` command."""

import argparse
import sys
from importlib import metadata

from euchre_site.commands import COMMANDS, before_django, load


def main() -> int:
    parser = argparse.ArgumentParser(prog="euchre", description="Kitchen Table Euchre")
    parser.add_argument("--version", action="version", version=metadata.version("kitchen-table-euchre"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        if sys.argv[1:2] == [name]:
            command = load(name)
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    args = parser.parse_args()
    before_django(sys.argv[1])
    try:
        return int(args.run(args))
    except KeyboardInterrupt:
        return 130
