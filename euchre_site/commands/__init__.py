"""One module a subcommand, each with `add_arguments(parser)` and `run(args)`, and perhaps `before_django()`."""

from importlib import import_module
from types import ModuleType

COMMANDS = {
    "serve": "Serve the site, with its bots.",
    "worker": "Play the bots' turns for servers started with --no-worker.",
    "bot": "Read one view a line and print one action a line.",
    "arena": "Play two bots against each other over duplicate deals.",
    "replay": "Play an EGN record through the engine.",
    "verify": "Check a game's deals against its saved proof.",
    "backup": "Copy the SQLite data, even while it is being served.",
    "prune": "Remove old tables and parties that never started.",
    "admin": "Make a user of the admin pages, or set their password.",
}


def load(name: str) -> ModuleType:
    """Only the chosen command is imported: `euchre bot` should not wait for Django, nor `serve` for numba."""
    return import_module(f"{__name__}.{name}")


def before_django(name: str) -> None:
    if name in COMMANDS and (prepare := getattr(load(name), "before_django", None)):
        prepare()
