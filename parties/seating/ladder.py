"""Winners move up a table and losers stay, but the top table's winners stay and its losers go to the bottom."""

from collections.abc import Sequence
from random import Random

from parties.seating.progressive import draw
from parties.seating.repeats import Meetings
from parties.seating.sit_outs import by_turn_to_sit_out
from parties.state import Seating, Seats


def climb(
    players: Sequence[int], past: Sequence[Seating], points: Sequence[Sequence[float]], bots: bool, rng: Random
) -> Seating:
    """`points` are of the last round's tables. Table 1 is the top."""
    if not past:
        return draw(players, past, bots, rng)
    byes = [] if bots else by_turn_to_sit_out(players, past, rng)[: len(players) % 4]
    row = _with_players(_moved(past[-1].tables, points, rng), [each for each in players if each not in byes])
    meetings, last = Meetings(past), past[-1].tables
    together = {frozenset(seats[side::2]) for seats in last for side in (0, 1)}

    def cost(seats: Seats) -> tuple[int, float]:
        unsplit = sum(frozenset(seats[side::2]) in together for side in (0, 1) if any(seats[side::2]))
        return unsplit, meetings.cost_of(seats, len(past))

    fours = [row[first : first + 4] for first in range(0, len(row), 4)]
    tables = [min((a, b, c, d), (a, b, d, c), (a, c, b, d), key=cost) for a, b, c, d in fours]
    return Seating(tuple(tables), tuple(sorted(byes)))


def _moved(tables: Sequence[Seats], points: Sequence[Sequence[float]], rng: Random) -> list[int | None]:
    won = [rng.randrange(2) if ours == theirs else int(theirs > ours) for ours, theirs in points]
    winners = [seats[side::2] for seats, side in zip(tables, won, strict=True)]
    losers = [seats[1 - side :: 2] for seats, side in zip(tables, won, strict=True)]
    staying, arriving = [winners[0], *losers[1:]], [*winners[1:], losers[0]]
    return [player for one, other in zip(staying, arriving, strict=True) for player in (*one, *other)]


def _with_players(row: list[int | None], players: Sequence[int]) -> list[int | None]:
    """Newcomers fill the empty places, lowest first, and then go to the bottom. Places still empty close up."""
    row = [player if player in players else None for player in row]
    waiting = [player for player in players if player not in row]
    for place in reversed(range(len(row))):
        if row[place] is None and waiting:
            row[place] = waiting.pop()
    row += waiting
    size = len(players) + -len(players) % 4
    while len(row) > size:
        row.remove(None)
    return row + [None] * (size - len(row))
