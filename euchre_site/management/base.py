from argparse import Namespace
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from euchre_site.commands import COMMANDS, load


class EuchreCommand(BaseCommand):
    """Runs the `euchre` command that its module is named after."""

    requires_system_checks = []

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        name = self.__module__.rpartition(".")[2]
        self.help, self.command = COMMANDS[name], load(name)

    def add_arguments(self, parser: CommandParser) -> None:
        self.command.add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        if status := self.command.run(Namespace(**options)):
            raise SystemExit(status)
