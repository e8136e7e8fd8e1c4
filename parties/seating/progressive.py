"""A new partner every round. It plans ahead, since a round that looks best alone can leave no good one after it."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from parties.seating.annealing import Pause, improved, tables_of
from parties.seating.designs import design_for
from parties.seating.repeats import BOT, Meetings
from parties.seating.sit_outs import are_due_to_sit_out, by_turn_to_sit_out
from parties.state import MOST_ROUNDS, Seating

STEPS = 120_000  # for the whole plan
STEPS_A_ROUND = 60_000  # shared among the rounds that are seated afresh, one at a time
TABLES_PLANNED = 80


def plan_rounds(
    players: Sequence[int],
    past: Sequence[Seating],
    planned: Sequence[Seating],
    rounds: int,
    bots: bool,
    rng: Random,
    pause: Pause = lambda: None,
) -> list[Seating]:
    """The next round and some of those after it, of `rounds` in all. `planned` is what was left of the last plan."""
    left = rounds - len(past)
    plan = _carried_over(planned, players, past) if past else _designed(players, bots, rng)
    if len(plan) >= left and _goes_round_again([*past, *plan]):
        return plan
    meetings, first = Meetings(past), len(past)
    wanted = min(left, max(1, TABLES_PLANNED * 4 // len(players)))
    ahead, afresh = Meetings([*past, *plan]), range(first + len(plan), first + wanted)
    for number in afresh:
        drawn = draw(players, [*past, *plan], bots, rng)
        plan += improved([drawn], number, ahead, STEPS_A_ROUND // len(afresh), rng, pause)
        for seats in plan[-1].tables:
            ahead.toggle_table(seats, number)
    return improved(plan[:left], first, meetings, STEPS, rng, pause) + plan[left:]


def draw(players: Sequence[int], past: Sequence[Seating], bots: bool, rng: Random) -> Seating:
    """At random, but for who sits out. Bots go one to a table while there are tables enough."""
    order, out = by_turn_to_sit_out(players, past, rng), 0 if bots else len(players) % 4
    row = rng.sample(order[out:], len(order) - out)
    tables = -(-len(row) // 4)
    places = [4 * table + seat for seat in (3, 1, 2) for table in reversed(range(tables))]
    for place in sorted(places[: -len(row) % 4]):
        row.insert(place, BOT)
    return Seating(tables_of(row), tuple(sorted(order[:out])))


def _designed(players: Sequence[int], bots: bool, rng: Random) -> list[Seating]:
    names = rng.sample(players, len(players))
    if bots and len(names) % 4 == 3:
        names.append(BOT)
    if bots and len(names) % 4:
        return []
    design, seated = design_for(len(names)), len(names) - len(names) % 4
    # Only a whist design is repeated. The others leave pairs that have not met, for the search to use.
    rows = islice(cycle(design), MOST_ROUNDS) if len(names) % 4 < 2 else design[:MOST_ROUNDS]
    named = [[names[place] for place in row] for row in rows]
    return [Seating(tables_of(row[:seated]), tuple(sorted(row[seated:]))) for row in named]


def _goes_round_again(evening: Sequence[Seating]) -> bool:
    """A whist design, repeated in order, has the fewest repeats that there can be, and the furthest apart."""
    size = 4 * len(evening[0].tables) + len(evening[0].byes)
    period = len(design_for(size)) if size % 4 < 2 else 0
    return len(evening) > period > 0 and evening[period:] == evening[:-period]


def _carried_over(planned: Sequence[Seating], players: Sequence[int], past: Sequence[Seating]) -> list[Seating]:
    """Someone new takes the place of someone who has gone, if that keeps the sit-outs fair."""
    if not planned or len(planned[0].players) != len(players):
        return []
    gone, new = set(planned[0].players) - set(players), set(players) - set(planned[0].players)
    instead: dict[int | None, int] = dict(zip(sorted(gone), sorted(new), strict=True))
    plan: list[Seating] = []
    for each in planned:
        tables = tuple(tuple(instead.get(player, player) for player in seats) for seats in each.tables)
        byes = tuple(sorted(instead.get(player, player) for player in each.byes))
        if not are_due_to_sit_out(byes, players, [*past, *plan]):
            break
        plan.append(Seating(tables, byes))
    return plan
