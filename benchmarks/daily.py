"""How soon the Daily Deal's board answers a guest who has finished, among many results for the day."""

import argparse
import time

from benchmarks.rig.report import milliseconds, print_table, progress_bar
from benchmarks.rig.sites import SHAPES, running
from benchmarks.rig.stored import settle
from tests.faults.site import query
from tests.support.copying import copy_rows
from tests.support.guest import Guest

REQUESTS = 200
# What the server would have counted as each try finished.
TALLY = (
    "INSERT INTO daily_dailymargin (deal_id, margin, players)"
    " SELECT deal_id, margin, COUNT(*) FROM daily_dailytry GROUP BY deal_id, margin"
)


def measure(shape: str, results: int) -> dict[str, object]:
    with running(shape) as site, progress_bar() as bar:
        guest = Guest(server := site.site.webs[0])
        guest.open(guest.http.post("/api/daily", json={"pace": "instant"}).json()["code"]).play_out()
        guest.hang_up()
        copy_rows(server, "people_person", "true", results - 1, id="'person ' || n")
        others = {"person_id": "'person ' || n", "table_id": "NULL", "margin": "n * 7 % 11 + n * 3 % 13 - 11"}
        copy_rows(server, "daily_dailytry", "finished", results - 1, **others)
        query(server, "DELETE FROM daily_dailymargin")
        query(server, TALLY)
        query(server, "UPDATE daily_dailydeal SET sharp_margin = 0")  # worked out once a day, and not measured here
        settle(server)
        seconds = []
        for _ in bar.track(range(REQUESTS), description=shape):
            began = time.perf_counter()
            board = guest.http.get("/api/daily").json()
            seconds.append(time.perf_counter() - began)
        assert board["mine"] and board["players"] == results
    return {
        "Database": shape,
        "Results": results,
        "Median ms": milliseconds(seconds),
        "p99 ms": milliseconds(seconds, 0.99),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=100_000)
    parser.add_argument("--databases", nargs="+", choices=SHAPES, default=SHAPES)
    args = parser.parse_args()
    print_table([measure(shape, args.results) for shape in args.databases])


if __name__ == "__main__":
    main()
