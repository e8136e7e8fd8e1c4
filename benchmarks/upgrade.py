"""How long the first start takes on a large database of format 1."""

import argparse
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks.rig.report import print_table
from benchmarks.rig.sites import SHAPES
from benchmarks.rig.stored import settle
from tests.faults.services import Postgres
from tests.faults.site import query
from tests.support.server import Server, wait_until
from tests.tables.released import FIRST_TABLE, copy_game, restore

PATIENCE_SECONDS = 1800
# The stored game is to five points. Three of it end to end are a little longer than a game to ten.
LENGTHENED = f"""
    INSERT INTO tables_hand (game_id, number, first_seq, last_seq, summary)
        SELECT 1, number + 10 * n, first_seq + 1000 * n, last_seq + 1000 * n, summary
        FROM tables_hand, (SELECT 1 AS n UNION SELECT 2) WHERE game_id = 1;
    INSERT INTO tables_step (table_id, seq, seat, events, receipt)
        SELECT table_id, seq + 1000 * n, seat, events, ''
        FROM tables_step, (SELECT 1 AS n UNION SELECT 2) WHERE table_id = {FIRST_TABLE};
"""


def measure(shape: str, games: int) -> dict[str, object]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = {"DATABASE_URL": stack.enter_context(Postgres()).new_database()} if shape != "SQLite" else {}
        server = restore(Server(folder, **database), LENGTHENED)
        copy_game(server, games, with_steps=True)
        settle(server)
        hands, steps = (query(server, f"SELECT COUNT(*) FROM tables_{name}")[0][0] for name in ("hand", "step"))
        began = time.monotonic()
        server.launch()
        stack.callback(server.kill)
        wait_until(server.is_healthy, "the upgrade", PATIENCE_SECONDS)
        return {"Database": shape, "Games": games, "Hands": hands, "Steps": steps, "Seconds": time.monotonic() - began}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--databases", nargs="+", choices=SHAPES, default=SHAPES)
    args = parser.parse_args()
    print_table([measure(shape, args.games) for shape in args.databases])


if __name__ == "__main__":
    main()
