"""Sharp's hints and reviews. Only the form of the answers is here, for a web process to read without numba."""

from typing import Literal

from msgspec import Struct

Verdict = Literal["same", "toss-up", "slip", "mattered"]


class Hint(Struct, frozen=True):
    action: str
    reason: str


class Finding(Struct, frozen=True):
    """About one decision."""

    step: int  # this action's index in the hand's history
    action: str
    best: str
    cost: float  # the expected points that `best` gains over `action`
    noise: float  # half the width of the cost's 95% interval
    verdict: Verdict
    reason: str


class Findings(Struct, frozen=True):
    decisions: list[Finding]
    luck: float | None  # None in Solitaire
