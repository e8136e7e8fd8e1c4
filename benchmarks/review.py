"""How long a whole game's review takes, asked for one hand at a time as the page does."""

import argparse
import time

from benchmarks.rig.report import milliseconds, print_table, progress_bar
from benchmarks.rig.sites import running
from engine.games import GAMES
from tests.support.guest import Guest, seat_guests


def review(guest: Guest) -> tuple[float, int]:
    """The seconds taken and the decisions judged. It asks about a bot's seat, since a stand-in's moves are left out."""
    began, decisions = time.perf_counter(), 0
    for hand in range(1, guest.view["hand_number"] + 1):
        decisions += len(guest.http.get(f"/api/tables/{guest.code}/games/1/hands/{hand}/review/1").json()["decisions"])
    assert decisions
    return time.perf_counter() - began, decisions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--game", default="euchre", choices=[key for key, game in GAMES.items() if game.has_bots])
    args = parser.parse_args()
    seconds, hands, decisions = [], 0, 0
    with running("SQLite") as site, progress_bar() as bar:
        for _ in bar.track(range(args.games + 1), description="games"):
            [guest] = seat_guests(site.site.webs[0], 1, game=args.game)
            guest.do("stand_in", seat=0)
            guest.until(lambda table: table["status"] == "finished").hang_up()
            taken, judged = review(guest)
            seconds.append(taken)
            decisions += judged
            hands += guest.view["hand_number"]
    first, *rest = seconds  # the first also starts the process that reviews
    sizes = {"Hands a game": round(hands / len(seconds), 1), "Decisions": round(decisions / len(seconds), 1)}
    times = {"First ms": [first], "Median ms": rest, "Slowest ms": [max(rest)]}
    print_table([sizes | {name: milliseconds(taken) for name, taken in times.items()}])


if __name__ == "__main__":
    main()
