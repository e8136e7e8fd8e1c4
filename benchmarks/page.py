"""What a first visit costs on a slow phone, and how soon a dropped table is back: `python -m benchmarks.page`."""

import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from tests.browser.loading import COUNT_SHIFTS, first_pages, needed_bytes
from tests.browser.phone import FELT, Phone, start_chromium
from tests.browser.relay import Relay
from tests.browser.staging import begin, following, gather, hand_to, play_to
from tests.support.guest import send_everyone_home, step
from tests.support.server import Server

RUNS = 5
CPU_SLOWDOWN = 4
# All has arrived once the line has been idle this long. It is less than the time between pings.
QUIET_SECONDS = 2
# Round trip in seconds, and bits a second.
NETWORKS = {"3G, 300 ms and 700 kbit/s": (0.3, 700_000), "3G, 150 ms and 1.6 Mbit/s": (0.15, 1_600_000)}
USABLE = """selector => new Promise(done => {
  const look = () => requestAnimationFrame(() => (document.querySelector(selector) ? done(performance.now()) : look()));
  look();
})"""


class Visit(NamedTuple):
    usable: float  # seconds until the first control is on screen
    needed: float  # kilobytes, before pictures and fonts
    everything: float  # kilobytes that the server sends
    shift: float  # of the layout, until all has arrived


def first_visit(browser: Browser, relay: Relay, path: str, control: str) -> Visit:
    phone = Phone(browser, relay.url, script=COUNT_SHIFTS)
    phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    before = relay.downloaded
    phone.page.goto(path, wait_until="commit")
    usable = phone.page.evaluate(USABLE, control) / 1000
    while time.monotonic() < relay.line_free_at + QUIET_SECONDS:
        phone.page.wait_for_timeout(100)
    needed, shift = sum(needed_bytes(phone).values()), phone.page.evaluate("shifted")
    phone.context.close()
    return Visit(usable, needed / 1000, (relay.downloaded - before) / 1000, shift)


def comeback(browser: Browser, server: Server, fault: Callable[[Relay], None], unlocks: bool) -> float:
    """Seconds from the page being visible and the server reachable until a card played meanwhile shows."""
    guests = begin(gather(server))
    mover = play_to(guests, following)
    with Relay(server) as relay:
        phone = hand_to(Phone(browser, relay.url), guests[mover.view["seat"] - 1])
        fault(relay)
        step(guests)
        if not relay.reachable:
            phone.page.wait_for_timeout(20_000)
        start, relay.reachable = time.perf_counter(), True
        if unlocks:
            phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        phone.shows([card for _, card in mover.view["trick"]], within=FELT)
        seconds = time.perf_counter() - start
        phone.context.close()
    send_everyone_home()
    return seconds


def outage(relay: Relay) -> None:
    relay.reachable = False
    relay.cut()


def spread(seconds: Sequence[float]) -> str:
    return f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        start_chromium(shutil.which("chromium")) as browser,
    ):
        pages = first_pages(server)
        for network, (round_trip, bits) in NETWORKS.items():
            with Relay(server, round_trip, bits) as relay:
                for name, (path, control) in pages.items():
                    visits = [first_visit(browser, relay, path, control) for _ in range(RUNS)]
                    usable, needed, everything, shift = zip(*visits, strict=True)
                    print(
                        f"{name} on {network}: usable in {spread(usable)}; {max(needed):.0f} KB before pictures and"
                        f" fonts, {max(everything):.0f} KB in all; layout shift {max(shift):.4f}",
                        flush=True,
                    )
        for name, fault, unlocks in [
            ("Unlocked with a dead socket", Relay.go_silent, True),
            ("Server back after 20 s", outage, False),
            ("Socket dies with no sign at all", Relay.go_silent, False),
        ]:
            print(f"{name}: {spread([comeback(browser, server, fault, unlocks) for _ in range(RUNS)])}", flush=True)


if __name__ == "__main__":
    main()
