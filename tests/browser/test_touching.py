from playwright.sync_api import expect

from engine.cards import trick_winner
from tests.browser.staging import begin, catch_up, discarding, gather, hand_to, play_to
from tests.support.guest import Guest, step

# Clicks in one breath, which no delay on a busy machine can stretch into two deliberate taps.
BOUNCE = """(target, times) => {
  const place = target.getBoundingClientRect();
  const taps = Array.from({ length: times }, () => new MouseEvent("click", { bubbles: true, detail: 1 }));
  return (async () => {
    for (const tap of taps) {
      document.elementFromPoint(place.x + place.width / 2, place.y + place.height / 2).dispatchEvent(tap);
      await Promise.resolve();
    }
  })();
}"""


def acts(phone):
    """The moves that the page has sent, once all that it sent before now has been heard."""
    phone.tap("Table talk")
    phone.tap("Wow")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    return list({sent["id"]: sent["action"] for sent in phone.sent if sent["type"] == "act"}.values())


def playing(view):
    return view["phase"] == "play"


def test_a_bounce_only_lifts_a_card_and_a_second_tap_plays_it(server, phone):
    mover = play_to(begin(gather(server)), playing)
    card = mover.view["hand"][0]
    hand_to(phone, mover).card(card).evaluate(BOUNCE, 2)
    expect(phone.page.locator(".table-play")).to_be_visible()
    assert acts(phone) == []
    phone.page.wait_for_timeout(250)
    phone.tap(phone.card(card))
    phone.shows([card], within=".felt")


def test_with_a_mouse_one_click_plays(server, new_phone):
    mover = play_to(begin(gather(server)), playing)
    desktop = hand_to(new_phone(touch=False), mover)
    desktop.card(mover.view["hand"][0]).click()
    desktop.shows(mover.view["hand"][:1], within=".felt")


def test_a_double_tap_on_the_card_that_wins_a_trick_leads_nothing(server, new_phone):
    def about_to_win(view):
        trick = (*map(tuple, view["trick"]), (view["seat"], view["legal"][0][-2:]))
        return len(trick) == 4 and len(view["hand"]) > 1 and trick_winner(trick, view["trump"]) == view["seat"]

    mover = play_to(begin(gather(server, options={"hands": 32})), about_to_win)
    desktop, action = hand_to(new_phone(touch=False), mover), mover.view["legal"][0]
    desktop.card(action[-2:]).dispatch_event("pointerdown", {"pointerType": "mouse"})
    desktop.card(action[-2:]).evaluate(BOUNCE, 3)
    assert acts(desktop) == [action]


def test_a_doubled_pass_does_not_pass_round_two(server, phone):
    guests = begin(gather(server, game="two-hand"))
    first = guests[guests[0].view["turn"]]
    hand_to(phone, first).button("Pass").evaluate(BOUNCE, 2)
    catch_up(guests, first.view["seq"])
    step(guests)
    phone.sees("Name trump, or pass")
    assert acts(phone) == ["pass"]


def test_a_card_that_cannot_be_played_says_why(server, phone):
    mover = play_to(begin(gather(server, options={"hands": 32})), lambda view: playing(view) and view["refusals"])
    card, why = next(iter(mover.view["refusals"].items()))
    hand_to(phone, mover).tap(phone.card(card))
    phone.sees(why)
    assert acts(phone) == []


def test_going_alone_takes_a_switch_at_the_far_end_from_pass(server, phone):
    guests = begin(gather(server))
    mover = guests[guests[0].view["turn"]]
    hand_to(phone, mover)
    switch, passing = phone.page.locator(".table-alone").bounding_box(), phone.button("Pass").bounding_box()
    assert passing["x"] - switch["x"] - switch["width"] >= 44
    phone.page.get_by_label("Go alone").check()
    phone.tap(phone.page.locator(".table-calls button"))
    phone.sees("called it, alone")


def test_the_discard_marks_the_picked_up_card_and_the_trumps_and_calls_from_the_title(server, phone):
    dealer = play_to(begin(gather(server)), discarding)
    hand_to(phone, dealer)
    expect(phone.card(dealer.view["upcard"])).to_contain_text("Picked up")
    assert tuple(phone.cards(".hand-card:has-text('Trump')")) == tuple(dealer.view["trumps"])
    phone.page.wait_for_function("() => document.title.includes('Your turn')")


def test_a_hint_lifts_its_card_and_gives_the_reason(server, phone):
    mover = play_to(begin(gather(server, hints=True)), playing)
    hint = mover.do("hint", seat=mover.view["seat"])["hint"]
    hand_to(phone, mover).tap("Hint")
    phone.shows([hint["action"][-2:]], within=".lifted")
    expect(phone.page.locator(".table-remark")).to_contain_text(hint["reason"].partition("{")[0])


def test_a_shared_device_holds_no_hand_after_a_reload_or_a_second_tap(server, phone):
    guest = Guest(server).open(server.new_table())
    for seat, name in enumerate(["Ann", "Bo", "Cy", "Di"]):
        guest.do("sit", name=name, seat=seat)
    begin([guest])
    phone.become(guest).play_until("bid")
    assert len(phone.cards()) == 5
    assert "You" not in phone.page.locator(".table-game").inner_text()

    phone.page.reload()
    assert phone.asked() == "cover"
    assert phone.cards("body") == [guest.view["upcard"]]

    phone.play_until("bid")
    box = phone.button("Pass").bounding_box()
    reveals = len([sent for sent in phone.sent if sent["type"] == "reveal"])
    phone.tap("Pass")
    assert phone.asked() == "cover"
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert acts(phone) == ["pass"]
    assert len([sent for sent in phone.sent if sent["type"] == "reveal"]) == reveals
    assert phone.cards("body") == [guest.view["upcard"]]
