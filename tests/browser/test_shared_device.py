"""Several people on one device: a hand shows only to whoever has just asked for it."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HAND
from tests.browser.relay import Relay
from tests.browser.seating import HIDE, hide, tap_for
from tests.browser.stage import HANDS, ORDERED, Stage
from tests.browser.staging import begin, gather, last_card
from tests.engine.positions import after, dealt
from tests.support.guest import cautious

# Every change in how many of the hand's cards are face up, however briefly.
FILM = f"""
window.film = [0];
new MutationObserver(() => {{
  const count = document.querySelectorAll("{HAND} [data-card]").length;
  if (count !== film.at(-1)) film.push(count);
}}).observe(document, {{ subtree: true, childList: true, attributes: true }});
"""


@pytest.fixture
def stage(chromium, server):
    """A page for each test, since a hand that one covers stays covered."""
    with closing(Stage(chromium, server)) as stage:
        yield stage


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


def test_a_hand_can_be_covered_again_and_is_when_the_screen_locks(server, new_phone):
    ours, _ = devices = two_share_a_device(server)
    step_until(devices, lambda view: view["turn"] == 2)
    phone = new_phone(script=FILM).become(ours)
    cards = phone.page.locator(f"{HAND} [data-card]")
    for cover in lambda: phone.tap("Hide cards"), lambda: hide(phone):
        phone.tap("Show Cy’s cards")
        expect(cards).to_have_count(5)
        cover()
        expect(phone.button("Show Cy’s cards")).to_be_visible()
        assert phone.cards() == []
    hide(phone, False)
    phone.tap("Show Cy’s cards")
    expect(cards).to_have_count(5)
    assert phone.page.evaluate("film") == [0, 5, 0, 5, 0, 5]


def test_cards_asked_for_just_as_the_screen_locked_do_not_show_to_whoever_unlocks_it(server, new_phone):
    ours, _ = devices = two_share_a_device(server)
    step_until(devices, lambda view: view["turn"] == 2)
    phone = new_phone(script=FILM).become(ours)
    cover = phone.button("Show Cy’s cards")
    expect(cover).to_be_enabled()
    # A locked page is frozen, so it hears the answer only when it is unlocked.
    cover.evaluate(f"button => {{ button.click(); [true, false].forEach({HIDE}); }}")
    phone.tap("Table talk")
    phone.page.get_by_label("Message").fill("Back again")
    phone.tap("Send")
    expect(phone.page.get_by_label("Message")).to_have_value("")  # messages are answered in order
    assert phone.page.evaluate("film") == [0]
    assert [message["type"] for message in phone.sent if message["type"] != "ping"] == ["reveal", "hide", "say"]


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


def test_a_screen_readers_log_keeps_the_play_but_not_a_prompt_that_tells_of_a_covered_hand(stage):
    phone = stage.show(after(dealt(cards=HANDS), f"{ORDERED}, AS"), 2, mine=[2, 3])
    log = phone.page.get_by_role("log")
    stage.play("9S")
    expect(log).to_contain_text("No spades to follow with")
    phone.tap("Hide cards")
    expect(log).not_to_contain_text("No spades")
    expect(log).to_contain_text("Bo plays the 9 of spades")


def test_a_screen_reader_is_told_of_a_given_card_only_while_the_hand_shows(stage):
    asked = after(dealt("double-deck", ["9S", "", "AS"], moon_cards=1), "bid moon, trump H, discard 9S")
    phone = stage.show(asked, 0, mine=[0, 3])
    log = phone.page.get_by_role("log")
    stage.play("give AS")
    expect(log).to_contain_text("Cy gives Ann the ace of spades")
    phone.tap("Hide cards")
    expect(log).not_to_contain_text("ace of spades")

    stage.show(asked, 0, mine=[0, 3])
    stage.play("give AS")  # it was on its way as the hand was covered
    expect(log).to_contain_text("Cy gives Ann a card")
    assert "ace of spades" not in log.text_content()
