from playwright.sync_api import expect

from tests.browser.phone import NO_STORAGE
from tests.browser.staging import begin, gather, hand_to, play_to_the_end

# What a phone on a home network has, over plain HTTP.
INSECURE = """
for (const name of ["clipboard", "share", "wakeLock"]) delete Navigator.prototype[name];
delete Crypto.prototype.randomUUID;
"""


def chair(phone, seat):
    return phone.page.locator(f".lobby-seat[data-seat='{seat}']")


def test_any_seated_guest_moves_people_sets_a_bot_frees_a_seat_and_changes_the_game(server, phone):
    ann, bo = gather(server, count=2)
    phone.become(bo).tap(chair(phone, 1))
    phone.tap("Move to seat 3")
    expect(chair(phone, 0)).to_contain_text("Partner: Bo")
    phone.tap(chair(phone, 3))
    phone.tap("Sharp")
    expect(chair(phone, 3)).to_contain_text("Sharp bot")
    phone.tap(chair(phone, 0))
    phone.tap("Free this seat")
    ann.until(lambda table: table["seats"][2] and not table["mine"])

    phone.tap("Game and rules")
    phone.page.get_by_role("radio", name="Fast").check()
    phone.tap("Save")
    phone.sees("Fast pace")


def test_a_guest_who_picks_a_seat_before_typing_a_name_still_gets_it(server, phone):
    phone.open(f"/t/{server.new_table()}").tap(chair(phone, 2))
    phone.sees("Type your name first")
    phone.page.keyboard.type("Ann\n")
    expect(chair(phone, 2)).to_contain_text("You")
    expect(phone.open(f"/t/{server.new_table()}").page.get_by_label("Your name")).to_have_value("Ann")


def test_the_link_is_copied_and_the_game_begins_with_no_clipboard_wake_lock_or_storage(server, new_phone):
    phone = new_phone(script=INSECURE + NO_STORAGE).open(f"/t/{server.new_table()}")
    phone.tap("Copy")
    phone.sees("Copied")
    phone.page.get_by_label("Your name").press("ControlOrMeta+v")
    expect(phone.page.get_by_label("Your name")).to_have_value(
        phone.page.get_by_label("Invite link", exact=True).input_value()
    )
    phone.tap("QR code")
    phone.page.wait_for_function("() => document.querySelector('.table-qr').naturalWidth > 0")
    phone.sit("Ann", 0).tap("Start with 3 bots")
    assert phone.asked() in ("bid", "card", "summary")


def test_chat_is_shown_as_text_and_can_be_muted(server, phone):
    ann, bo, *_ = begin(gather(server))
    hand_to(phone, ann)
    bo.do("say", text="<img src=x> your lead")
    phone.sees("<img src=x> your lead")
    phone.tap("Table talk")
    phone.page.get_by_label("Message").fill("coming")
    phone.tap("Send")
    bo.until(lambda _: bo.talk and bo.talk[-1]["text"] == "coming")
    phone.tap("Mute table talk")
    phone.page.reload()
    phone.tap("Table talk")
    phone.sees("Table talk is muted")
    expect(phone.page.get_by_text("your lead")).to_have_count(0)


def test_after_a_game_partners_can_swap_or_everyone_can_go_back_to_the_lobby(server, phone):
    guests = begin(gather(server, options={"hands": 1}))
    play_to_the_end(guests)
    phone.become(guests[0]).tap("Swap partners")
    expect(phone.page.locator(".seat", has_text="Partner")).not_to_contain_text("Cy")
    guests = [guest.until(lambda table: table["game_number"] == 2) for guest in guests]
    play_to_the_end(sorted(guests, key=lambda guest: guest.view["seat"]))
    phone.tap("Back to the lobby")
    phone.sees("of 2")
    expect(phone.button("Start the game")).to_be_visible()
