"""Draw the table of edges in docs/bots.md: `python -m bots.arena.chart`, from the project's root."""

import re
from pathlib import Path

from matplotlib.figure import Figure

PAGE, IMAGE = Path("docs/bots.md"), Path("docs/images/bot-strength.png")
ROW = re.compile(r"^\| ([^|]+ against [^|]+) \| ([-+][\d.]+) ± ([\d.]+) \|", re.MULTILINE)


def draw(page: str) -> Figure:
    matches, edges, intervals = zip(*ROW.findall(page.replace("`", "").replace("**", "")), strict=True)
    figure = Figure(figsize=(8, 1 + 0.4 * len(matches)), layout="constrained")
    axes = figure.subplots()
    bars = axes.barh(matches, list(map(float, edges)), xerr=list(map(float, intervals)), color="#3f8f6b", capsize=3)
    axes.bar_label(bars, edges, padding=4)
    axes.axvline(0, color="black", linewidth=0.8)
    axes.set_xlabel("Edge in points a hand, with its 95% interval")
    axes.invert_yaxis()
    axes.margins(x=0.15)
    axes.spines[["top", "right"]].set_visible(False)
    return figure


if __name__ == "__main__":
    draw(PAGE.read_text(encoding="utf-8")).savefig(IMAGE, dpi=110)
