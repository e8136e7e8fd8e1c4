"""What is counted during a match, and what is made of the counts."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np
from msgspec import Struct


@dataclass
class Tally:
    """Players are known here by their roles: "A", "B" and "partner"."""

    edges: list[float] = field(default_factory=list)  # A's, for each deal
    wins: list[float] = field(default_factory=list)  # A's share, for each set of games on the same deals
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)  # by role and event
    seconds: dict[str, list[float]] = field(default_factory=dict)  # by role, for each turn with a choice

    def add(self, other: "Tally") -> None:
        self.edges += other.edges
        self.wins += other.wins
        self.counts += other.counts
        for role, seconds in other.seconds.items():
            self.seconds.setdefault(role, []).extend(seconds)


class Estimate(Struct, frozen=True):
    mean: float
    ci95: float | None  # half the width of the 95% interval; one sample has none


class PlayerStatistics(Struct, frozen=True):
    role: str
    name: str
    call_rate: float  # of the hands that one of its seats was dealt
    euchre_rate: float  # of its calls: those euchred or set
    loner_rate: float  # of its calls
    mean_ms: float
    p99_ms: float
    top_bids: int  # big pepper, the moon, or going alone
    top_bids_made: int  # those that took every trick


class Statistics(Struct, frozen=True):
    game: str
    seed: int
    pairs: int
    edge: float
    ci95: float | None
    games: int
    games_won: Estimate | None
    players: tuple[PlayerStatistics, ...]


def estimate(samples: list[float]) -> Estimate:
    spread = float(1.96 * np.std(samples, ddof=1) / len(samples) ** 0.5) if len(samples) > 1 else None
    return Estimate(float(np.mean(samples)), spread)


def player_statistics(tally: Tally, role: str, name: str) -> PlayerStatistics:
    def share(event: str, of: str) -> float:
        return tally.counts[role, event] / max(tally.counts[role, of], 1)

    times = 1000 * np.array(tally.seconds.get(role) or [0.0])
    rates = share("calls", "hands"), share("euchres", "calls"), share("loners", "calls")
    tops = tally.counts[role, "top bids"], tally.counts[role, "top bids made"]
    return PlayerStatistics(role, name, *rates, float(times.mean()), float(np.percentile(times, 99)), *tops)
