"""Frames on time during a deal and a trick, on a slow phone: `python -m benchmarks.frames`.

Only time in which something is moving counts, from the frame in which it was asked to. A gap of three sixtieths of a
second is one frame on time and two missed.
"""

import argparse
import shutil
import tempfile
from pathlib import Path

from benchmarks.rig.report import print_table
from tests.browser.phone import TRICK, Phone, start_chromium
from tests.browser.staging import begin, eager, gather
from tests.support.guest import Guest, send_everyone_home, step
from tests.support.server import Server

FRAME_MS = 1000 / 60
BEATS = {"A deal": ("deal", "turn-up"), "A trick": ("card", "won", "sweep")}
WATCH = """() => {
  window.gaps = [];
  let before, moved;
  requestAnimationFrame(function frame(now) {
    const moving = document.getAnimations().some(animation => animation.playState === "running");
    if (before && (moving || moved)) gaps.push([document.querySelector("[data-beat]")?.dataset.beat, now - before]);
    [before, moved] = [now, moving];
    requestAnimationFrame(frame);
  });
}"""
CAUGHT_UP = """seq => new Promise(done => {
  const shown = `[data-seq="${seq}"], [data-beat=summary]`;
  const look = () => (document.querySelector(shown) ? done() : setTimeout(look, 100));
  setTimeout(look, 500);
})"""


def play_a_hand(phone: Phone, guests: list[Guest]) -> None:
    """And sees the next one dealt."""
    hand = guests[0].view["hand_number"]
    while guests[0].view["hand_number"] == hand:
        step(guests, eager)
        phone.page.evaluate(CAUGHT_UP, guests[0].view["seq"])
    phone.part("summary").wait_for()
    phone.tap("Next hand")
    phone.shows([], within=TRICK)
    phone.page.wait_for_timeout(3000)


def row(name: str, gaps: list[float]) -> dict[str, object]:
    due = sum(max(1, round(gap / FRAME_MS)) for gap in gaps)
    return {"During": name, "Frames due": due, "On time, %": 100 * len(gaps) / due, "Longest gap, ms": max(gaps)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=4)
    parser.add_argument("--slowdown", type=float, default=4, help="of the page's CPU")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        start_chromium(shutil.which("chromium")) as browser,
    ):
        guests = begin(gather(server, pace="normal", options={"hands": 32}))
        phone = Phone(browser, server.url, motion=True).become(guests[0])
        phone.shows(guests[0].view["hand"])
        phone.page.wait_for_load_state("networkidle")
        phone.tap(phone.part("contract"))  # Sound starts with a tap, and has its cost.
        phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": asked.slowdown})
        phone.page.evaluate(WATCH)
        for _ in range(asked.hands):
            play_a_hand(phone, guests)
        gaps = phone.page.evaluate("gaps")
        send_everyone_home()
    print_table([row(name, [gap for beat, gap in gaps if beat in beats]) for name, beats in BEATS.items()])


if __name__ == "__main__":
    main()
