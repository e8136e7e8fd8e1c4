"""Help at the table: the trumps in order, why the last trick was won, and room for a hint."""

from playwright.sync_api import expect

from tests.browser.phone import SIDEWAYS, SMALL
from tests.browser.stage import HANDS, ORDERED, layout_of
from tests.engine.positions import after, dealt

OFFERED = dealt(cards=HANDS, up="9H")
OPENING = after(OFFERED, ORDERED)
ORDER, HEARTS = "[data-part=trump-order]", ["JH", "JD", "AH", "KH", "QH", "TH", "9H"]
AUCTION = "bid 6, pass x3"
FULLEST = {
    "a partner to call": after(dealt("call-queen", up="9H"), "trump H, discard 9H"),
    "a secret partner": after(dealt("call-queen", cards=["9C TC JC QC KC"], up="9H"), "trump H, discard 9H, call QH"),
    "a dealer's call, before the lead": after(dealt("call-queen", up="9H"), "pass x9, trump D, call QD"),
    "ten trumps on offer": dealt(up="9H", joker=True, pack=32),
    "two jokers": after(dealt("lower", up="8H"), "pass x3, trump S"),
    "twelve cards": after(dealt("double-deck"), f"{AUCTION}, trump H"),
    "low, for six": after(dealt("double-deck", seats=6), "bid 6, pass x5, trump L"),
    "the deck": after(dealt("solitaire", up="9H"), "trump H"),
}


def test_one_tap_shows_the_trumps_in_order_and_they_follow_the_hand_until_another(stage):
    phone = stage.show(OFFERED, 1)
    phone.tap("Trump order")
    expect(phone.part("trump-order")).to_contain_text("If hearts are trump")
    phone.shows(HEARTS, within=ORDER)
    stage.play("pass x4, trump C")
    phone.shows(["JC", "JS", "AC", "KC", "QC", "TC", "9C"], within=ORDER)
    phone.tap("Trump order")
    expect(phone.part("trump-order")).to_have_count(0)


def test_the_order_and_a_hint_take_turns_and_the_hinted_card_stays_lifted(stage):
    phone = stage.show(OPENING, 0)
    phone.tap("Trump order")
    phone.tap("Hint")
    seq = int(phone.part("game").get_attribute("data-seq"))
    stage.answer(hint={"seq": seq, "action": "play JH", "reason": "Lead the right bower. Nothing can beat it."})
    expect(phone.part("remark").locator("b")).to_have_text("Lead the right bower.")
    expect(phone.part("trump-order")).to_have_count(0)
    phone.tap("Trump order")
    phone.shows(HEARTS, within=ORDER)
    expect(phone.part("play")).to_have_text("Play the jack of hearts")
    phone.tap("Trump order")


def test_the_open_order_covers_nothing_on_a_small_phone_either_way_up(stage):
    stage.show(OPENING, 0).tap("Trump order")
    faults = {}
    for size in SMALL, SIDEWAYS:
        stage.resize(size)
        for name, state in FULLEST.items():
            faults[size, name] = layout_of(stage.show(state, state.turn))["faults"]
            expect(stage.phone.part("trump-order")).to_be_in_viewport(ratio=1)
    stage.phone.tap("Trump order")
    assert {turn: found for turn, found in faults.items() if found} == {}


def test_last_trick_says_why_it_was_won(stage):
    stage.resize(SMALL)
    phone = stage.show(OPENING, 1)
    stage.play("9C JC AC 9H")
    phone.tap("Last trick")
    why = phone.part("why-won")
    expect(why).to_have_text("The nine of hearts was the only trump played, and any trump beats a club.")
    expect(why).to_be_in_viewport(ratio=1)
    phone.tap("Close")
