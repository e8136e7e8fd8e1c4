"""Which faults strike together, and for how long. A seed always gives the same."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from benchmarks.chaos.faults import Fault

AT_ONCE = {1: 60, 2: 30, 3: 10}  # with the share of bursts for each
SHORT_SECONDS = (0.1, 0.9)
# Past a turn's lease, a transaction's and a connection's time limits, and at most past a process's lease as well.
LONG_SECONDS = (5, 14)


class Blow(NamedTuple):
    fault: Fault
    seconds: float

    @property
    def is_long(self) -> bool:
        return self.seconds >= LONG_SECONDS[0]


class Plan(NamedTuple):
    faults: int
    seed: int
    only: str  # words that a fault's name must have
    long_share: float


def bursts(faults: Sequence[Fault], plan: Plan) -> Iterator[list[Blow]]:
    faults = [fault for fault in faults if plan.only.lower() in fault.name.lower()]
    count, dice = plan.faults, Random(plan.seed)
    while count > 0 and faults:
        [size] = dice.choices(list(AT_ONCE), list(AT_ONCE.values()))
        burst: list[Blow] = []
        choices = faults
        while choices and len(burst) < min(size, count):
            [fault] = dice.choices(choices, [each.weight for each in choices])
            seconds = LONG_SECONDS if dice.random() < plan.long_share else SHORT_SECONDS
            burst.append(Blow(fault, dice.uniform(*seconds)))
            choices = [each for each in choices if each.part != fault.part]
        count -= len(burst)
        yield burst
