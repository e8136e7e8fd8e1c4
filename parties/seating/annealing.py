"""Improves some rounds of seating by swapping two players at a time: simulated annealing, aimed at the repeats."""

from collections.abc import Callable, Sequence
from math import log
from random import Random

from parties.seating.repeats import BOT, Meetings
from parties.state import Seating

HOTTEST, COLDEST = 0.24, 0.1
SETTLING = 0.01  # for the last tenth of the steps, which only move repeats apart
STEPS_A_LOOK = 64  # between looks for the seats that have a repeat, at least
NOTHING = 1e-6

Pause = Callable[[], object]


def improved(
    plan: Sequence[Seating], first: int, meetings: Meetings, steps: int, rng: Random, pause: Pause
) -> list[Seating]:
    """`meetings` holds the rounds before `first`, and is left so. Bots and those who sit out stay where they are."""
    rows = {first + ahead: [each or BOT for seats in one.tables for each in seats] for ahead, one in enumerate(plan)}
    cost = least = _toggle(rows, meetings)
    best, done = {number: row[:] for number, row in rows.items()}, 0
    while done < steps and cost > NOTHING:
        troubled = _troubled(rows, meetings)
        batch, share = max(STEPS_A_LOOK, len(rows) * len(rows[first]) // 2), done / steps
        temperature = SETTLING if share > 0.9 else HOTTEST + (COLDEST - HOTTEST) * share
        for step, (number, one) in enumerate(rng.choices(troubled, k=batch)):
            row = rows[number]
            other = int(rng.random() * len(row))
            if row[other] and other != one and other != one ^ 2:
                change = _change(row, one, other, 1 << number, meetings)
                if change <= 0 or change < -temperature * log(1 - rng.random()):
                    _swap(row, one, other, 1 << number, meetings)
                    cost += change
                    if cost < least - NOTHING:
                        least, best = cost, {number: row[:] for number, row in rows.items()}
                    if cost < NOTHING:
                        break
            if not step % STEPS_A_LOOK:
                pause()
        done += batch
    _toggle(rows, meetings)
    return [Seating(tables_of(row), each.byes) for row, each in zip(best.values(), plan, strict=True)]


def tables_of(row: Sequence[int]) -> tuple[tuple[int | None, ...], ...]:
    return tuple(tuple(player or None for player in row[first : first + 4]) for first in range(0, len(row), 4))


def _toggle(rows: dict[int, list[int]], meetings: Meetings) -> float:
    return sum(meetings.toggle_table(seats, number) for number, row in rows.items() for seats in tables_of(row))


def _troubled(rows: dict[int, list[int]], meetings: Meetings) -> list[tuple[int, int]]:
    partners, opponents, too_often = meetings.partners, meetings.opponents, meetings.opponent_cost
    return [
        (number, seat)
        for number, row in rows.items()
        for seat, player in enumerate(row)
        if player
        and (
            partners[player][row[seat ^ 2]] != 1 << number
            or too_often[opponents[player][row[seat ^ 1]]]
            or too_often[opponents[player][row[seat ^ 3]]]
        )
    ]


def _change(row: list[int], one: int, other: int, bit: int, meetings: Meetings) -> float:
    """What `_swap` would add to the cost. Nearly all the time goes here, so it is written out."""
    a, b, change = row[one], row[other], 0.0
    partner_cost, bot_cost, cost = meetings.partner_cost, meetings.bot_cost, meetings.opponent_cost
    partners_a, partners_b = meetings.partners[a], meetings.partners[b]
    opponents_a, opponents_b = meetings.opponents[a], meetings.opponents[b]
    # Two who both have a bot for a partner still do.
    for partner in (row[one ^ 2], row[other ^ 2]) if row[one ^ 2] or row[other ^ 2] else ():
        price, with_a, with_b = partner_cost if partner else bot_cost, partners_a[partner], partners_b[partner]
        change += price[with_a ^ bit] - price[with_a] + price[with_b ^ bit] - price[with_b]
    for opponent in (row[one ^ 1], row[one ^ 3], row[other ^ 1], row[other ^ 3]):
        if opponent and opponent != a and opponent != b:
            with_a, with_b = opponents_a[opponent], opponents_b[opponent]
            change += cost[with_a ^ bit] - cost[with_a] + cost[with_b ^ bit] - cost[with_b]
    return change


def _swap(row: list[int], one: int, other: int, bit: int, meetings: Meetings) -> None:
    swapped = row[one], row[other]
    for player in swapped:
        for seat in (one, other):
            meetings.toggle_partners(player, row[seat ^ 2], bit)
            for opponent in (row[seat ^ 1], row[seat ^ 3]):
                if opponent not in swapped:
                    meetings.toggle_opponents(player, opponent, bit)
    row[other], row[one] = swapped
