"""Winners move up a table and losers stay, but the top table's winners stay and its losers go to the bottom."""

from collections.abc import Sequence
from math import inf
from random import Random

from parties.seating.progressive import draw
from parties.seating.repeats import Meetings
from parties.seating.sit_outs import by_turn_to_sit_out
from parties.state import Seating, Seats

Results = Sequence[Sequence[float]]  # of one round, by table and then by side


def climb(
    players: Sequence[int], past: Sequence[Seating], results: Sequence[Results], bots: bool, rng: Random
) -> Seating:
    """`results` are of each past round. Table 1 is the top."""
    if not past:
        return draw(players, past, bots, rng)
    byes = [] if bots else by_turn_to_sit_out(players, past, rng)[: len(players) % 4]
    rows = [_moved(each.tables, points, rng) for each, points in zip(past, results, strict=True)]
    row = _with_players(rows, [each for each in players if each not in byes])
    meetings, last = Meetings(past), past[-1].tables
    together = {frozenset(seats[side::2]) for seats in last for side in (0, 1)}

    def cost(seats: Seats) -> tuple[int, float]:
        unsplit = sum(frozenset(seats[side::2]) in together for side in (0, 1) if any(seats[side::2]))
        return unsplit, meetings.cost_of(seats, len(past))

    fours = [row[first : first + 4] for first in range(0, len(row), 4)]
    tables = [min((a, b, c, d), (a, b, d, c), (a, c, b, d), key=cost) for a, b, c, d in fours]
    return Seating(tuple(tables), tuple(sorted(byes)))


def _moved(tables: Sequence[Seats], points: Results, rng: Random) -> list[int | None]:
    won = [rng.randrange(2) if ours == theirs else int(theirs > ours) for ours, theirs in points]
    winners = [seats[side::2] for seats, side in zip(tables, won, strict=True)]
    losers = [seats[1 - side :: 2] for seats, side in zip(tables, won, strict=True)]
    staying, arriving = [winners[0], *losers[1:]], [*winners[1:], losers[0]]
    return [player for one, other in zip(staying, arriving, strict=True) for player in (*one, *other)]


def _with_players(rows: Sequence[list[int | None]], players: Sequence[int]) -> list[int | None]:
    """Whoever missed the last round returns to the table they earned, or starts at the bottom. Gaps close upward."""
    # In the middle of its four, so that a gap or a crowd above moves someone else off that table first.
    earned = {player: place // 4 * 4 + 1.5 for each in rows for place, player in enumerate(each)}
    places: list[tuple[float, int | None]] = [
        (place, each if each in players else None) for place, each in enumerate(rows[-1])
    ]
    places += [(earned.get(player, inf), player) for player in players if player not in rows[-1]]
    row = [player for _, player in sorted(places, key=lambda pair: pair[0])]
    size = len(players) + -len(players) % 4
    while len(row) > size:
        row.remove(None)
    return row + [None] * (size - len(row))
