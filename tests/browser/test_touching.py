"""From a finger, a mouse or a setting to the move that is sent."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import FELT, HAND, TRICK
from tests.browser.seating import hide
from tests.browser.stage import HANDS, ORDERED, TOP_HEARTS
from tests.browser.staging import NAMES, begin, gather, hand_to, play_to
from tests.engine.positions import after, dealt
from tests.support.guest import Guest

OPENING = after(dealt(cards=HANDS), ORDERED)
# Clicks in one breath, which no delay on a busy machine can stretch into two deliberate taps.
BOUNCE = """async target => {
  target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
  for (const tap of [1, 2].map(() => new MouseEvent("click", { bubbles: true, detail: 1 }))) {
    target.dispatchEvent(tap);
    await Promise.resolve();
  }
}"""


def middle(target):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(stage, card, to):
    start = middle(stage.phone.card(card))
    halfway = {axis: (start[axis] + to[axis]) / 2 for axis in "xy"}
    for kind, points in ("touchStart", [start]), ("touchMove", [halfway]), ("touchMove", [to]), ("touchEnd", []):
        stage.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def sends(stage, *actions):
    stage.page.wait_for_function(f"() => stage.sent.length >= {len(actions)}")
    assert stage.acts() == list(actions)


def test_a_bounce_only_lifts_a_card_and_a_second_tap_plays_it(stage):
    phone = stage.show(OPENING, 0)
    resting = middle(phone.card("AS"))["y"]
    phone.card("AS").evaluate(BOUNCE)
    expect(phone.part("play")).to_have_text("Play the ace of spades")
    assert middle(phone.card("AS"))["y"] < resting - 8 and stage.acts() == []
    phone.page.wait_for_timeout(250)
    phone.tap(phone.card("AS"))
    sends(stage, "play AS")


def test_with_a_mouse_one_click_plays_and_more_send_nothing_else(stage):
    phone = stage.show(OPENING, 0)
    phone.card("AS").click(click_count=3)
    phone.card("KS").click()
    sends(stage, "play AS")


def test_a_card_dragged_to_the_felt_is_played_and_one_dropped_in_the_hand_is_not(stage):
    phone = stage.show(OPENING, 0)
    place = middle(phone.card("AS"))
    drag(stage, "AS", place | {"x": place["x"] + 50})
    expect(phone.page.locator("[data-pulled]")).to_have_count(0)
    drag(stage, "KS", middle(phone.part("felt")))
    sends(stage, "play KS")


def test_sending_shows_until_the_ok_and_no_longer(stage):
    phone = stage.show(OPENING, 0)
    phone.card("AS").click()
    phone.sees("Sending “Play the ace of spades”…")
    stage.answer()
    expect(phone.part("prompt")).to_have_text("")
    expect(phone.page.locator("[data-playable]")).to_have_count(0)


def test_a_card_that_cannot_be_played_says_why_and_cannot_be_dragged(stage):
    phone = stage.show(after(OPENING, "AS"), 1)
    drag(stage, "JC", middle(phone.part("felt")))
    phone.tap(phone.card("JC"))
    expect(phone.part("remark")).to_contain_text("Spades were led")
    assert stage.acts() == []


def test_bids_look_alike_and_going_alone_takes_a_switch_at_the_far_end_from_pass(stage):
    phone = stage.show(after(dealt(), "pass x4"), 0)
    paint = "all => all.map(bid => ['background', 'color', 'boxShadow'].map(key => getComputedStyle(bid)[key]).join())"
    phone.page.mouse.move(0, 0)
    assert len(set(phone.part("bids").get_by_role("button").evaluate_all(paint))) == 1
    switch, passing = phone.part("alone").bounding_box(), phone.button("Pass").bounding_box()
    assert passing["x"] - switch["x"] - switch["width"] >= 44
    phone.page.get_by_label("Go alone").check()
    phone.tap(phone.page.get_by_text("Spades", exact=True))
    sends(stage, "trump S alone")


def test_a_farmer_taps_the_three_cards_to_swap(stage):
    phone = stage.show(dealt(cards=["9C TC 9D TD 9S"], up="AH", farmers_hand=True), 0)
    for card in "9C", "TC", "TC", "TD":
        phone.tap(phone.card(card))
    expect(phone.button("Tap 3 cards to swap")).to_be_disabled()
    phone.tap(phone.card("9S"))
    phone.tap(phone.page.get_by_role("button", name="Swap these cards"))
    sends(stage, "swap 9C 9S TD")


def test_the_discard_marks_the_picked_up_card_and_the_trumps(stage):
    phone = stage.show(after(dealt(cards=HANDS), "trump H"), 3)
    expect(phone.card("9H")).to_contain_text("Picked up")
    assert phone.cards(f"{HAND} button:has-text('Trump')") == ["QH", "TH"]


def test_a_claim_is_one_tap_and_is_offered_only_when_it_is_sure(stage):
    expect(stage.show(OPENING, 0).button("Claim the rest")).to_have_count(0)
    stage.show(after(dealt(cards=[TOP_HEARTS]), "trump H, discard 9H"), 0).tap("Claim the rest")
    sends(stage, "claim")


def test_the_last_card_is_played_for_those_who_ask_and_no_other_card_is(stage):
    three_tricks = after(OPENING, "AS 9S 9D JS, KS TS QC QD, JH TC AH 9H")

    def asked_after(state, actions):
        stage.show(state, 1)
        stage.play(actions, haste=20)
        assert stage.phone.asked() == "card"
        stage.page.evaluate("new Promise(done => setTimeout(done, 4000))")
        return not stage.acts()

    last_trick = after(three_tricks, "JD JC KC TH")
    assert asked_after(last_trick, "9C")
    with stage.flipped("Play my last card for me"):
        assert asked_after(OPENING, "9C") and asked_after(three_tricks, "9C")
        stage.show(last_trick, 1)
        stage.play("9C")
        sends(stage, "play QS")


@pytest.mark.parametrize("mine", [[1], [1, 2]], ids=["own phone", "shared"])
def test_a_seat_with_nothing_to_choose_is_not_made_to_tap_except_on_a_shared_device(stage, mine):
    phone = stage.show(dealt(cards=["", "AS KS QS JS AH"], farmers_hand=True), 1, mine=mine)
    stage.play("keep", haste=20)
    if len(mine) == 1:
        sends(stage, "keep")
    else:
        expect(phone.button("Keep these cards")).to_be_visible()
        phone.page.evaluate("new Promise(done => setTimeout(done, 5000))")
        assert stage.acts() == []


def test_a_hint_lifts_its_card_and_gives_the_reason(server, phone):
    mover = play_to(begin(gather(server, hints=True)), lambda view: view["phase"] == "play")
    hint = mover.do("hint", seat=mover.view["seat"])["hint"]
    hand_to(phone, mover).tap("Hint")
    phone.shows([hint["action"][-2:]], within="[data-lifted]")
    expect(phone.part("remark")).to_contain_text(hint["reason"].partition("{")[0])
    phone.tap(phone.part("play"))
    phone.shows([hint["action"][-2:]], within=TRICK)


def shared_device(server, phone):
    guest = Guest(server).open(server.new_table())
    for seat, name in enumerate(NAMES[:4]):
        guest.do("sit", name=name, seat=seat)
    begin([guest])[0].hang_up()
    return phone.become(guest), guest.view


def is_covered(phone):
    expect(phone.part("cover")).to_be_visible()
    return phone.cards("body") == phone.cards(FELT)


def test_a_shared_device_holds_no_hand_when_covered_hidden_reloaded_or_tapped_twice(server, phone):
    phone, view = shared_device(server, phone)
    for cover in lambda: phone.tap("Hide cards"), lambda: (hide(phone), hide(phone, False)), phone.page.reload:
        assert is_covered(phone)
        phone.tap(f"Show {NAMES[view['turn']]}’s cards")
        expect(phone.part("bids").get_by_role("button").first).to_be_enabled()
        assert phone.asked() == "bid" and len(phone.cards()) == 5
        assert "You" not in phone.part("game").inner_text()
        cover()

    phone.play_until("bid")
    spot = middle(phone.button("Pass"))
    phone.tap("Pass")
    assert is_covered(phone)
    under = "({ x, y }) => document.elementFromPoint(x, y).closest('button')?.textContent"
    assert phone.page.evaluate(under, spot) is None


@pytest.mark.parametrize("moves_meanwhile", [0, 1])
def test_a_hand_asked_for_during_a_summary_shows_at_once_and_never_to_whoever_taps_next_hand(stage, moves_meanwhile):
    phone = stage.show(after(dealt(cards=[TOP_HEARTS]), "trump H, discard 9H"), None, mine=[0, 1, 2, 3])
    stage.play("claim", haste=40)
    assert phone.asked() == "summary"
    covered = stage.message(stage.state, None) | stage.changes | {"events": []}
    seq = stage.page.evaluate("stage.seq") + moves_meanwhile
    for seat in 1, None:
        shown = stage.message(stage.state, seat)["view"] | {"seq": seq}
        stage.page.evaluate("message => stage.hear(message)", covered | {"view": shown})
        phone.shows(shown["hand"])
        expect(phone.part("summary")).to_have_count(0)
    assert is_covered(phone)
