"""Three browsers behind the same five calls: `open`, `evaluate`, `click`, `type` and `screenshot`.

Playwright drives only its own builds of Firefox and WebKit, so Debian's are driven by the standard protocols.
"""

import base64
import itertools
import json
import os
import socket
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.browser.phone import start_chromium
from tests.faults.services import Service
from tests.support.programs import require
from tests.support.server import PATIENCE, free_port

WIDTH, HEIGHT = 450, 800  # WebKit's window goes no narrower
# A name that is not localhost, so that the page is not a secure context: as on home Wi-Fi.
HOME_NETWORK = "phone.test"


class WebDriven(Service):
    """WebDriver and WebDriver BiDi describe input alike."""

    def __init__(self):
        super().__init__()
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "TMPDIR": str(self.folder), "LANG": "C.UTF-8"}

    def greet(self):
        socket.create_connection(("127.0.0.1", self.port)).close()

    def click(self, x, y):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        move = {"type": "pointerMove", "x": x, "y": y, "duration": 0}
        self.perform({"type": "pointer", "id": "mouse", "actions": [move, *press]})

    def type(self, text):
        presses = [{"type": kind, "value": letter} for letter in text for kind in ("keyDown", "keyUp")]
        self.perform({"type": "key", "id": "keys", "actions": presses})


class WebKit(WebDriven):
    host = "127.0.0.1"  # it cannot be told where a name leads

    def __init__(self):
        driver, screen = require("WebKitWebDriver", "webkit2gtk-driver"), require("xvfb-run", "xvfb")
        super().__init__()
        self.env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        self.command = [screen, "--auto-servernum", driver, "--host=127.0.0.1", f"--port={self.port}"]
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False, timeout=PATIENCE)
        self.session = "/session"

    def start(self):
        super().start()
        self.session += "/" + self._ask("POST", "", capabilities={})["sessionId"]
        self._ask("POST", "/window/rect", x=0, y=0, width=WIDTH, height=HEIGHT)
        return self

    def _ask(self, method, path, **body):
        reply = self.http.request(method, self.session + path, json=body or None)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def open(self, url):
        self._ask("POST", "/url", url=url)

    def evaluate(self, expression):
        return self._ask("POST", "/execute/sync", script=f"return {expression}", args=[])

    def perform(self, source):
        self._ask("POST", "/actions", actions=[source])

    def screenshot(self):
        return base64.b64decode(self._ask("GET", "/screenshot"))


class Firefox(WebDriven):
    host = HOME_NETWORK

    def __init__(self):
        program = require("firefox-esr", "firefox-esr")
        super().__init__()
        preferences = {
            "network.dns.localDomains": HOME_NETWORK,
            "dom.security.https_first": False,
            # All that Firefox would fetch for itself goes to a port of ours where nothing listens.
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": free_port(),
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.proxy.no_proxies_on": HOME_NETWORK,
        }
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items()]
        (self.folder / "user.js").write_text("\n".join(lines))
        self.command = [program, "--headless", "--profile", self.folder, "--remote-debugging-port", str(self.port)]
        self.ids = itertools.count()

    def start(self):
        super().start()
        self.socket = connect(f"ws://127.0.0.1:{self.port}/session", proxy=None, max_size=None, open_timeout=PATIENCE)
        self.socket.__enter__()
        self._ask("session.new", capabilities={})
        self.tab = self._ask("browsingContext.create", type="tab")["context"]
        self._ask("browsingContext.setViewport", context=self.tab, viewport={"width": WIDTH, "height": HEIGHT})
        return self

    def _ask(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        reply = json.loads(self.socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        as_text = f"JSON.stringify(({expression}) ?? null)"
        outcome = self._ask("script.evaluate", expression=as_text, target={"context": self.tab}, awaitPromise=False)
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def perform(self, source):
        self._ask("input.performActions", context=self.tab, actions=[source])

    def screenshot(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", context=self.tab)["data"])


class ChromiumTab:
    host = HOME_NETWORK

    def __init__(self, page):
        self.open, self.evaluate, self.screenshot = page.goto, page.evaluate, page.screenshot
        self.click, self.type = page.mouse.click, page.keyboard.type


@contextmanager
def chromium():
    rules = f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1, MAP * ~NOTFOUND"
    with start_chromium(require("chromium", "chromium"), rules, "--no-proxy-server") as browser:
        yield ChromiumTab(browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}))


BROWSERS = {"webkit": WebKit, "firefox": Firefox, "chromium": chromium}
