"""`euchre arena A B`"""

import argparse
import os
import sys
from collections.abc import Callable

import msgspec
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from bots.arena import runner
from bots.arena.external import PlayerFailed
from bots.arena.match import Match
from bots.arena.players import NAMES, clean_name
from bots.arena.statistics import Statistics
from engine.errors import BadOptions
from engine.games import find_game
from engine.table_form import describe, read_options


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most:,}")
        return int(text)

    return number


def _json_object(text: str) -> dict[str, object]:
    try:
        return msgspec.json.decode(text, type=dict[str, object])
    except (msgspec.DecodeError, RecursionError) as error:
        raise argparse.ArgumentTypeError(f'must be a JSON object such as {{"target": 5}}: {error}') from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("a", metavar="A", help=f"{', '.join(NAMES)}, or exec:COMMAND for a program that speaks like `euchre bot`")
    add("b", metavar="B", help="the same choice, for every seat that is not on A's side")
    add("--pairs", type=_between(1, 1_000_000), default=1000, metavar="N", help="duplicate deals (default 1000)")
    add("--games", type=_between(0, 100_000), metavar="N", help="whole games played as well (default a tenth of that)")
    add("--seed", type=int, default=0, metavar="S", help="settles the deals and the bots' luck (default 0)")
    add("--game", default="euchre", metavar="KEY", help="in a game without partners, one A sits among Bs")
    add("--options", type=_json_object, default={}, metavar="JSON", help="the table's options")
    add("--partner", metavar="PLAYER", help="who sits opposite A, if not another A")
    add(
        "--jobs", type=_between(1, 256), default=os.cpu_count() or 1, metavar="N", help="processes (default one a core)"
    )
    add("--timeout", type=_between(1, 3600), default=30, metavar="SECONDS", help="for an exec: answer (default 30)")
    add("--json", action="store_true", help="print the figures as JSON")


def _match(args: argparse.Namespace) -> Match:
    game = find_game(args.game)
    options = read_options(game.key, args.options)
    names = {"A": clean_name(args.a), "B": clean_name(args.b)}
    if not game.has_bots:
        raise BadOptions(f"{game.name} has no opponents to match.")
    if args.partner:
        if len(game.sides(options)[0]) == 1:
            raise BadOptions(f"{game.name} has no fixed partners.")
        names["partner"] = clean_name(args.partner)
    return Match(names, game.key, options, args.seed, args.timeout)


def _show(match: Match, statistics: Statistics) -> None:
    names, rules = match.names, describe(match.game, match.options)
    beside = f" beside {names['partner']}" if "partner" in names else ""
    print(f"{names['A']}{beside} against {names['B']}: {statistics.pairs:,} duplicate deals, seed {statistics.seed}")
    interval = "" if statistics.ci95 is None else f" ± {statistics.ci95:.3f} (95% interval)"
    print(f"Edge: {statistics.edge:+.3f} points a hand{interval}")
    if won := statistics.games_won:
        interval = "" if won.ci95 is None else f" ± {won.ci95:.1%}"
        print(f"Games won: {won.mean:.1%}{interval} of {statistics.games:,} ({rules.goal.lower()})")
    columns = "Player", "Calls a seat", "Euchred or set", "Alone", "Top bids made", "Mean ms", "p99 ms"
    table = Table(*columns, box=None, pad_edge=False)
    for player in statistics.players:
        rates = (f"{rate:.1%}" for rate in (player.call_rate, player.euchre_rate, player.loner_rate))
        tops = f"{player.top_bids_made:,} of {player.top_bids:,}"
        table.add_row(Text(player.name), *rates, tops, f"{player.mean_ms:.2f}", f"{player.p99_ms:.2f}")
    Console().print(table)


def run(args: argparse.Namespace) -> int:
    games = max(args.pairs // 10, 1) if args.games is None else args.games
    try:
        match, console = _match(args), Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            bar = progress.add_task("Playing", total=1)
            statistics = runner.run(
                match, args.pairs, games, args.jobs, lambda done: progress.update(bar, completed=done)
            )
    except (BadOptions, PlayerFailed) as error:
        print(f"euchre arena: {error}", file=sys.stderr)
        return 1
    if args.json:
        print(msgspec.json.encode(statistics).decode())
    else:
        _show(match, statistics)
    return 0
