"""What the table shows and takes in the games of bids, big hands and odd cards."""

from playwright.sync_api import expect

from tests.browser.phone import HAND, SMALL
from tests.browser.stage import layout_of
from tests.engine.positions import after, dealt

TWINS = "JH JH JD JD AH AH KH KH QH QH 9S 9S"


def test_a_bid_is_one_tap_with_the_bids_so_far_on_the_table(stage):
    stage.resize(SMALL)
    phone = stage.show(after(dealt("pepper"), "bid 1, bid 2, pass, bid 4"), 0)
    expect(phone.part("bidding").get_by_role("listitem")).to_have_text(["You 1", "Bo 2", "Di 4"])
    phone.tap("Bid 5")
    assert stage.acts() == ["bid 5"]


def test_each_of_twelve_cards_is_tapped_apart_from_its_twin_and_the_makers_count_follows_the_tricks(stage):
    stage.resize(SMALL)
    phone = stage.show(after(dealt("double-deck", [TWINS]), "bid 9, pass x3, trump H"), 0)
    assert layout_of(phone)["faults"] == []
    cards, felt = stage.page.locator(f"{HAND} button"), phone.part("felt").bounding_box()
    for place in range(12):
        cards.nth(place).tap(position={"x": 22, "y": 22})
        assert cards.evaluate_all("all => all.flatMap((card, at) => 'lifted' in card.dataset ? at : [])") == [place]
    expect(phone.part("outlook")).to_have_text("needs 9 more")
    stage.play("JH 9C 9H TH", haste=50)
    expect(phone.part("outlook")).to_have_text("needs 8 more")
    phone.shows(TWINS.split()[1:])
    assert phone.part("felt").bounding_box() == felt


def test_bids_and_two_rows_of_cards_fit_with_house_rules_a_shared_device_or_a_request(stage):
    stage.resize(SMALL)
    rules, shared, asking = {"hands": 8, "moon_cards": 3}, {"mine": [0, 1]}, {"requests": [stage.request]}
    tables = {
        "six": (dealt("double-deck", seats=6, **rules), {}),
        "six, shared": (dealt("double-deck", seats=6, **rules), shared),
        "six, with a request": (dealt("double-deck", seats=6, **rules), asking),
        "six, from one": (dealt("double-deck", seats=6, minimum_bid=1, **rules), {}),
        "four, from one, shared": (dealt("double-deck", minimum_bid=1, **rules), shared),
        "six-hand, turned down": (after(dealt("six-hand", hands=8, stick_the_dealer=False), "pass x6"), asking),
    }
    faults = {name: layout_of(stage.show(state, 0, **changes))["faults"] for name, (state, changes) in tables.items()}
    assert faults == {name: [] for name in tables}


def test_a_partner_who_sits_out_gives_a_card_and_the_shooter_sees_which_it_was(stage):
    asked = after(dealt("double-deck", [TWINS, "", "AS"], moon_cards=1), "bid moon, trump H, discard 9S")
    phone = stage.show(asked, 2)
    expect(stage.page.locator("[data-barred]")).to_have_count(0)
    phone.tap(phone.card("AS"))
    phone.tap("Give the ace of spades")
    assert stage.acts() == ["give AS"]
    stage.show(asked, 0)
    stage.play("give AS")
    phone.shows(["AS"], "[data-given]")


def test_a_hand_shown_for_a_new_deal_lies_on_the_table_before_the_cards_go_round_again(stage):
    stage.resize(SMALL)
    phone = stage.show(dealt(cards=["AS TS 9D TD 9C"], ace_no_face=True), 1)
    stage.play("redeal", hold_at="thrown")
    phone.shows(["AS", "TS", "9C", "TD", "9D"], "[data-part=thrown]")
    assert layout_of(phone)["faults"] == []


def test_lower_euchres_jokers_have_their_names_and_a_turned_one_its_suit(stage):
    phone = stage.show(after(dealt("lower", ["JK"], up="JM"), "trump D"), 0)
    expect(phone.part("hand").get_by_role("img", name="Horse")).to_be_visible()
    expect(phone.part("upcard").get_by_role("img", name="Maverick")).to_be_visible()
    phone.sees("Diamonds on offer")
