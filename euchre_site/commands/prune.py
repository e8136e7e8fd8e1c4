"""`euchre prune`"""

import argparse

from django.db import DatabaseError

from euchre_site.config.data_folder import make_nothing
from euchre_site.startup.database import migrate, require_database
from euchre_site.startup.django_setup import set_up_django
from euchre_site.startup.failing import fail

MOST_DAYS = 36_500

before_django = make_nothing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--days", type=_days, default=30, help="how long it must have been idle (default: %(default)s)")
    parser.add_argument(
        "--played-days",
        type=_days,
        metavar="DAYS",
        help="also remove tables and parties with games, if idle for this long",
    )
    parser.add_argument("--dry-run", action="store_true", help="count them, and remove nothing")


def run(args: argparse.Namespace) -> int:
    set_up_django()
    require_database(up_to_date=args.dry_run)
    if not args.dry_run:
        migrate()

    from parties.store import pruning as parties
    from tables.store import pruning as tables

    lines: list[str] = []
    try:
        # Parties go first, since a table in play at one is spared. Scripts expect the tables' lines first.
        for pruning, one, many in ((parties, "party", "parties"), (tables, "table", "tables")):
            kinds = [("that never started", args.days, pruning.never_started(args.days))]
            if args.played_days is not None:
                kinds.append(("with games", args.played_days, pruning.played(args.played_days)))
            for place, (kind, days, idle) in enumerate(kinds):
                verb, count = ("Would remove", idle.count()) if args.dry_run else ("Removed", pruning.remove(idle))
                line = f"{verb} {_many(count, one, many)} {kind}, idle for {_many(days, 'day', 'days')} or more."
                lines.insert(place, line)
    except DatabaseError as error:
        fail(f"pruning stopped, and can be run again: {error}")
    finally:
        for line in lines:
            print(line)
    return 0


def _days(text: str) -> int:
    if not text.strip().isdecimal() or int(text) > MOST_DAYS:
        raise argparse.ArgumentTypeError(f"must be a whole number of days from 0 to {MOST_DAYS}, not {text!r}")
    return int(text)


def _many(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"
