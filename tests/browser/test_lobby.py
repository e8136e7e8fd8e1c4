import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import DESKTOP, NO_STORAGE, SIDEWAYS, SMALL
from tests.browser.seating import chair, lock, row, sheet
from tests.browser.staging import LONG_NAMES, begin, gather, play_to_the_end

# What a phone on a home network has, over plain HTTP.
INSECURE = """
for (const name of ["clipboard", "share", "wakeLock"]) delete Navigator.prototype[name];
delete Crypto.prototype.randomUUID;
"""
CROWDING = """() => {
  const boxes = [...document.querySelectorAll("[data-part=lobby] :is(button, a, input, h1, h2)")]
    .map(part => [part.ariaLabel ?? part.textContent, part.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return boxes.flatMap(([name, box], place) => [
    ...(box.left < 0 || box.right > innerWidth ? [`${name} is off the side`] : []),
    ...boxes.slice(place + 1).filter(([, other]) => meet(box, other)).map(([other]) => `${name} meets ${other}`),
  ]);
}"""
LINES_IN_NAMES = """all => all.map(name => {
  const range = new Range();
  range.selectNodeContents(name);
  return range.getClientRects().length;
})"""


def test_an_invite_is_one_name_and_one_tap_and_next_time_only_the_tap(server, new_phone):
    ann, _ = gather(server, count=2)
    phone = new_phone(size=SMALL).open(f"/t/{ann.code}")
    phone.sees("Ann and Bo are at the table.")
    expect(chair(phone, 2)).to_contain_text("with Ann")
    expect(phone.button("Sit down")).to_be_in_viewport(ratio=1)
    assert phone.axe_faults() == []
    phone.page.get_by_label("Your name").fill(" Cy ")
    phone.tap("Choose a face")
    sheet(phone).get_by_role("radio").nth(3).check()
    phone.tap("Done")
    phone.tap("Sit down")
    face = ann.until(lambda table: table["seats"][2]).table["seats"][2]["face"]
    expect(chair(phone, 2).locator("img")).to_be_visible()
    expect(chair(phone, 0)).to_contain_text("Your partner")
    assert phone.axe_faults() == []

    (di,) = gather(server, names=["Di"], count=1)
    phone.open(f"/t/{di.code}").tap("Sit down")
    seat = di.until(lambda table: table["seats"][1]).table["seats"][1]
    assert face and (seat["name"], seat["face"]) == ("Cy", face)

    phone.page.request.post("/api/me", data={"face": "initial"})
    phone.open(f"/t/{ann.code}")
    ann.until(lambda table: table["seats"][2]["face"] == "initial")


@pytest.mark.parametrize(("game", "seats"), [("euchre", 4), ("deer-park", 5), ("deer-park", 6)])
def test_the_lobby_fits_with_long_names_at_any_size_and_with_large_text(server, phone, game, seats):
    options = {"seats": seats} if game != "euchre" else {}
    guests = gather(server, LONG_NAMES, count=seats - 1, game=game, options=options)
    phone.open(f"/t/{guests[0].code}")
    names = phone.part("lobby").locator("[data-seat] b")
    for seated in False, True:
        expect(phone.button(re.compile("^Start the" if seated else "^Sit down"))).to_be_visible()
        phone.page.wait_for_function("() => [...document.fonts].some(font => font.status === 'loaded')")
        phone.page.evaluate("document.fonts.ready.then(() => {})")
        for size in SMALL, SIDEWAYS, DESKTOP:
            phone.resize(size)
            assert phone.page.evaluate(CROWDING) == []
            assert names.evaluate_all(LINES_IN_NAMES) == [1] * seats
            expect(phone.button(re.compile("^Start|^Sit down"))).to_be_in_viewport(ratio=1)
        assert len(set(names.all_inner_texts())) == seats
        if not seated:
            phone.sit("Bartholomew", seats - 1)
    phone.context.new_cdp_session(phone.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    phone.resize(SMALL)
    phone.page.wait_for_function("() => getComputedStyle(document.body).fontSize === '32px'")
    assert phone.page.evaluate(CROWDING) == []


def test_anyone_seated_moves_people_sets_a_bot_and_frees_a_seat(server, phone):
    ann, bo = gather(server, count=2)
    phone.become(bo).tap(chair(phone, 1))
    expect(row(phone, "Move to seat 3")).to_contain_text("Bo and Ann will be partners")
    assert phone.axe_faults() == []
    phone.tap(row(phone, "Move to seat 3"))
    expect(chair(phone, 0)).to_contain_text("Your partner")
    phone.tap(chair(phone, 3))
    phone.tap("Sharp")
    expect(chair(phone, 3)).to_contain_text("Sharp bot")
    phone.tap(chair(phone, 0))
    phone.tap("Free Ann’s seat")
    ann.until(lambda table: table["seats"][2] and not table["mine"])
    ann.until(lambda _: ann.talk and ann.talk[-1]["text"] == "Bo freed Ann's seat.")


def test_someone_who_picks_a_seat_before_typing_a_name_still_gets_it(server, phone):
    phone.open(f"/t/{server.new_table()}").tap(chair(phone, 2))
    phone.sees("Type your name first")
    phone.page.keyboard.type("Ann\n")
    expect(chair(phone, 2)).to_contain_text("You")


def test_someone_who_shared_this_device_before_is_added_with_one_tap_and_their_own_face(server, phone):
    phone.open(f"/t/{server.new_table()}").sit("Ann", 0).tap("Add a player on this device")
    phone.page.get_by_label("Their name").fill("Bo")
    phone.tap("Choose a face")
    sheet(phone).get_by_role("radio").nth(2).check()
    face = phone.button("Choose a face").locator("[data-face]").get_attribute("data-face")
    phone.tap("Add")
    expect(chair(phone, 1)).to_contain_text("Bo")
    phone.open(f"/t/{server.new_table()}").sit("Ann", 0).tap("Add a player on this device")
    phone.tap("Add Bo")
    expect(chair(phone, 1)).to_contain_text("This device")
    assert face
    assert [(seat["companion"], seat["face"]) for seat in phone.table["seats"][:2]] == [(False, None), (True, face)]


def test_someone_who_lost_their_cookie_gets_their_own_seat_and_a_namesake_gets_another(server, new_phone):
    (ann,) = gather(server, count=1)
    phone = new_phone().open(f"/t/{ann.code}")
    ann.hang_up()
    expect(chair(phone, 0)).to_contain_text("Away")
    phone.sees("Nobody else is here just now.")
    phone.page.get_by_label("Your name").fill("ann ")
    phone.tap("Sit down")
    phone.tap("Yes, that’s my seat")
    expect(chair(phone, 0)).to_contain_text("You")
    assert [bool(seat) for seat in phone.table["seats"]] == [True, False, False, False]

    other = new_phone().open(f"/t/{ann.code}")
    other.page.get_by_label("Your name").fill("Ann")
    other.tap(chair(other, 3))
    other.tap("No, I’m another Ann")
    expect(chair(phone, 3)).to_contain_text("Ann (2)")


def test_two_people_with_game_and_rules_open_keep_each_others_changes(server, new_phone):
    guests = gather(server, count=2)
    ann, bo = (new_phone().become(guest) for guest in guests)
    for phone in ann, bo:
        expect(row(phone, "Game and rules")).to_contain_text("Hints off")
        phone.tap(row(phone, "Game and rules"))
    ann.page.get_by_label("Play to").select_option(label="15 points")
    ann.page.get_by_role("checkbox", name="Hints").check()
    bo.page.get_by_role("radio", name="Fast").check()
    bo.page.get_by_label("Number of hands").select_option(label="8 hands")
    for phone in ann, bo:
        phone.tap("Save")
        expect(sheet(phone)).to_have_count(0)
    settings = guests[0].until(lambda table: table["settings"]["pace"] == "fast").table["settings"]
    assert (settings["options"]["target"], settings["options"]["hands"], settings["hints"]) == (15, 8, True)


def test_the_link_is_copied_and_the_game_begins_with_no_clipboard_wake_lock_or_storage(server, new_phone):
    phone = new_phone(script=INSECURE + NO_STORAGE).open(f"/t/{server.new_table()}").sit("Ann", 0)
    phone.tap("Copy link")
    phone.sees("Copied")
    link = phone.page.get_by_label("Invite link", exact=True).input_value()
    phone.tap("Table talk")
    phone.page.get_by_label("Message").press("ControlOrMeta+v")
    expect(phone.page.get_by_label("Message")).to_have_value(link)
    phone.tap("Close")
    phone.tap("QR code")
    phone.page.wait_for_function("() => document.querySelector('img[alt*=QR]').naturalWidth > 0")
    phone.tap("Start with 3 bots")
    assert phone.asked() in ("bid", "card", "summary")


def test_after_a_game_partners_can_swap_and_the_lobby_still_leads_to_earlier_games(server, phone):
    guests = begin(gather(server, options={"hands": 1}))
    play_to_the_end(guests)
    phone.become(guests[0]).tap("Swap partners")
    guests = [guest.until(lambda table: table["game_number"] == 2) for guest in guests]
    assert guests[0].table["seats"][2]["name"] != "Cy"
    phone.tap("Menu")
    earlier = phone.page.get_by_role("link", name="Earlier games").last
    expect(earlier).to_have_attribute("href", f"/t/{guests[0].code}/games")
    phone.tap("Close")
    play_to_the_end(sorted(guests, key=lambda guest: guest.view["seat"]))
    phone.tap("Back to the lobby")
    expect(phone.button("Start the game")).to_be_visible()
    expect(earlier).to_contain_text(re.compile(r"Ann won \d of 2"))
    expect(earlier).to_have_attribute("href", f"/t/{guests[0].code}/games")


def test_a_rematch_with_someone_away_asks_whether_to_wait_or_have_a_bot(server, phone):
    ann, bo, *_ = guests = begin(gather(server, options={"hands": 1}))
    play_to_the_end(guests)
    lock(bo, ann)
    phone.become(ann).tap("Rematch")
    phone.sees("Bo is away.")
    phone.tap("Not yet")
    assert not [sent for sent in phone.sent if sent["type"] == "start"]
    phone.tap("Rematch")
    phone.tap("Start with a bot for Bo")
    assert ann.until(lambda table: table["game_number"] == 2).table["seats"][1]["stand_in"]
    bo.open(bo.code).until(lambda table: not table["seats"][1]["stand_in"])


def test_how_to_play_begins_with_this_tables_rules_and_follows_a_change(server, phone):
    (ann,) = gather(server, count=1, options={"joker": True})
    phone.open(f"/t/{ann.code}").tap(row(phone, "How to play"))
    first = sheet(phone).locator("section").first
    expect(first).to_contain_text(re.compile("^At this table.*The joker is the top trump"))
    ann.do("settings", change_options={"joker": False, "target": 15})
    expect(first).to_contain_text(re.compile("^At this table.*15"))
    expect(first).not_to_contain_text("joker")
