"""A real page at a table whose game is played by the engine, here in the test.

Some turns come once in dozens of deals, and a page takes long to load. So one page is kept, and is handed the messages
for any position that a test sets up.
"""

from contextlib import contextmanager
from itertools import count

import msgspec

from engine.play import deal, decide, legal, pack
from engine.state import apply
from engine.table_form import describe
from engine.visibility import seen_by, view_of
from tests.browser.phone import PHONE, Phone
from tests.browser.scripts import read_script
from tests.browser.staging import NAMES, begin, gather
from tests.engine.positions import actions_in, after
from tests.support.guest import Guest, send_everyone_home

SCRIPT = read_script("stage.js")
MEASURE = read_script("measure.js")
TOP_HEARTS = "JH JD AH KH QH"
# The last seat deals, and the nine of hearts is turned up.
HANDS = ["JH JD AS KS 9C", "9S TS QS TC JC", "AH AC KC QC 9D", "TH QH JS TD QD"]
UNSEALED = dict.fromkeys(("seal", "game_seal", "hand_key"))  # the cards are set by the test
ORDERED = "trump H, discard TD"


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def layout_of(phone, may_scroll=False):
    """The faults of the table as it stands, and what it shows."""
    return phone.page.evaluate(MEASURE, {"mayScroll": may_scroll})


class Stage:
    def __init__(self, browser, server, names=NAMES, path="", **settings):
        guests = begin(gather(server, names, game="deer-park", options={"seats": 6}, hints=True, pace="instant"))
        Guest(server).open(guests[0].code).do("ask", seat=1)
        guests[5].do("say", text="Hello")
        self.lines = guests[5].until(lambda _: guests[5].talk and guests[5].talk[-1]["text"] == "Hello").talk[-1:]
        # All that is not the game comes from a real table of six.
        self.real = guests[0].until(lambda table: table["requests"]).table | UNSEALED
        self.request = self.real["requests"][0] | {"can_answer": True, "word": "marmalade"}
        self.phone = Phone(browser, server.url, script=SCRIPT, **settings).become(guests[0], path)
        self.page, self.seqs = self.phone.page, count(1000)
        self.devtools = self.phone.context.new_cdp_session(self.page)
        self.page.wait_for_function("() => stage.hear")
        send_everyone_home()

    def close(self):
        self.phone.context.close()
        assert not self.phone.errors

    def resize(self, size=PHONE, font=16):
        self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        self.phone.resize(size)
        self.page.wait_for_function(f"() => getComputedStyle(document.documentElement).fontSize === '{font}px'")

    @contextmanager
    def flipped(self, setting):
        """One of the menu's switches, the other way for a while."""

        def flip():
            self.phone.tap("Menu")
            self.phone.tap(self.page.get_by_role("dialog").get_by_text(setting, exact=True))
            self.phone.tap("Close")

        flip()
        try:
            yield
        finally:
            flip()

    def message(self, state, seat):
        """The `table` message for whoever sits in `seat`, or for a watcher."""
        told = describe(state.game, state.options)
        seats, mine = self.real["seats"][: told.seats], [] if seat is None else [seat]
        return self.real | {
            "seats": seats,
            "sides": told.sides,
            "settings": self.real["settings"] | {"goal": told.goal, "house_rules": told.house_rules},
            "status": "finished" if state.finished else "playing",
            "mine": mine,
            "last_mine": mine,
            "last_players": [{"name": each["label"], "face": each["face"], "role": "person"} for each in seats],
            "requests": [],
            "events": None,
            "view": plain(view_of(state, seat)),
        }

    def hand_over(self, message):
        """Draws a table as if the page had just arrived at it."""
        self.page.evaluate("stage.reach", message | {"view": message["view"] | {"seq": next(self.seqs)}})

    def show(self, state, seat, **changes):
        self.state, self.seat, self.changes = state, seat, changes
        self.page.evaluate(
            "Object.assign(stage, { haste: 1, holdAt: null, filming: false, sent: [], sounds: [], buzzes: 0 })"
        )
        self.hand_over(self.message(state, seat) | changes)
        return self.phone

    def play(self, actions, haste=10, hold_at=None):
        """Takes actions in one burst, at the normal pace but with the page's timers hurried.

        No timer runs out while the beat `hold_at` is on screen.
        """
        messages = []
        for action in actions_in(actions):
            events = decide(self.state, action)
            self.state = apply(self.state, events)
            if self.state.awaits_deal:
                dealing = deal(self.state, pack(self.state), 0)
                self.state, events = apply(self.state, dealing), events + dealing
            message = self.message(self.state, self.seat) | self.changes
            message["events"] = plain(seen_by(events, self.seat))
            message["view"]["seq"] = next(self.seqs)
            message["settings"]["pace"] = "normal"
            messages.append(message)
        self.page.evaluate(
            """([messages, haste, holdAt]) => {
              Object.assign(stage, { haste, holdAt, filming: true, frames: [], sounds: [] });
              messages.forEach(stage.hear);
            }""",
            [messages, haste, hold_at],
        )

    def finish_the_hand(self, haste=10):
        """Every seat takes its first legal action."""
        state, actions = self.state, []
        while state.turn is not None:
            actions.append(legal(state)[0])
            state = after(state, actions[-1])
        self.play(", ".join(actions), haste)

    def film(self, until):
        """Every change of the table from `play` to the first `frame` that passes this test."""
        count = self.page.wait_for_function(f"() => stage.frames.findIndex(frame => {until}) + 1").json_value()
        return self.page.evaluate("count => stage.frames.slice(0, count)", count)

    def say(self, *texts):
        """As the last seat."""
        for text in None, *texts:
            self.lines += [self.lines[0] | {"number": next(self.seqs), "text": text}] if text else []
            self.page.evaluate("lines => stage.hear({ type: 'talk', lines })", self.lines)

    def sent(self):
        return self.page.evaluate("stage.sent")

    def acts(self):
        return [message["action"] for message in self.sent() if message["type"] == "act"]

    def answer(self, **fields):
        """Accepts the last message that the page sent."""
        self.page.evaluate("fields => stage.hear({ type: 'ok', id: stage.sent.at(-1).id, ...fields })", fields)
