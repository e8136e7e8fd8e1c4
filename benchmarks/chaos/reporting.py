"""The Markdown tables, and on stderr whatever went wrong."""

import sys
from collections.abc import Sequence
from statistics import median

from benchmarks.chaos.storm import Burst, Outcome
from benchmarks.rig.report import print_table

Row = dict[str, object]


def report(outcomes: Sequence[Outcome]) -> None:
    if rows := [row for outcome in outcomes for row in _by_fault(outcome)]:
        print_table(rows)
    if rows := [row for outcome in outcomes for row in _by_kind(outcome)]:
        print_table(rows)
    print_table([_totals(outcome) for outcome in outcomes])
    for outcome in outcomes:
        for trouble in [f"Stuck: {name}" for name in outcome.stuck] + outcome.errors:
            print(f"{outcome.shape}: {trouble}\n", file=sys.stderr)


def _by_fault(outcome: Outcome) -> list[Row]:
    """A fault's recovery is timed where it struck alone, and the others have a row together."""

    def row(name: str, times: object, long: object, bursts: Sequence[Burst]) -> Row:
        seconds = [burst.recovery_seconds for burst in bursts]
        return {
            "Database": outcome.shape,
            "Fault": name,
            "Times": times,
            "Of 5 s or more": long,
            "Recoveries timed": len(seconds),
            "Median s": median(seconds) if seconds else "",
            "Slowest s": max(seconds, default=""),
        }

    blows, rows = [blow for burst in outcome.bursts for blow in burst.blows], []
    for name in sorted({blow.fault.name for blow in blows}):
        named = [blow for blow in blows if blow.fault.name == name]
        alone = [burst for burst in outcome.bursts if [blow.fault.name for blow in burst.blows] == [name]]
        rows.append(row(name, len(named), sum(blow.is_long for blow in named), alone))
    together = [burst for burst in outcome.bursts if len(burst.blows) > 1]
    return rows + [row("Two or three of those at once", "", "", together)] * bool(together)


def _by_kind(outcome: Outcome) -> list[Row]:
    return [
        {"Database": outcome.shape, "What": kind, "Acknowledged": told, "Lost": lost, "Doubled": doubled}
        for kind, (told, lost, doubled) in (outcome.findings.counts.items() if outcome.findings else ())
    ]


def _totals(outcome: Outcome) -> Row:
    return {
        "Database": outcome.shape,
        "Faults": sum(len(burst.blows) for burst in outcome.bursts),
        "Minutes": outcome.seconds / 60,
        "Stuck": len(outcome.stuck),
        "Logs that break the rules": outcome.findings.broken_logs if outcome.findings else "not read",
        "Errors": len(outcome.errors),
        "Verdict": "clean" if outcome.is_clean else "**failed**",
    }
