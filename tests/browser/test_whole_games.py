import re

import pytest
from playwright.sync_api import expect

from engine.games import GAMES
from tests.browser.phone import NO_STORAGE, SMALL
from tests.support.server import wait_until


def test_an_invited_guest_two_on_one_device_and_a_bot_play_a_whole_game(server, new_phone):
    tablet, guest = new_phone(), new_phone(script=NO_STORAGE)
    tablet.open(f"/t/{server.new_table(options={'target': 5})}").sit("Ann", 0)
    tablet.tap("Add a player on this device")
    tablet.page.get_by_label("Their name").fill("Bo")
    tablet.tap("Add")
    guest.open(tablet.page.get_by_label("Invite link", exact=True).input_value()).sit("<i>Zoë</i>", 2)
    tablet.sees("<i>Zoë</i>")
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
        expect(phone.part("scored-hand")).to_have_count(view["hand_number"])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_hand_of_each_game_is_played_on_a_small_phone(server, new_phone, game):
    size = max(game.seats)
    options = {"hands": 1} | ({"seats": size} if len(game.seats) > 1 else {})
    phone = new_phone(size=SMALL).open(f"/t/{server.new_table(game=game.key, options=options)}").sit("Ann", 0)
    phone.tap(phone.button(re.compile("^Start")))
    while (asked := phone.asked()) != "end":
        assert phone.part("plate").count() == max(size, 2)
        phone.answer(asked)
    assert phone.table["view"]["last_hand"]["trump"]
    shown = [int(score.replace("−", "-")) for score in phone.part("score").all_inner_texts()]
    view, sides = phone.table["view"], phone.table["sides"]
    if len(sides) == 2:
        assert shown == [view["scores"][side[0]] for side in sides]
    else:
        names = phone.page.locator("dt:has(+ [data-part=score])").all_inner_texts()
        scored = zip((seat["label"] for seat in phone.table["seats"]), view["scores"], strict=True)
        assert dict(zip(names, shown, strict=True)) == dict(scored)
        assert not view["winners"] or shown[0] == view["scores"][view["winners"][0]]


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
        expect(phone.page.locator("[data-part=bids] button:focus, [data-playable]:focus")).to_be_visible()
        keys.press("Enter")
    expect(focused).to_contain_text("win")
    tab_to(phone.button("Rematch"))
    assert len({sent["action"] for sent in phone.sent if sent.get("action", "").startswith("play")}) == 5
