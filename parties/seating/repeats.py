"""What it costs when two people meet too often. The rounds in which they meet are the bits of a number."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from parties.state import Seating, Seats

BOT = 0  # no player has this id


class Cost(dict[int, float]):
    """Each meeting past those allowed costs more than the one before, and more the sooner it follows."""

    def __init__(self, allowed: int, price: float) -> None:
        self.allowed, self.price = allowed, price

    def __missing__(self, met: int) -> float:
        rounds = [number for number in range(met.bit_length()) if met >> number & 1]
        gaps = [later - earlier for earlier, later in pairwise(rounds)][self.allowed - 1 :]
        cost = self[met] = self.price * sum(1 + place + 0.4 / gap for place, gap in enumerate(gaps))
        return cost


class Meetings:
    """For each two players, the rounds in which they were partners, and opponents. All bots are one player."""

    def __init__(self, past: Iterable[Seating] = ()) -> None:
        self.partners: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        self.opponents: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        self.partner_cost, self.opponent_cost, self.bot_cost = Cost(1, 1.6), Cost(2, 1.0), Cost(1, 0.4)
        for number, seating in enumerate(past):
            for seats in seating.tables:
                self.toggle_table(seats, number)

    def toggle_table(self, seats: Seats, number: int) -> float:
        """Adds a table to that round, or takes it out again. Returns the change in the cost."""
        a, b, c, d = (player or BOT for player in seats)
        bit = 1 << number
        change = self.toggle_partners(a, c, bit) + self.toggle_partners(b, d, bit)
        return change + sum(self.toggle_opponents(one, other, bit) for one in (a, c) for other in (b, d))

    def toggle_partners(self, one: int, other: int, bit: int) -> float:
        if one == other:
            return 0
        cost, met = self.partner_cost if one and other else self.bot_cost, self.partners[one][other]
        self.partners[one][other] = self.partners[other][one] = met ^ bit
        return cost[met ^ bit] - cost[met]

    def toggle_opponents(self, one: int, other: int, bit: int) -> float:
        if not (one and other):
            return 0
        met = self.opponents[one][other]
        self.opponents[one][other] = self.opponents[other][one] = met ^ bit
        return self.opponent_cost[met ^ bit] - self.opponent_cost[met]

    def cost_of(self, seats: Seats, number: int) -> float:
        """What this table would add, in a round that does not have its players yet."""
        cost = self.toggle_table(seats, number)
        self.toggle_table(seats, number)
        return cost
