from playwright.sync_api import expect

from tests.browser.staging import begin, following, gather, hand_to, play_to
from tests.support.guest import Guest, step


def seat_in_list(phone, seat):
    return phone.page.locator(f".table-players [data-seat='{seat}']")


def ask_for(phone, code, seat):
    phone.open(f"/t/{code}").tap("Ask for a seat")
    phone.tap(seat_in_list(phone, seat).get_by_role("button"))


def lock(guest, witness):
    guest.hang_up()
    witness.until(lambda table: table["seats"][guest.view["seat"]]["away_for"] is not None)


def test_a_preview_that_renders_the_invite_or_the_daily_deal_takes_no_seat_and_spends_no_try(server, phone):
    (ann,) = gather(server, count=1)
    phone.page.add_init_script("localStorage.setItem('euchre.preferences', '{\"name\": \"Robot\"}')")
    phone.open(f"/t/{ann.code}").sees("Sit here")
    assert "Euchre" in phone.page.locator("meta[property='og:title']").get_attribute("content")
    phone.open("/daily").page.wait_for_load_state("networkidle")
    assert [bool(seat) for seat in ann.open(ann.code).table["seats"]] == [True, False, False, False]
    assert phone.page.request.get("/api/tables").json() == []


def test_the_private_link_carries_a_seat_out_of_an_in_app_browser_after_a_tap(server, new_phone):
    mover = play_to(begin(gather(server)), following)
    in_app, safari = hand_to(new_phone(), mover), new_phone()
    in_app.menu("Move to another device")
    safari.open(in_app.page.get_by_label("Private link", exact=True).input_value()).sees("You are watching")
    assert safari.cards() == []
    safari.tap("Move my seat here")
    safari.shows(mover.view["hand"])
    assert "#" not in safari.page.url
    in_app.sees("has moved to another browser")
    assert in_app.cards() == []


def test_a_seat_asked_for_moves_only_when_everyone_present_agrees_and_can_be_taken_back(server, new_phone):
    ann, bo, cy, di = guests = begin(gather(server))
    play_to(guests, following)
    lock(di, bo)
    lock(ann, bo)
    partner, thief = hand_to(new_phone(), cy), new_phone()
    ask_for(thief, ann.code, 0)
    bo.until(lambda table: table["requests"]).do("answer", request=bo.table["requests"][0]["request"], yes=True)
    thief.sees("Waiting for Cy to agree")
    assert thief.cards() == []

    partner.tap("Allow")
    partner.tap("Table talk")
    partner.sees("Ann's seat moved to another browser.")
    thief.shows(ann.view["hand"])
    owner = new_phone().become(ann)
    owner.tap("Take it back")
    owner.shows(ann.view["hand"])
    thief.shows([])


def test_with_nobody_present_the_page_says_that_only_the_private_link_works(server, phone):
    (ann,) = begin(gather(server, count=1))
    lock(ann, Guest(server).open(ann.code))
    ask_for(phone, ann.code, 0)
    phone.sees("Only your private link")


def test_a_latecomer_takes_a_bots_seat_from_the_next_hand(server, new_phone):
    (ann,) = begin(gather(server, count=1))
    ann.await_turn()
    host, late = hand_to(new_phone(), ann), new_phone()
    ask_for(late, ann.code, 2)
    late.page.get_by_label("Your name").fill("Cy")
    late.tap("Ask to join")
    host.tap("Allow")
    late.sees("at the next hand")
    assert late.cards() == []
    while ann.until(lambda table: table["view"]["legal"] or not table["seats"][2]["bot"]).table["seats"][2]["bot"]:
        ann.act(ann.view["legal"][0])
    late.tap("Next hand")
    expect(late.page.locator(".hand-card")).not_to_have_count(0)


def test_after_a_bot_has_played_a_card_for_you_you_play_the_next_and_everyone_sees_it(server, new_phone):
    guests = begin(gather(server))
    mover = play_to(guests, following)
    seat = mover.view["seat"]
    phone, other = hand_to(new_phone(), mover), hand_to(new_phone(), guests[seat - 1])
    plate = other.page.locator(f".seat[data-seat='{seat}']")
    phone.menu("Players and seats")
    phone.tap("Step out")
    expect(plate).to_contain_text("Bot playing")
    for guest in guests:
        guest.until(lambda table: len(table["view"]["trick"]) == 2)

    phone.tap("Take over from the bot")
    expect(plate).not_to_contain_text("Bot playing")
    while guests[0].view["turn"] != seat:
        step(guests)
    phone.answer(phone.asked())
    mover.until(lambda table: len(table["view"]["hand"]) == 3)
    assert [sent["action"] for sent in phone.sent if sent["type"] == "act"] == [mover.view["history"][-1][1]]


def test_everyone_sees_who_is_away_and_is_offered_a_stand_in_after_half_a_minute(server, phone):
    guests = begin(gather(server))
    mover = play_to(guests, following)
    seat = mover.view["seat"]
    phone.page.clock.install()
    hand_to(phone, guests[seat - 1])
    mover.hang_up()
    expect(phone.page.locator(f".seat[data-seat='{seat}']")).to_contain_text("Away")
    phone.sees("A bot can step in after half a minute")
    phone.page.clock.fast_forward(31_000)
    phone.tap(f"Let a bot play for {mover.table['seats'][seat]['name']}")
    # Only the page's clock has moved on, so the server may well refuse.
    phone.page.wait_for_function("() => document.body.innerText.match(/30 seconds away|Bot playing/)")
    assert [sent["seat"] for sent in phone.sent if sent["type"] == "stand_in"][:1] == [seat]


def test_renaming_during_the_second_trick_changes_only_the_label(server, phone):
    guests = begin(gather(server))
    mover = play_to(guests, lambda view: view["taken"] and view["trick"])
    before = mover.view
    hand_to(phone, mover).menu("Players and seats")
    phone.tap("Change name")
    phone.page.get_by_label("Name", exact=True).fill("x" * 25)
    phone.tap("Rename")
    expect(phone.page.get_by_role("alert")).to_contain_text("24")
    phone.page.get_by_label("Name", exact=True).fill("  <b>O'Né</b> 🃏 ")
    phone.tap("Rename")
    expect(phone.page.locator(".bottom .seat-name")).to_have_text("<b>O'Né</b> 🃏")
    assert phone.cards() == before["hand"] and phone.table["view"] == before
