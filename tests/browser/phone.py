"""One guest's browser, worked as a person works it."""

import json
import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.support.server import PATIENCE

SMALL, PHONE, SIDEWAYS, DESKTOP = (320, 568), (390, 844), (844, 390), (1280, 800)
AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Chromium would otherwise draw its own toolbar, in a process of its own, for every guest.
    "--disable-features=InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "WebUIOmniboxFullPopup,WebUIReloadButton,MediaRouter,OptimizationHints,PaintHolding,Translate",
]
NO_STORAGE = """
for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
"""
# Tests tap faster than people, and the page would take two taps for one. A key pressed in between keeps them apart.
UNHURRIED = """
addEventListener("pointerdown", tap => tap.isTrusted &&
  dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" })), true)
"""
SEEN = ":not([class*=unseen], [class*=unseen] *)"
# What the page can be waiting for a player to do.
ASKED = {
    "cover": "[data-part=cover] button:enabled",
    "summary": "[data-part=next-hand]",
    "bid": "[data-part=bids] button:enabled",
    "card": "[data-playable]",
    "end": "[data-part=result]",
}
HAND, FELT, TRICK = "[data-part=hand]", "[data-part=felt]", "[data-part=trick]"

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def start_chromium(path, *flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])
        yield browser
        browser.close()


class Phone:
    def __init__(self, browser, site, size=PHONE, touch=True, script="", motion=False, hasty=False, **settings):
        self.site, self.touch = site, touch
        self.context = browser.new_context(
            base_url=site,
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            reduced_motion="no-preference" if motion else "reduce",
            **settings,
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        if not hasty:
            self.context.add_init_script(UNHURRIED)
        if script:
            self.context.add_init_script(script)
        self.errors, self.excused = [], []
        self.table, self.sent, self.cuts = {}, [], []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("console", lambda message: message.type == "error" and self._complain(message.text))
        page.on("pageerror", lambda error: self._complain(str(error)))
        page.on("websocket", self._listen)
        return page

    def _complain(self, text):
        if not any(excuse in text for excuse in self.excused):
            self.errors.append(text)

    def _listen(self, socket):
        def received(text):
            if (message := json.loads(text))["type"] == "table":
                self.table = message

        def sent(text):
            message = json.loads(text)
            (self.cuts if message["type"] == "cut" else self.sent).append(message)  # a cut is nobody's tap

        socket.on("framereceived", received)
        socket.on("framesent", sent)

    def open(self, link):
        """Opens a path, or a link on this phone's own site: the links we hand out carry the network's address."""
        self.page.goto(urlsplit(link)._replace(scheme="", netloc="").geturl())
        return self

    def become(self, guest, path=""):
        """Takes on a socket-level guest's cookie, and so their seats."""
        self.context.add_cookies([{"name": k, "value": v, "url": self.site} for k, v in guest.http.cookies.items()])
        return self.open(f"/t/{guest.code}{path}")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def part(self, name):
        """A piece of the table by its `data-part`, since class names are the build's to choose."""
        return self.page.locator(f"[data-part={name}]")

    def plate(self, seat):
        return self.page.locator(f"[data-part=plate][data-seat='{seat}']")

    def tap(self, target):
        target = self.button(target) if isinstance(target, str) else target
        target.tap() if self.touch else target.click()

    def sees(self, text):
        expect(self.page.get_by_text(text).and_(self.page.locator(SEEN)).first).to_be_visible()

    def menu(self, item):
        self.tap("Menu")
        self.tap(item)

    def finish_loading(self):
        """The menu is fetched last. A page that lost the line before then reloads when it is back."""
        self.tap("Menu")
        self.sees("Big screen")
        self.tap("Close")
        return self

    def sit(self, name, seat):
        self.page.get_by_label("Your name").fill(name)
        self.tap(self.page.locator(f"button[data-seat='{seat}']"))
        expect(self.button(re.compile("^Start"))).to_be_visible()
        return self

    def cards(self, within=HAND):
        return self.page.locator(f"{within} [data-card]").evaluate_all("all => all.map(card => card.dataset.card)")

    def card(self, card):
        return self.page.locator(f"{HAND} button:has([data-card='{card}'])").first

    def shows(self, cards, within=HAND):
        self.page.wait_for_function(
            "([within, cards]) => [...document.querySelectorAll(within)].map(c => c.dataset.card).join() === cards",
            arg=[f"{within} [data-card]", ",".join(cards)],
        )

    def asked(self, wait=True):
        """What the page wants: "cover", "summary", "bid", "card" or "end". None if nothing yet, and not waiting."""
        kind = f"Object.entries({json.dumps(ASKED)}).find(([, control]) => document.querySelector(control))?.[0]"
        return self.page.wait_for_function(f"() => {kind}").json_value() if wait else self.page.evaluate(kind)

    def answer(self, asked):
        """Moves the game on with the first bid or card that is offered."""
        if asked == "bid":
            self.tap(self.page.locator(ASKED["bid"]).first)
        elif asked == "card":
            self.tap(self.page.locator(ASKED["card"]).first)
            if self.touch:
                self.tap(self.part("play"))
        else:
            self.tap(self.page.locator(ASKED[asked]))
            if asked == "cover":
                expect(self.part("cover")).to_have_count(0)  # it alone stays until the server has answered

    def play_until(self, *goals):
        while (asked := self.asked()) not in goals:
            self.answer(asked)
        return asked

    def axe_faults(self):
        """All that axe-core finds wrong with the screen as it stands."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")["violations"]
        return [
            f"{fault['id']}: {node['html'][:120]} {node['failureSummary']}"
            for fault in found
            for node in fault["nodes"]
        ]
