"""How often the page speaks to the server: in view, hidden, and while the server is out of reach."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tables.sockets.heartbeat import SILENCE_SECONDS
from tests.browser.phone import ASKED
from tests.browser.relay import Relay
from tests.browser.seating import hide
from tests.browser.staging import begin, following, gather, hand_to, play_to

# Notes the waits that the page asks for. Those between its knocks at the server are cut short.
TIMERS = """
window.waits = [];
const after = setTimeout;
window.setTimeout = (work, ms) => Number.isInteger(ms ?? 0) ? after(work, ms) : (waits.push(ms), after(work, 0));
"""
# Watches the newest socket, which passes nothing either way while it is `dead`.
LINE = """
window.line = { dialed: 0 };
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    Object.assign(line, { dialed: line.dialed + 1, dead: false, pings: [], pongs: 0 });
    this.addEventListener("message", (event) => {
      const { type } = JSON.parse(event.data);
      if (line.dead) event.stopImmediatePropagation();
      else if (type === "pong") line.pongs++;
      else if (type === "table") line.hearOldNews = () => this.onmessage(event);
    });
    line.hear = (message) => this.onmessage({ data: JSON.stringify(message) });
  }
  send(text) {
    line.lastSent = JSON.parse(text);
    if (line.dead) return;
    if (JSON.parse(text).type === "ping") line.pings.push(Date.now());
    super.send(text);
  }
};
"""


def pings(phone):
    return [sent for sent in phone.sent if sent["type"] == "ping"]


class Watched:
    """A seated phone whose clock moves only when it is told to, and whose socket can die without a sign."""

    def __init__(self, phone, guest):
        self.page = phone.page
        self.page.clock.install()
        hand_to(phone, guest)
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 3600)
        hide(phone, False)
        self.settle()

    def settle(self):
        self.page.wait_for_function("() => line.pings.length && line.pongs === line.pings.length", polling=20)

    def sockets_opened_in(self, seconds):
        before = self.page.evaluate("line.dialed")
        self.page.clock.run_for(round(seconds * 1000))
        return self.page.evaluate("line.dialed") - before


@pytest.fixture
def mover(server):
    return play_to(begin(gather(server)), following)


def test_a_waiting_page_pings_as_the_table_says_and_replaces_a_dead_socket_within_15_s(mover, new_phone):
    watched = Watched(new_phone(script=LINE), mover)
    every = mover.table["ping_every"]
    for _ in range(3):
        assert watched.sockets_opened_in(every) == 0
        watched.settle()
    assert [later - earlier for earlier, later in pairwise(watched.page.evaluate("line.pings")[-4:])] == [
        every * 1000
    ] * 3
    assert every + 5 <= SILENCE_SECONDS  # or a late ping would have the server count its person as away
    watched.page.evaluate("line.dead = true")
    assert watched.sockets_opened_in(15) == 1


def test_a_dead_socket_is_replaced_within_1_s_of_unlocking_and_3_s_of_a_move(mover, new_phone):
    phone = new_phone(script=LINE, touch=False)
    watched = Watched(phone, mover)
    hide(phone)
    watched.settle()
    phone.page.evaluate("line.dead = true")
    hide(phone, False)
    phone.page.evaluate("line.hearOldNews()")
    assert watched.sockets_opened_in(1) == 1

    watched.settle()
    phone.page.evaluate("line.dead = true")
    phone.page.locator(ASKED["card"]).first.dispatch_event("click")
    phone.page.evaluate("line.hearOldNews()")
    assert watched.sockets_opened_in(3) == 1
    mover.until(lambda table: len(table["view"]["trick"]) == 2)


def test_a_late_answer_to_a_ping_does_not_excuse_a_move(mover, new_phone):
    phone = new_phone(script=LINE, touch=False)
    watched = Watched(phone, mover)
    phone.page.evaluate("line.dead = true")
    assert watched.sockets_opened_in(mover.table["ping_every"]) == 0
    phone.page.locator(ASKED["card"]).first.dispatch_event("click")
    phone.page.evaluate("line.hear({ type: 'pong' })")
    assert watched.sockets_opened_in(3) == 1


def test_a_hint_that_is_not_ready_says_so_and_is_not_asked_again(server, new_phone):
    phone = new_phone(script=LINE, touch=False)
    watched = Watched(phone, play_to(begin(gather(server, hints=True)), following))
    phone.page.evaluate("line.dead = true")
    for _ in range(2):
        phone.button("Hint").dispatch_event("click")
    phone.page.evaluate("line.hear({ type: 'error', id: line.lastSent.id, code: 'try_again', message: 'Not ready.' })")
    assert watched.sockets_opened_in(5) == 0
    expect(phone.part("remark")).to_contain_text("Not ready.")


def test_a_hidden_page_says_so_hears_its_turn_and_reconnects_without_counting_as_back(server, new_phone):
    guests = begin(gather(server))
    seat = (play_to(guests, following).view["seat"] + 1) % 4
    others = [guest for guest in guests if guest is not guests[seat]]
    with Relay(server) as relay:
        phone = hand_to(new_phone(site=relay.url), guests[seat]).finish_loading()
        phone.excused += ["WebSocket", "net::ERR_"]
        guests[seat].hang_up()
        hide(phone)
        with phone.page.expect_websocket():
            relay.cut()
        guests[seat - 1].act(guests[seat - 1].view["legal"][0])
        phone.page.wait_for_function("() => document.title.includes('Your turn')")
        others[0].until(lambda table: table["seats"][seat]["away_for"] is not None)
        assert pings(phone)[-1] == {"type": "ping", "hidden": True}

        hide(phone, False)
        expect(phone.part("prompt")).to_contain_text("Your turn")
        others[0].until(lambda table: table["seats"][seat]["away_for"] is None)


def test_the_page_waits_longer_and_never_alike_between_tries_at_a_server_that_is_down(server, new_phone):
    (ann,) = gather(server, count=1)
    with Relay(server) as relay:
        phone = new_phone(site=relay.url, script=TIMERS).become(ann).finish_loading()
        phone.excused += ["WebSocket", "net::ERR_"]
        relay.reachable = False
        relay.cut()
        phone.page.wait_for_function("() => waits.length >= 16")
        phone.sees("Offline")
        relay.reachable = True
        expect(phone.page.get_by_text("Offline")).to_have_count(0)
    waits = phone.page.evaluate("waits")[:16]
    assert all(wait < 1300 for wait in waits[:4]) and all(2000 <= wait <= 4000 for wait in waits[10:])
    assert all(one != other for one, other in pairwise(waits))
