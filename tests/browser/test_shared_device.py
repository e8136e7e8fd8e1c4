"""Several people on one device: a hand shows only to whoever has just asked for it."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HAND, SMALL
from tests.browser.relay import Relay
from tests.browser.seating import HIDE, hide, notice, tap_for
from tests.browser.stage import HANDS, ORDERED, Stage
from tests.browser.staging import LONG_NAMES, begin, gather, last_card
from tests.engine.positions import after, dealt
from tests.support.guest import Guest, cautious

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


def test_a_screen_reader_is_told_of_a_move_that_comes_with_the_hand(stage):
    phone = stage.show(after(dealt(cards=HANDS), f"{ORDERED}, AS"), None, mine=[0, 2])
    stage.seat = 2
    stage.play("9S")
    expect(phone.page.get_by_role("log")).to_contain_text("Bo plays the 9 of spades")


@pytest.mark.parametrize("turn", [0, 1, 2], ids=["Ann's turn", "Bo's turn", "Cy's turn"])
def test_a_player_who_moves_to_their_own_phone_is_not_shown_the_hand_that_stays(server, new_phone, turn):
    ours, _ = devices = two_share_a_device(server)
    step_until(devices, lambda view: view["turn"] == turn)
    phone = new_phone(script=FILM).become(ours)
    Guest(server).open(ours.code).do("ask", seat=2, whole_device=False)
    phone.tap(notice(phone).get_by_role("button", name="Allow"))
    hand = ours.until(lambda table: table["mine"] == [0]).view["hand"]
    expect(phone.page.locator("[data-part=game]:not([data-shared]) [data-part=cover]")).to_be_visible()
    assert phone.page.evaluate("film") == [0]

    phone.tap("Show Ann’s cards")
    phone.shows(hand)
    hide(phone)  # it is her own phone now
    hide(phone, False)
    assert phone.page.evaluate("film") == [0, 5]


def test_a_player_who_is_looking_at_their_hand_keeps_it_when_the_other_leaves_the_device(stage):
    phone = stage.show(after(dealt(cards=HANDS), ORDERED), 0, mine=[0, 2])
    stage.changes = {}
    stage.play("AS")
    expect(phone.page.locator(f"[data-part=game]:not([data-shared]) {HAND} [data-card]")).to_have_count(4)
    expect(phone.part("cover")).to_have_count(0)


def test_a_hand_is_covered_while_its_move_goes_unanswered_and_is_not_offered_to_the_next_player(server, new_phone):
    ours, _ = devices = two_share_a_device(server)
    step_until(devices, lambda view: view["turn"] == 2)
    with Relay(server) as relay:
        phone = new_phone(site=relay.url).become(ours).finish_loading()
        phone.excused += ["WebSocket", "net::ERR_", "426"]
        phone.play_until("bid")
        relay.reachable = False
        relay.go_silent()
        phone.answer("bid")
        phone.sees("That move is not confirmed yet.")
        phone.shows([])
        assert phone.part("cover").count() == 0

        relay.reachable = True
        phone.sees("That move went through.")
        assert phone.cards() == []


def give_hint(stage):
    stage.phone.tap("Hint")
    seq = int(stage.phone.part("game").get_attribute("data-seq"))
    stage.answer(hint={"seq": seq, "action": "play JH", "reason": "Lead the right bower. It draws trump."})
    stage.phone.sees("Lead the right bower.")


def test_a_hand_can_be_covered_with_a_card_lifted_or_a_hint_showing(stage):
    position = after(dealt(cards=HANDS), ORDERED)
    phone = stage.show(position, 0, mine=[0, 2])
    phone.tap(phone.card("AS"))
    expect(phone.part("play")).to_be_visible()
    phone.tap("Hide cards")
    phone.shows([])

    phone.tap("Show Ann’s cards")
    stage.answer()
    give_hint(stage)
    phone.tap("Hide cards")
    phone.shows([])
    assert "bower" not in phone.part("dock").text_content() and stage.acts() == []


def test_a_slow_second_tap_on_hint_or_hide_cards_does_not_undo_the_first(chromium, server):
    def button_at(box):
        under = "([x, y]) => document.elementFromPoint(x, y).closest('button')?.textContent"
        return stage.page.evaluate(under, [box["x"] + box["width"] - 10, box["y"] + box["height"] / 2])

    with closing(Stage(chromium, server, LONG_NAMES, size=SMALL)) as stage:
        phone = stage.show(after(dealt(cards=HANDS), ORDERED), 0, mine=[0, 2])
        hint = phone.button("Hint").bounding_box()
        give_hint(stage)
        assert button_at(hint) == "Hint"
        hide_cards = phone.button("Hide cards").bounding_box()
        phone.tap("Hide cards")
        expect(phone.part("cover")).to_be_visible()
        assert button_at(hide_cards) is None


def test_a_player_who_is_looking_at_their_hand_is_told_when_the_device_is_wanted(stage):
    phone = stage.show(after(dealt(cards=HANDS), f"{ORDERED}, AS"), 0, mine=[0, 2])
    stage.play("9S")
    expect(phone.part("prompt")).to_have_text("Cy is next. Hide your cards.")
