"""One person, from a phone to a laptop in mid-hand, and through a lost phone."""

import json
import re

from playwright.sync_api import expect

from tests.browser.phone import DESKTOP, SMALL
from tests.clubs.members import club_of
from tests.history.looking_back import finished_game
from tests.people.devices import IPHONE, code_of, did
from tests.support.guest import Guest, seat_guests, step


def test_a_hand_follows_its_player_to_a_laptop_and_then_to_a_new_phone(server, new_phone):
    guests = seat_guests(server, 2, game="two-hand")
    while not guests[0].view["trick"]:
        step(guests, min)
    me = guests[guests[0].view["turn"]]
    hand, name = me.view["hand"], me.table["seats"][me.view["seat"]]["name"]
    phone, laptop = new_phone(size=SMALL, user_agent=IPHONE), new_phone(size=DESKTOP, touch=False)
    asked = []
    laptop.page.on("request", lambda request: asked.append(request.url))
    phone.become(me).shows(hand)
    at_table, phone.page = phone.page, phone.new_tab()

    phone.open("/").tap(phone.page.get_by_role("link", name="My devices"))
    phone.tap("Link another device")
    expect(phone.page.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
    expect(phone.part("code")).to_be_in_viewport(ratio=1)
    groups = phone.part("code").inner_text().lower().split()
    laptop.open("/").page.get_by_label("Have a code?").fill(" ".join(groups))
    laptop.tap("Join")
    laptop.sees(f"Are you {name}?")
    assert laptop.context.request.get("/api/tables").json() == [], "it has only asked"
    laptop.tap("Yes, link this device")
    laptop.tap(laptop.page.get_by_role("link", name="Go to my games"))
    laptop.tap(laptop.page.locator(f"a[href$='/t/{me.code}']").first)
    laptop.shows(hand)
    phone.sees("Chrome on Linux is now you")
    assert not [url for url in asked if re.search(".?".join(groups), url, re.IGNORECASE)]

    phone.open("/me/recovery").tap("Make my link")
    with phone.page.expect_download() as saved:
        phone.tap("Save")
    [paper] = re.findall(r"http\S+", saved.value.path().read_text(encoding="utf-8"))

    new = new_phone().open(paper)
    new.tap("Yes, link this device")
    new.tap(new.page.get_by_role("link", name="My devices"))
    new.tap("Sign out Safari on iPhone")
    new.tap(new.page.get_by_role("dialog").get_by_role("button", name="Sign out", exact=True))
    expect(new.part("device")).to_have_count(2)
    phone.page = at_table
    phone.shows([])
    new.open(f"/t/{me.code}").shows(hand)
    new.answer(new.asked())
    other = next(guest for guest in guests if guest is not me)
    other.until(lambda table: table["view"]["seq"] > me.view["seq"])


def test_a_recovery_link_is_offered_once_and_a_person_leaves_with_their_data(server, phone):
    ann = finished_game(server)
    ann.do("start")
    ann.until(lambda table: table["game_number"] == 2).play_out()
    phone.context.add_cookies([{"name": k, "value": v, "url": phone.site} for k, v in ann.http.cookies.items()])
    with phone.page.expect_response("**/api/me"):
        phone.open("/").part("recovery-offer").scroll_into_view_if_needed()
    phone.open("/").sees("Daily Deal")
    expect(phone.part("recovery-offer")).to_have_count(0)

    phone.open("/me").tap("Forget me")
    with phone.page.expect_download() as saved:
        phone.tap("Download my data first")
    assert len(json.loads(saved.value.path().read_bytes())["games"]) == 2
    phone.page.get_by_label("cannot be undone").check()
    phone.tap(phone.page.get_by_role("dialog").get_by_role("button", name="Forget me"))
    phone.sees("Euchre with the people you know")
    assert ann.http.get("/api/tables").json() == []


def test_a_code_opened_the_wrong_way_around_says_so_and_reaches_no_query_however_it_is_typed(server, phone):
    [ann] = club_of(server, 1, name="Sundays")
    code_of(ann, "recovery")
    phone.context.add_cookies([{"name": k, "value": v, "url": phone.site} for k, v in ann.http.cookies.items()])
    link, asked = did(Guest(server), "/link"), []
    phone.page.on("request", lambda request: asked.append(request.url))
    for typed in (
        link["code"].lower().replace("-", "–"),
        link["code"].translate({each: each + 0xFEE0 for each in range(0x21, 0x7F)}),
        f"Here it is: {link['url'].replace('#', '%23')} Sent from my phone",
        link["url"].replace("#", " "),
    ):
        phone.open("/").page.get_by_label("Have a code?").fill(typed)
        phone.tap("Join")
        phone.sees("this is their only device")
    assert not [url for url in asked if "?" in url]
    phone.tap(phone.page.get_by_role("link", name="Make the code here"))
    phone.tap("Forget me")
    phone.sees(re.compile("Sundays.? will be deleted"))
