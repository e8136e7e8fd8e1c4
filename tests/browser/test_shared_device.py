"""Several people on one device: a hand shows only to whoever has just asked for it."""

from playwright.sync_api import expect

from tests.browser.phone import HAND
from tests.browser.relay import Relay
from tests.browser.seating import hide, tap_for
from tests.browser.staging import begin, gather, last_card
from tests.support.guest import cautious


def two_share_a_device(server):
    """Ann and Cy share a device and sit opposite each other. Bo and Di share another."""
    ours, theirs = gather(server, count=2)
    ours.do("sit", name="Cy", seat=2)
    theirs.do("sit", name="Di", seat=3)
    return begin([ours, theirs])


def step_until(devices, reached):
    while not reached(view := devices[0].view):
        seat, device = view["turn"], devices[view["turn"] % 2]
        device.do("reveal", seat=seat)
        legal = device.until(lambda table, seat=seat: table["view"]["seat"] == seat).view["legal"]
        device.do("act", seat=seat, seq=view["seq"], action=cautious(legal))
        for each in devices:
            each.until(lambda table, seq=view["seq"]: table["view"]["seq"] > seq)


def test_a_hand_can_be_covered_again_and_is_when_the_screen_locks(server, phone):
    ours, _ = devices = two_share_a_device(server)
    step_until(devices, lambda view: view["turn"] == 2)
    cards = phone.become(ours).page.locator(f"{HAND} [data-card]")
    for cover in lambda: phone.tap("Hide cards"), lambda: hide(phone):
        phone.tap("Show Cy’s cards")
        expect(cards).to_have_count(5)
        cover()
        expect(phone.button("Show Cy’s cards")).to_be_visible()
        assert phone.cards() == []
    hide(phone, False)
    phone.tap("Menu")
    assert phone.cards() == []


def test_cards_looked_at_during_a_summary_show_at_once_and_not_to_whoever_taps_next(server, phone):
    ours, _ = devices = two_share_a_device(server)
    step_until(devices, last_card)
    expect(phone.become(ours).part("game")).to_be_visible()
    step_until(devices, lambda view: view["last_hand"] and view["turn"] % 2)
    phone.sees("Next hand")
    phone.menu("Players and seats")
    tap_for(phone, 2, "Look at cards")
    ours.do("reveal", seat=2)
    phone.shows(ours.until(lambda table: table["view"]["seat"] == 2).view["hand"])
    expect(phone.button("Next hand")).to_have_count(0)
    phone.tap("Hide cards")
    phone.shows([])


def test_a_tap_on_the_cover_that_was_lost_with_the_connection_does_not_show_the_hand_later(server, new_phone):
    ours, _ = devices = two_share_a_device(server)
    step_until(devices, lambda view: view["turn"] == 2)
    with Relay(server) as relay:
        phone = new_phone(site=relay.url).become(ours)
        phone.excused += ["WebSocket", "net::ERR_"]
        expect(phone.button("Show Cy’s cards")).to_be_enabled()
        relay.go_silent()
        phone.tap("Show Cy’s cards")
        phone.sees("the cards stayed covered")
        assert phone.cards() == []
        phone.tap("Show Cy’s cards")
        expect(phone.page.locator(f"{HAND} [data-card]")).to_have_count(5)
