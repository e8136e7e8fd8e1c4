"""How long linking and forgetting take in a large database. On SQLite, moves wait for a link."""

import argparse
import time
from collections.abc import Callable

from benchmarks.rig.report import print_table
from benchmarks.rig.sites import SHAPES, running
from benchmarks.rig.stored import FIRST_ID, copy_games, settle
from tests.faults.site import query
from tests.parties.guests import play
from tests.people.devices import did, linked
from tests.support.guest import Guest, seat_guests


def measure(shape: str, tables: int, own: int) -> dict[str, object]:
    with running(shape) as site:
        server = site.site.webs[0]
        guests = seat_guests(server, 2, game="two-hand", options={"hands": 1})
        play(guests)
        for guest in guests:
            guest.hang_up()
        ann = guests[0]
        [(person,)] = query(server, "SELECT id FROM people_person WHERE name = 'Ann'")
        copy_games(server, ann.code, tables)
        hers = f"BETWEEN {FIRST_ID + 1} AND {FIRST_ID + own}"
        for name, column, rows in (("table", "gathering", "id"), ("seat", "occupant", "table_id")):
            text = f"replace(CAST({column} AS text), '{person}', '{'0' * len(person)}')"
            json = text if shape == "SQLite" else f"CAST({text} AS jsonb)"
            query(server, f"UPDATE tables_{name} SET {column} = {json} WHERE {rows} > {FIRST_ID + own}")
        query(server, f"UPDATE tables_seat SET person_id = '{person}' WHERE number = 0 AND table_id {hers}")
        query(server, f"UPDATE tables_handplayer SET person_id = '{person}' WHERE seat = 0 AND hand_id / 100 {hers}")
        settle(server)

        def timed(what: str, work: Callable[[], object]) -> dict[str, float]:
            began, cpu = time.perf_counter(), site.cpu_seconds()
            work()
            return {f"{what}, s": time.perf_counter() - began, f"{what}, CPU s": site.cpu_seconds() - cpu}

        row: dict[str, object] = {"Database": shape, "Tables": tables, "Their own": own}
        row |= timed("Link, bringing them all", lambda: linked(Guest(server), ann))
        row |= timed("Link a new browser", lambda: linked(ann))
        return row | timed("Forget", lambda: did(ann, "/forget", sure=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100_000)
    parser.add_argument("--own", type=int, default=200, help="those that the person shares with someone else")
    parser.add_argument("--databases", nargs="+", choices=SHAPES, default=SHAPES)
    args = parser.parse_args()
    print_table([measure(shape, args.tables, args.own) for shape in args.databases])


if __name__ == "__main__":
    main()
