import re

import pytest
from playwright.sync_api import expect

from engine.games import GAMES
from tests.browser.phone import NO_STORAGE, SMALL
from tests.browser.staging import begin, eager, gather, hand_to, play_to
from tests.support.guest import step
from tests.support.server import wait_until


def test_an_invited_guest_two_on_one_device_and_a_bot_play_a_whole_game(server, new_phone):
    tablet, guest = new_phone(), new_phone(script=NO_STORAGE)
    tablet.open(f"/t/{server.new_table(options={'target': 5})}").sit("Ann", 0)
    tablet.tap("Add a player on this device")
    tablet.page.get_by_label("Another player on this device").fill("Bo")
    tablet.tap("Add")
    guest.open(tablet.page.get_by_label("Invite link", exact=True).input_value()).sit("<i>Zoë</i>", 2)
    tablet.sees("Partner: <i>Zoë</i>")
    guest.tap("Start with 1 bot")

    def next_move():
        asked = {phone: phone.asked(wait=False) for phone in (tablet, guest)}
        return set(asked.values()) == {"end"} or [each for each in asked.items() if each[1] not in (None, "end")]

    seen = set()
    while (moves := wait_until(next_move, "someone's turn")) is not True:
        for phone, asked in moves:
            assert asked != "cover" or not phone.cards()
            seen.add((phone, asked))
            phone.answer(asked)

    assert (tablet, "cover") in seen and (guest, "cover") not in seen
    view, seats = guest.table["view"], guest.table["seats"]
    assert max(view["scores"]) >= 5
    for phone in tablet, guest:
        phone.sees(" and ".join(seats[seat]["name"] for seat in view["winners"]) + " win!")
        expect(phone.page.locator(".score-sheet tbody tr")).to_have_count(view["hand_number"])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_hand_of_each_game_is_played_on_a_small_phone(server, new_phone, game):
    size = max(game.seats)
    options = {"hands": 1} | ({"seats": size} if len(game.seats) > 1 else {})
    phone = new_phone(size=SMALL).open(f"/t/{server.new_table(game=game.key, options=options)}").sit("Ann", 0)
    phone.tap(phone.button(re.compile("^Start")))
    while (asked := phone.asked()) != "end":
        assert phone.page.locator(".seat").count() == max(size, 2)
        phone.answer(asked)
    assert phone.table["view"]["last_hand"]["trump"]
    shown = [int(score.replace("−", "-")) for score in phone.page.locator(".score-final dd").all_inner_texts()]
    assert shown == [phone.table["view"]["scores"][side[0]] for side in phone.table["sides"]]


def test_a_hand_is_played_by_keyboard_alone(server, new_phone):
    code = server.new_table(game="three-hand", options={"hands": 1})  # where nobody can be made to sit out
    phone = new_phone(touch=False).open(f"/t/{code}")
    keys, focused = phone.page.keyboard, phone.page.locator(":focus")

    def tab_to(target):
        target.wait_for()
        for _ in range(30):
            keys.press("Tab")
            if target.and_(focused).count():
                return
        raise AssertionError(f"Tab never reaches {target}")

    tab_to(phone.page.get_by_label("Your name"))
    keys.type("Ann\n")
    tab_to(phone.button("Start with 2 bots"))
    keys.press("Enter")
    while phone.asked() != "end":
        expect(phone.page.locator(".table-bids button:focus, .playable:focus")).to_be_visible()
        keys.press("Enter")
    expect(focused).to_contain_text("win")
    tab_to(phone.button("Rematch"))
    assert len({sent["action"] for sent in phone.sent if sent.get("action", "").startswith("play")}) == 5


def test_the_secret_partner_is_named_only_when_the_called_card_falls(server, phone):
    guests = begin(gather(server, game="call-queen", options={"hands": 32}, pace="fast"))
    holder = play_to(guests, lambda view: f"play {view['called']}" in view["legal"] and len(view["hand"]) > 1)
    maker = guests[holder.view["maker"]]
    hand_to(phone, maker)
    phone.sees("Partner: whoever has the")
    expect(phone.page.locator(".seat", has_text="Partner")).to_have_count(0)
    phone.page.evaluate("""new MutationObserver(() => {
      window.ceremony ??= document.querySelector(".felt-ceremony")?.textContent;
    }).observe(document, { subtree: true, childList: true })""")
    step(guests, lambda _: f"play {holder.view['called']}")
    name = holder.table["seats"][holder.view["seat"]]["name"]
    expect(phone.page.locator(".seat", has_text="Partner")).to_contain_text(name)
    assert phone.page.evaluate("ceremony").startswith(f"{name} is the partner of")


def test_solitaire_shows_the_cards_that_the_pack_skipped(server, phone):
    (guest,) = begin(gather(server, game="solitaire", options={"hands": 32}, pace="fast"))
    while not (guest.view["taken"] and (skipped := guest.view["taken"][-1].get("skipped"))):
        guest.act(eager(guest.view["legal"]))
    hand_to(phone, guest).sees(f"{guest.view['stock']} card")
    phone.tap("Last trick")
    expect(phone.page.get_by_text(re.compile(f"^Skipped:( [^,]+? of \\w+,?){{{len(skipped)}}}\\.$"))).to_be_visible()
