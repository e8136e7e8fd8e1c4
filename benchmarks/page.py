"""What a first visit costs on a slow phone, and how soon a dropped table is back: `python -m benchmarks.page`."""

import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser

from tests.browser.phone import Phone, start_chromium
from tests.browser.relay import Relay
from tests.browser.staging import begin, following, gather, hand_to, play_to
from tests.support.guest import send_everyone_home, step
from tests.support.server import Server

RUNS = 5
CPU_SLOWDOWN = 4
# Round trip in seconds, and bits a second.
NETWORKS = {"3G, 300 ms and 700 kbit/s": (0.3, 700_000), "3G, 150 ms and 1.6 Mbit/s": (0.15, 1_600_000)}
USABLE = """selector => new Promise(done => {
  const look = () => requestAnimationFrame(() => (document.querySelector(selector) ? done(performance.now()) : look()));
  look();
})"""


def first_visit(browser: Browser, relay: Relay, path: str, control: str) -> tuple[float, float]:
    """Seconds until `control` is on screen, and every kilobyte that the server sends, pictures and all."""
    phone = Phone(browser, relay.url)
    phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    before = relay.downloaded
    phone.page.goto(path, wait_until="commit")
    usable = phone.page.evaluate(USABLE, control) / 1000
    phone.page.wait_for_load_state("networkidle")
    phone.context.close()
    return usable, (relay.downloaded - before) / 1000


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
        phone.shows([card for _, card in mover.view["trick"]], within=".felt")
        seconds = time.perf_counter() - start
        phone.context.close()
    send_everyone_home()
    return seconds


def outage(relay: Relay) -> None:
    relay.reachable = False
    relay.cut()


def spread(seconds: list[float]) -> str:
    return f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        start_chromium(shutil.which("chromium")) as browser,
    ):
        pages = {"Home": ("/", "#app button"), "Invite": (f"/t/{server.new_table()}", ".lobby-seat")}
        for network, (round_trip, bits) in NETWORKS.items():
            with Relay(server, round_trip, bits) as relay:
                for name, (path, control) in pages.items():
                    visits = [first_visit(browser, relay, path, control) for _ in range(RUNS)]
                    usable, size = [seconds for seconds, _ in visits], max(size for _, size in visits)
                    print(f"{name} on {network}: {size:.0f} KB, usable in {spread(usable)}", flush=True)
        for name, fault, unlocks in [
            ("Unlocked with a dead socket", Relay.go_silent, True),
            ("Server back after 20 s", outage, False),
            ("Socket dies with no sign at all", Relay.go_silent, False),
        ]:
            print(f"{name}: {spread([comeback(browser, server, fault, unlocks) for _ in range(RUNS)])}", flush=True)


if __name__ == "__main__":
    main()
