"""A double tap is one tap, and nothing that a person means to do quickly is held back.

These are real touches with real effects. `test_every_screen.py` tries the guard on each control of each screen.
"""

import re
import time

from playwright.sync_api import expect

from tests.browser.phone import ASKED, SMALL
from tests.browser.staging import begin, catch_up, gather, hand_to, play_to
from tests.support.guest import cautious

# The controls that a click has reached, by their words. A label's click is passed on to its input, which counts it.
COUNT_CLICKS = """
window.clicked = [];
document.addEventListener("click", ({ target }) => {
  const control = target.closest("a, button, summary, input") ?? (target.matches("dialog") && target);
  if (control) clicked.push(control.ariaLabel ?? control.textContent);
}, true);
"""


class Finger:
    """Taps at stated times, which the page reads from the events, so that a busy machine does not space them out."""

    def __init__(self, phone):
        self.devtools = phone.context.new_cdp_session(phone.page)
        self.time = time.time() + 3600  # a time from before the page was opened reads as zero

    def tap(self, spot, after=1.0):
        self.time += after
        for kind, points in ("touchStart", [spot]), ("touchEnd", []):
            self.devtools.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": self.time}
            )


def middle(target):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def hasty(new_phone):
    phone = new_phone(hasty=True, script=COUNT_CLICKS)
    return phone, Finger(phone)


def test_an_evening_in_which_every_tap_is_doubled_does_each_thing_once(new_phone):
    phone, finger = hasty(new_phone)
    page, dialog = phone.page, phone.page.get_by_role("dialog")

    def twice(control, then, *, sends=None):
        """The second tap comes 120 ms after the first, on whatever the first has brought up."""
        control = phone.button(re.compile(f"^{control}")).last if isinstance(control, str) else control
        control.hover()
        spot, phone.sent = middle(control), []
        finger.tap(spot)
        expect(then.first).to_be_visible()
        clicks = page.evaluate("clicked")
        finger.tap(spot, after=0.12)
        assert page.evaluate("new Promise(requestAnimationFrame).then(() => clicked)") == clicks
        assert [sent["type"] for sent in phone.sent if sent["type"] != "ping"] == ([sends] if sends else [])

    def saying(words):
        return page.get_by_text(re.compile(words))

    def button(name):
        return phone.button(re.compile(f"^{name}"))

    phone.open("/").context.request.post("/api/me", data={"settings": {"pace": "instant"}})
    phone.open("/")
    twice("Invite friends", saying("Pull up a chair"))
    page.get_by_label("Your name").fill("Ann")
    twice("Sit down", button("Start"), sends="sit")
    twice(page.locator("button[data-seat='2']"), button("Easy"))  # a partner who hardly ever sits Ann out
    twice("Easy", button("Start with 2"), sends="set_bot")
    twice("Add a player", dialog.get_by_role("textbox"))
    dialog.get_by_role("textbox").fill("Bo")
    twice("Add$", button("Start with 1"), sends="sit")
    twice(page.locator("button[data-seat='1']"), button("Free Bo"))
    twice("Free Bo", button("Start with 2"), sends="free")
    twice("Game and rules", button("Save"))
    page.get_by_label("Number of hands").select_option(label="1 hand")
    twice("Save", page.locator("body:not(:has(dialog))"), sends="settings")
    twice("Start", page.locator(f"{ASKED['bid']}, {ASKED['card']}"), sends="start")
    twice("Table talk", button("Send"))
    page.get_by_label("Message").fill("Good luck")
    twice("Send", dialog.get_by_text("Good luck"), sends="say")
    twice("Close", page.locator("body:not(:has(dialog))"))
    twice("Menu", button("End this game"))
    twice("End this game", button("End the game"))
    twice("End the game", button("Start"), sends="abandon")
    twice("Start", page.locator(f"{ASKED['bid']}, {ASKED['card']}"), sends="start")
    twice("Menu", button("Let a bot"))
    twice("Let a bot", page.locator(f"{ASKED['summary']}, {ASKED['end']}"), sends="stand_in")
    if phone.asked() == "summary":
        twice(page.locator(ASKED["summary"]), page.locator(ASKED["end"]))
    twice("Deal me back in", page.locator("body", has_not_text="Deal me back in"), sends="take_over")
    twice("Back to the lobby", button("Start"), sends="lobby")
    phone.open("/")
    twice("Hide", button("Undo"))
    twice("Undo", button("Hide"))
    assert len(phone.context.request.get("/api/tables").json()) == 1


def test_a_double_tap_on_a_bid_is_one_bid_even_when_the_next_turn_comes_at_once(server, new_phone):
    phone, finger = hasty(new_phone)
    guests = begin(gather(server))
    mover = play_to(guests, lambda view: True)
    spot = middle(hand_to(phone, mover).button("Pass"))
    finger.tap(spot)
    catch_up(guests, mover.view["seq"])
    play_to(guests, lambda view: view["seat"] == mover.view["seat"], cautious)
    phone.sees("Name trump")
    expect(phone.button("Pass")).to_be_enabled()
    finger.tap(spot, after=0.12)
    assert phone.page.evaluate("clicked") == ["Pass"]


def test_a_sheet_that_opens_under_the_finger_stays_open_until_a_later_tap(new_phone):
    phone, finger = hasty(new_phone)
    spot, sheet = middle(phone.open("/").button("Settings")), phone.page.get_by_role("dialog")
    finger.tap(spot)
    phone.sees("Choose a face")
    finger.tap(spot, after=0.12)
    expect(sheet).to_be_visible()
    finger.tap(spot, after=0.4)
    expect(sheet).to_have_count(0)


def test_quick_taps_on_neighbors_and_quick_keys_all_count(new_phone):
    phone, finger = hasty(new_phone)
    page = phone.open("/new").page
    slow, normal = (page.get_by_role("group", name="Pace").get_by_label(name) for name in ("Slow", "Normal"))
    # Keys come first: the browser lets go of a tapped control a moment later, and of a Space that is down just then.
    hints = page.get_by_label("Hints")
    for checked in True, False, True, False:
        hints.press("Space")
        expect(hints).to_be_checked(checked=checked)

    hints.scroll_into_view_if_needed()
    border = middle(slow) | {"x": normal.bounding_box()["x"]}
    finger.tap(border | {"x": border["x"] - 12})
    expect(slow).to_be_checked()
    finger.tap(border | {"x": border["x"] + 12}, after=0.1)
    expect(normal).to_be_checked()

    finger.tap(middle(hints))
    finger.tap(middle(hints), after=0.1)
    expect(hints).to_be_checked()


def test_a_second_tap_does_not_land_on_the_next_page(new_phone):
    phone, finger = hasty(new_phone)
    phone.resize(SMALL)
    spot = middle(phone.open("/new").page.get_by_text("Pepper")) | {"x": 240}
    page = phone.open("/").page
    page.evaluate("down => scrollBy(0, down)", middle(page.get_by_text("More games"))["y"] - spot["y"])
    finger.tap(spot)
    phone.sees("Make the table")
    finger.tap(spot, after=0.2)
    assert page.evaluate("clicked") == []
    finger.tap(spot)
    expect(page.get_by_role("radio", name="Pepper")).to_be_checked()


def test_a_card_is_lifted_and_played_with_two_quick_taps_and_a_third_does_nothing(server, new_phone):
    phone, finger = hasty(new_phone)
    mover = play_to(begin(gather(server)), lambda view: view["phase"] == "play")
    hand_to(phone, mover)
    card = mover.view["hand"][2]
    spot = middle(phone.card(card))
    finger.tap(spot)
    finger.tap(spot, after=0.3)
    phone.shows([each for each in mover.view["hand"] if each != card])
    finger.tap(spot, after=0.1)
    assert len(phone.page.evaluate("clicked")) == 2
