import re

from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.browser.seating import ask_to_join, claim, lock, notice, player, sheet, tap_for
from tests.browser.staging import LONG_NAMES, begin, following, gather, hand_to, play_to
from tests.support.guest import Guest, cautious


def allow(guest):
    request = guest.until(lambda table: any(each["can_answer"] for each in table["requests"])).table["requests"][0]
    guest.do("answer", request=request["request"], yes=True)
    guest.until(lambda table: not any(each["can_answer"] for each in table["requests"]))


def play_out_the_hand(guest):
    hand = guest.view["hand_number"]

    def is_over():
        return guest.view["hand_number"] > hand

    while guest.until(lambda table: table["view"]["legal"] or is_over()) and not is_over():
        guest.act(cautious(guest.view["legal"]))


def alone_with_bots(server):
    (ann,) = begin(gather(server, count=1, options={"target": 15}))
    ann.await_turn()
    return ann


def test_a_preview_that_renders_the_invite_or_the_daily_deal_takes_no_seat_and_spends_no_try(server, phone):
    (ann,) = gather(server, count=1)
    phone.page.request.post("/api/me", data={"name": "Robot"})
    phone.open(f"/t/{ann.code}").sees("Sit here")
    assert "Euchre" in phone.page.locator("meta[property='og:title']").get_attribute("content")
    phone.open("/daily").page.wait_for_load_state("networkidle")
    assert [bool(seat) for seat in ann.open(ann.code).table["seats"]] == [True, False, False, False]
    assert phone.page.request.get("/api/tables").json() == []


def test_a_private_link_pasted_on_the_home_page_names_the_seat_and_moves_it_after_a_tap(server, new_phone):
    ann, *_ = begin(gather(server))
    in_app, home_screen = hand_to(new_phone(), ann), new_phone().open("/")
    in_app.menu("Move to another device")
    link = in_app.page.get_by_label("Private link", exact=True)
    expect(link).to_have_value(re.compile("#move="))
    home_screen.page.get_by_label("Have a code?").fill(link.input_value())
    home_screen.tap("Join")
    home_screen.sees("This link is for Ann’s seat.")
    assert home_screen.cards() == []
    home_screen.tap("Move Ann’s seat here")
    home_screen.shows(ann.view["hand"])
    home_screen.page.wait_for_function("() => !location.hash")
    expect(notice(in_app)).to_contain_text("Ann’s seat moved to another browser.")
    assert in_app.cards() == []


def test_another_players_private_link_warns_whoever_is_seated_and_its_owner_can_take_the_seat_back(server, new_phone):
    ann, bo, *_ = begin(gather(server))
    owner, opener = hand_to(new_phone(), ann), hand_to(new_phone(), bo)
    opener.open(ann.do("private_link")["link"]["url"]).sees("You are already seated as Bo")
    hand = ann.view["hand"]
    opener.tap("Move Ann’s seat here")
    expect(opener.page.locator("[data-part=game][data-shared]")).to_be_visible()
    owner.tap("Take it back")
    owner.shows(hand)
    opener.tap("Show Bo’s cards")
    opener.shows(bo.view["hand"])


def test_a_seat_asked_for_moves_only_when_everyone_present_agrees_and_can_be_taken_back(server, new_phone):
    ann, bo, cy, di = guests = begin(gather(server))
    play_to(guests, following)
    lock(di, bo)
    lock(ann, bo)
    partner, thief = hand_to(new_phone(), cy), new_phone()
    partner.menu("How to play")
    claim(thief, ann.code, 0)
    allow(bo)
    thief.sees("Waiting for Cy to agree")
    assert thief.cards() == []

    partner.tap(sheet(partner).get_by_role("button", name="Allow"))
    thief.shows(ann.view["hand"])
    owner = new_phone().become(ann)
    owner.tap("Take it back")
    owner.shows(ann.view["hand"])
    thief.shows([])


def test_two_who_claim_one_seat_are_told_apart_by_a_word_and_a_request_covers_nothing(server, new_phone):
    ann, bo, cy, di = guests = begin(gather(server, LONG_NAMES))
    play_to(guests, following)
    for guest in ann, cy, di:
        lock(guest, bo)
    judge, owner = hand_to(new_phone(size=SMALL), bo), new_phone()
    Guest(server).open(ann.code).do("ask", seat=0)
    claim(owner, ann.code, 0)
    word = notice(owner).locator("b").inner_text()

    expect(notice(judge).locator("b")).not_to_have_text(word)
    slip, felt = notice(judge).bounding_box(), judge.part("felt").bounding_box()
    assert slip["height"] <= 66 and slip["y"] + slip["height"] <= felt["y"]
    expect(judge.part("hand")).to_be_in_viewport(ratio=0.99)
    assert judge.axe_faults() == []
    judge.tap("Refuse")
    expect(notice(judge).locator("b")).to_have_text(word)
    judge.tap("Allow")
    owner.shows(ann.view["hand"])


def test_a_phone_with_two_seats_that_lost_its_cookie_gets_both_back(server, phone):
    ann, bo = gather(server, count=2)
    ann.do("sit", name="Cy", seat=2)
    begin([ann, bo])
    lock(ann, bo)
    claim(phone, ann.code, 2, "Bring both seats here")
    allow(bo)
    phone.menu("Players and seats")
    for seat in 0, 2:
        expect(player(phone, seat)).to_contain_text("This device")


def test_someone_alone_with_bots_who_lost_their_cookie_is_offered_a_new_table(server, phone):
    ann = alone_with_bots(server)
    lock(ann, Guest(server).open(ann.code))
    phone.open(f"/t/{ann.code}").tap("Ask for a seat")
    tap_for(phone, 0, "This is my seat")
    phone.sees("Nobody is here to confirm that you are Ann")
    phone.tap("Start a new table")
    phone.tap("Start with 3 bots")
    phone.asked()
    assert phone.table["code"] != ann.code and phone.table["settings"] == ann.table["settings"]
    assert phone.table["seats"][0]["name"] == "Ann"


def test_a_latecomer_allowed_one_bots_seat_and_then_another_gets_only_the_second(server, new_phone):
    ann = alone_with_bots(server)
    host, late = hand_to(new_phone(), ann), new_phone().open(f"/t/{ann.code}")
    for seat, bot in (1, "Hank"), (2, "June"):
        ask_to_join(late, seat, "Cy")
        expect(notice(host)).to_contain_text(f"Cy asks to take over {bot}’s seat.")
        host.tap("Allow")
        late.sees(f"You take over from {bot}")
    assert late.cards() == []
    play_out_the_hand(ann)
    assert [seat["name"] for seat in ann.table["seats"]] == ["Ann", "Hank", "Cy", "Dale"]
    late.tap("Next hand")
    expect(late.part("hand").locator("[data-card]")).not_to_have_count(0)


def test_someone_who_joins_on_the_only_phone_present_is_seated_from_the_next_hand(server, phone):
    ann = alone_with_bots(server)
    hand_to(phone, ann).menu("Players and seats")
    assert phone.axe_faults() == []
    tap_for(phone, 2, "Add a player here")
    phone.page.get_by_label("Their name").fill("Fay")
    phone.tap("Add")
    expect(notice(phone)).to_contain_text("Fay will take June's seat from the next hand.")
    while ann.until(lambda table: table["view"]["legal"] or len(table["mine"]) == 2).table["mine"] == [0]:
        ann.act(cautious(ann.view["legal"]))
    assert ann.table["mine"] == [0, 2]


def test_a_latecomer_who_leaves_is_not_dealt_in_and_the_table_can_keep_the_bot(server, phone):
    ann = alone_with_bots(server)
    late = Guest(server).open(ann.code)
    late.do("ask", seat=2, name="Cy", joining=True)
    allow(ann)
    late.hang_up()
    play_out_the_hand(ann.until(lambda table: table["seats"][2]["next_away"]))
    ann.await_turn()
    hand_to(phone, ann).menu("Players and seats")
    expect(player(phone, 2)).to_contain_text("Cy asked for this seat, but is away.")
    tap_for(phone, 2, "Keep the bot")
    assert ann.until(lambda table: not table["seats"][2]["next"]).table["seats"][2]["bot"]


def test_a_join_form_for_a_seat_that_has_since_been_taken_says_so_and_claims_nothing(server, phone):
    ann = alone_with_bots(server)
    phone.open(f"/t/{ann.code}").tap("Ask for a seat")
    tap_for(phone, 2, "Take this seat")
    phone.page.get_by_label("Your name").fill("Di")
    Guest(server).open(ann.code).do("ask", seat=2, name="Cy", joining=True)
    allow(ann)
    play_out_the_hand(ann)
    phone.tap("Ask to join")
    expect(phone.page.get_by_role("alert")).to_contain_text("That seat is taken.")
    assert ann.open(ann.code).table["requests"] == []


def test_renaming_during_the_second_trick_changes_only_the_label(server, phone):
    guests = begin(gather(server))
    mover = play_to(guests, lambda view: view["taken"] and view["trick"])
    before = mover.view
    hand_to(phone, mover).menu("Players and seats")
    phone.tap("Name and face")
    phone.page.get_by_label("Name", exact=True).fill("x" * 25)
    phone.tap("Save")
    expect(phone.page.get_by_role("alert")).to_contain_text("24")
    phone.page.get_by_label("Name", exact=True).fill("  <b>O'Né</b> 🃏 ")
    phone.tap("Save")
    phone.menu("Players and seats")
    expect(player(phone, before["seat"]).locator("b")).to_have_text("<b>O'Né</b> 🃏")
    assert phone.cards() == before["hand"] and phone.table["view"] == before


def test_someone_who_asks_for_a_bots_seat_under_a_seated_name_is_offered_that_seat_first(server, new_phone):
    ann = alone_with_bots(server)
    phone = new_phone().open(f"/t/{ann.code}")
    ask_to_join(phone, 2, "ANN")
    phone.tap("No, I’m another ANN")
    assert ann.until(lambda table: table["requests"]).table["requests"][0]["joining"]
    phone.tap("Never mind")
    ask_to_join(phone, 2, "Ann")
    phone.tap("Yes, that’s my seat")
    phone.sees("Tap Allow in the browser where Ann is seated.")
    hand = ann.view["hand"]
    allow(ann.until(lambda table: table["requests"] and not table["requests"][0]["joining"]))
    phone.shows(hand)
