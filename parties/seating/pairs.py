"""Fixed pairs: a round robin if the evening is long enough for one, and otherwise by standing."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from random import Random

from parties.seating.annealing import Pause
from parties.seating.repeats import Cost
from parties.state import Seating

Pair = frozenset[int]
Game = tuple[Pair, Pair]

NOBODY: Pair = frozenset()  # whoever meets them sits out or, on phones, plays two bots
TRIES = 3000


def pair_off(partners: Mapping[int, int | None]) -> dict[int, int | None]:
    """`partners` has those present, in joining order. Whoever has no partner here is given the next such player."""
    single = [player for player, partner in partners.items() if partner is None or partners.get(partner) != player]
    made = dict(zip(single[::2], single[1::2], strict=False))
    return {**partners, **dict.fromkeys(single), **made, **{other: one for one, other in made.items()}}


def meet(
    partners: Mapping[int, int | None],
    past: Sequence[Seating],
    points: Mapping[int, float],
    rounds: int,
    bots: bool,
    rng: Random,
    pause: Pause = lambda: None,
) -> Seating:
    """`partners` is from `pair_off`. Someone who has none waits for one or, on phones, has a bot."""
    pairs = list(dict.fromkeys(_pair(one, other) for one, other in partners.items() if other or bots))
    sides, met, cost = [NOBODY] * (len(pairs) % 2) + pairs, _meetings(past, pairs), Cost(1, 1)

    def rematch(one: Pair, other: Pair) -> float:
        rounds_met = met[frozenset((one, other))]
        # Nobody should sit out twice before everyone has once, whatever rematches that takes.
        return (cost[rounds_met | 1 << len(past)] - cost[rounds_met]) * (1 if one and other else 1000)

    if len(sides) - 1 > rounds:
        ranked = sorted(rng.sample(pairs, len(pairs)), key=lambda pair: -sum(points.get(each, 0) for each in pair))
        games = _fewest_rematches(ranked + [NOBODY] * (len(pairs) % 2), rematch, pause)
    elif all(met[frozenset(game)] >> number & 1 for number in range(len(past)) for game in _circle(sides, number)):
        games = _circle(sides, len(past))
    else:
        games = _fewest_rematches(pairs + [NOBODY] * (len(pairs) % 2), rematch, pause)
    full = [game for game in games if NOBODY not in game] + [game for game in games if NOBODY in game and bots]
    tables = tuple(_seats(*sorted(game, key=len, reverse=True)) for game in full)
    seated = {player for seats in tables for player in seats}
    return Seating(tables, tuple(player for player in partners if player not in seated))


def _pair(*players: int | None) -> Pair:
    return frozenset(player for player in players if player)


def _seats(one: Pair, other: Pair) -> tuple[int | None, ...]:
    (a, c), (b, d) = ([*sorted(pair), None, None][:2] for pair in (one, other))
    return a, b, c, d


def _meetings(past: Sequence[Seating], pairs: Sequence[Pair]) -> dict[frozenset[Pair], int]:
    """The rounds in which each two pairs met, as bits."""
    met: dict[frozenset[Pair], int] = defaultdict(int)
    for number, seating in enumerate(past):
        games = [(_pair(*seats[::2]), _pair(*seats[1::2])) for seats in seating.tables]
        for game in games + [(pair, NOBODY) for pair in pairs if pair.issubset(seating.byes)]:
            met[frozenset(game)] |= 1 << number
    return met


def _circle(sides: Sequence[Pair], number: int) -> list[Game]:
    """The circle method: the first side stays put, and the rest move round by one each round."""
    turn = number % (len(sides) - 1) + 1
    ring = [sides[0], *sides[turn:], *sides[1:turn]]
    return [(ring[place], ring[-1 - place]) for place in range(len(ring) // 2)]


def _fewest_rematches(order: list[Pair], rematch: Callable[[Pair, Pair], float], pause: Pause) -> list[Game]:
    """Each meets the nearest below it that it can, and the lowest that can sits out. By branch and bound."""
    price = {game: rematch(*game) for one, other in combinations(order, 2) for game in ((one, other), (other, one))}
    best: list[Game] = []
    least, tries = float("inf"), 0

    def extend(waiting: list[Pair], games: list[Game], cost: float) -> None:
        nonlocal best, least, tries
        if not waiting:
            best, least = games, cost
            return
        first, *rest = waiting[::-1] if NOBODY in waiting else waiting
        for other in sorted(rest, key=lambda other: price[first, other]):
            if cost + price[first, other] >= least or tries > TRIES:
                return
            tries += 1
            pause()
            others = [each for each in waiting if each not in (first, other)]
            extend(others, [*games, (first, other)], cost + price[first, other])

    extend(order, [], 0)
    return best
