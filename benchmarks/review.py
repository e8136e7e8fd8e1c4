"""How long a whole game's review takes, asked for one hand at a time as the page does."""

import argparse
import time

from benchmarks.rig.report import milliseconds, print_table, progress_bar
from benchmarks.rig.sites import running
from tests.support.guest import Guest, seat_guests


def review(guest: Guest) -> float:
    began = time.perf_counter()
    for hand in range(1, guest.view["hand_number"] + 1):
        assert "luck" in guest.http.get(f"/api/tables/{guest.code}/games/1/hands/{hand}/review/0").json()
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--game", default="euchre", metavar="KEY")
    args = parser.parse_args()
    seconds, hands = [], 0
    with running("SQLite") as site, progress_bar() as bar:
        for _ in bar.track(range(args.games + 1), description="games"):
            [guest] = seat_guests(site.site.webs[0], 1, game=args.game)
            guest.do("stand_in", seat=0)
            guest.until(lambda table: table["status"] == "finished").hang_up()
            seconds.append(review(guest))
            hands += guest.view["hand_number"]
    first, *rest = seconds  # the first also starts the process that reviews
    row = {"Hands a game": round(hands / len(seconds), 1), "First ms": milliseconds([first])}
    print_table([row | {"Median ms": milliseconds(rest), "Slowest ms": milliseconds([max(rest)])}])


if __name__ == "__main__":
    main()
