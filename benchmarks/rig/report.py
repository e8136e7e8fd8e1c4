"""Progress goes to stderr, and the results to stdout as Markdown."""

from collections.abc import Mapping, Sequence

from rich.console import Console
from rich.progress import Progress


def progress_bar() -> Progress:
    return Progress(console=Console(stderr=True), transient=True, refresh_per_second=2, redirect_stdout=False)


def milliseconds(seconds: Sequence[float], quantile: float = 0.5) -> float:
    return 1000 * sorted(seconds)[int(len(seconds) * quantile)]


def print_table(rows: Sequence[Mapping[str, object]]) -> None:
    print(f"| {' | '.join(rows[0])} |\n{'|---' * len(rows[0])}|")
    for row in rows:
        print(f"| {' | '.join(map(_cell, row.values()))} |")
    print(flush=True)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"
    return f"{value:,}" if isinstance(value, int) else str(value)
