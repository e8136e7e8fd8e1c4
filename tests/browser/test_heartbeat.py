"""How often the page speaks to the server: in view, hidden, and while the server is out of reach."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.browser.seating import hide
from tests.browser.staging import begin, following, gather, hand_to, play_to

# Notes the waits that the page asks for. Those between its knocks at the server are cut short.
TIMERS = """
window.intervals = [], window.waits = [];
const [every, after] = [setInterval, setTimeout];
window.setInterval = (work, ms) => (intervals.push(ms), every(work, ms));
window.setTimeout = (work, ms) => Number.isInteger(ms ?? 0) ? after(work, ms) : (waits.push(ms), after(work, 0));
"""


def pings(phone):
    return [sent for sent in phone.sent if sent["type"] == "ping"]


def test_the_page_pings_as_often_as_the_table_says(server, new_phone):
    (ann,) = gather(server, count=1)
    phone = new_phone(script=TIMERS).become(ann)
    while len(pings(phone)) < 2:
        phone.page.wait_for_timeout(100)
    assert phone.page.evaluate("intervals") == [ann.table["ping_every"] * 1000]


def test_a_hidden_page_says_so_hears_its_turn_and_reconnects_without_counting_as_back(server, new_phone):
    guests = begin(gather(server))
    seat = (play_to(guests, following).view["seat"] + 1) % 4
    others = [guest for guest in guests if guest is not guests[seat]]
    with Relay(server) as relay:
        phone = hand_to(new_phone(site=relay.url), guests[seat])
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
        phone = new_phone(site=relay.url, script=TIMERS).become(ann)
        phone.excused += ["WebSocket", "net::ERR_"]
        phone.tap("Menu")
        phone.sees("Big screen")  # so all of the page has been fetched
        relay.reachable = False
        relay.cut()
        phone.page.wait_for_function("() => waits.length >= 12")
        phone.sees("Offline")
        relay.reachable = True
        expect(phone.page.get_by_text("Offline")).to_have_count(0)
    waits = phone.page.evaluate("waits")[:12]
    assert waits[0] < 1100 and all(2000 <= wait <= 4000 for wait in waits[5:])
    assert all(one != other for one, other in pairwise(waits))
