"""The `euchre` command."""

import argparse
import sys
from importlib import import_module, metadata

COMMANDS = {
    "serve": "Serve the site, with its bots.",
    "worker": "Play the bots' turns for servers started with --no-worker.",
    "bot": "Read one view a line and print one action a line.",
    "arena": "Play two bots against each other over duplicate deals.",
    "replay": "Play an EGN record through the engine.",
    "backup": "Copy the SQLite data, even while it is being served.",
    "prune": "Remove old tables that never started.",
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="euchre", description="Kitchen Table Euchre")
    parser.add_argument("--version", action="version", version=metadata.version("kitchen-table-euchre"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported: `euchre bot` should not wait for Django, nor `serve` for numba.
        if sys.argv[1:2] == [name]:
            command = import_module(f"euchre_site.commands.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    args = parser.parse_args()
    try:
        return int(args.run(args))
    except KeyboardInterrupt:
        return 130
