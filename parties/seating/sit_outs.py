"""Whose turn it is to sit out."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from parties.state import Seating


def by_turn_to_sit_out(players: Sequence[int], past: Sequence[Seating], rng: Random) -> list[int]:
    """Fewest sit-outs first. Among equals, nobody who has only just come, and then whoever sat out longest ago."""
    counts = Counter(player for each in past for player in each.byes)
    latest = {player: number for number, each in enumerate(past) for player in each.byes}
    was_here = set(past[-1].players) if past else set()
    order = rng.sample(players, len(players))
    return sorted(order, key=lambda player: (counts[player], player not in was_here, latest.get(player, -1)))


def are_due_to_sit_out(byes: Sequence[int], players: Sequence[int], past: Sequence[Seating]) -> bool:
    counts = Counter(player for each in past for player in each.byes)
    return not byes or max(counts[each] for each in byes) <= min(counts[each] for each in players if each not in byes)
