"""Nothing in play is covered or off the screen: in every game, on every kind of turn, at every size."""

from pathlib import Path

import pytest

from tests.browser.phone import DESKTOP, PHONE, SIDEWAYS, SMALL, Phone
from tests.browser.staging import LONG_NAMES, begin, gather
from tests.browser.turns import HAND_OVER, KEEPS_ITS_SOCKET, every_turn
from tests.support.guest import Guest, send_everyone_home

MEASURE = Path(__file__).with_name("measure.js").read_text(encoding="utf-8").rstrip(";\n")
SMALL_SIDEWAYS, TABLET = (568, 320), (768, 1024)


class Stage:
    """A page at a table of six long names, and every turn that it can be shown."""

    def __init__(self, browser, server):
        guests = begin(gather(server, LONG_NAMES, game="deer-park", options={"seats": 6}, hints=True))
        Guest(server).open(guests[0].code).do("ask", seat=1)
        real = guests[0].until(lambda table: table["requests"]).table
        self.request = real["requests"][0] | {"seat": 0}
        self.turns = every_turn(real)
        self.phone = Phone(browser, server.url, script=KEEPS_ITS_SOCKET).become(guests[0])
        self.phone.part("hand").wait_for()
        self.devtools = self.phone.context.new_cdp_session(self.phone.page)
        # The others must stay, or their leaving would bring the page a message of its own.
        self.phone.page.evaluate("() => { const post = socket.onmessage; socket.onmessage = event => event.isTrusted && event.data.includes('\"table\"') || post(event) }")
        send_everyone_home()

    def set(self, size, font=16):
        self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        self.phone.resize(size)
        self.phone.page.wait_for_function(f"() => getComputedStyle(document.documentElement).fontSize === '{font}px'")

    def faults(self, message, may_scroll=False):
        self.phone.page.evaluate(HAND_OVER, message)
        seen, view = self.phone.page.evaluate(MEASURE, {"mayScroll": may_scroll}), message["view"]
        wanted = {"plates": len(view["scores"])}
        if not (view["last_hand"] and not view["history"]):
            buttons = [each for each in view["choices"] if each["kind"] in ("pass", "call") and not each["cards"]]
            seen["actions"] = [each["action"] for each in buttons if each["action"] in seen["actions"]]
            wanted |= {"hand": view["hand"], "trick": [card for _, card in view["trick"]]}
            wanted["actions"] = [each["action"] for each in buttons]
        return seen["faults"] + [f"{what}: {seen[what]}" for what in wanted if seen[what] != wanted[what]]

    def survey(self, may_scroll=False, **changes):
        found = {name: self.faults(message | changes, may_scroll) for name, message in self.turns.items()}
        return {name: faults for name, faults in found.items() if faults}


@pytest.fixture(scope="module")
def stage(chromium, server):
    stage = Stage(chromium, server)
    yield stage
    stage.phone.context.close()
    assert not stage.phone.errors


@pytest.mark.parametrize(
    ("size", "font"),
    [(SMALL, 16), (SMALL, 24), (PHONE, 24), (SMALL_SIDEWAYS, 16), (SIDEWAYS, 24), (TABLET, 16), (DESKTOP, 16)],
    ids=str,
)
def test_every_turn_fits(stage, size, font):
    stage.set(size, font)
    assert stage.survey() == {}


@pytest.mark.parametrize(("size", "font"), [(SMALL, 16), ((360, 640), 24)], ids=str)
def test_a_seat_request_covers_nothing(stage, size, font):
    stage.set(size, font)
    assert stage.survey(requests=[stage.request]) == {}
    stage.phone.sees("Allow")


def test_at_double_text_size_the_page_may_scroll_but_nothing_overlaps(stage):
    stage.set(SMALL, 32)
    assert stage.survey(may_scroll=True) == {}


PLANTED = {
    "a trick off center": "[data-part=trick] { margin-left: -24px }",
    "a trick over the plates": "[data-part=trick] { --card: 130px }",
    "a trick in one heap": "[data-part=trick] { transform: translate(var(--middle-x), var(--middle-y)) }",
    "a trick too small": "[data-part=trick] { --card: 16px }",
    "the hand pushed down": "[data-part=hand] { margin-top: 200px }",
    "the hand off to one side": "[data-part=hand] { left: 60px }",
    "the hand squeezed": "[data-part=hand] > * { transform: translateX(calc(var(--x) / 3)) }",
    "the hand missing a card": "[data-part=hand] > :last-child { display: none }",
    "a plate missing": "[data-part=plate][data-placed] { visibility: hidden }",
    "names broken": "[data-part=name] { display: block; width: 3em; white-space: normal; overflow-wrap: anywhere }",
    "names cut": "[data-part=plate] p { width: 2.5em }",
    "bids in a strip": "[data-part=bids] button { min-width: 200px }",
    "bids too small": "[data-part=bids] button { min-height: 0; height: 30px }",
    "bids' words too large": "[data-part=bids] span { font-size: 26px; white-space: nowrap }",
    "a notice over the score": "[data-part=notices] { position: fixed; inset: 0 44px auto; height: 40px; background: red }",
    "a notice over trump": "[data-part=notices] { position: fixed; inset: 46px 0 auto; height: 30px; background: red }",
    "a film over the buttons": "[data-part=dock]::after { content: ''; position: absolute; inset: 0 }",
    "the prompt on the felt": "[data-part=prompt] { margin-top: -80px }",
    "a score that is not drawn": "[data-part=score] { visibility: hidden }",
    "trump that is not drawn": "[data-part=contract] { visibility: hidden }",
    "bids white on white": "[data-part=bids] button { color: var(--paper) }",
}


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_found(stage, fault):
    stage.set(SMALL)
    page = stage.phone.page
    css = PLANTED[fault].replace(";", " !important;").replace(" }", " !important }")
    page.evaluate("css => (document.adoptedStyleSheets = [new CSSStyleSheet()])[0].replaceSync(css)", css)
    try:
        assert any(stage.faults(stage.turns[name]) for name in ("euchre: play", "house rules: name"))
    finally:
        page.evaluate("document.adoptedStyleSheets = []")
