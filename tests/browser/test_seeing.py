import base64

import pytest
from playwright.sync_api import expect

from tests.browser.phone import DESKTOP, PHONE, SIDEWAYS, SMALL
from tests.browser.staging import LONG_NAMES, begin, discarding, eager, gather, hand_to, play_to, play_to_the_end
from tests.support.guest import Guest, cautious

LAYOUT_FAULTS = """() => {
  const visible = element => element.checkVisibility({ visibilityProperty: true });
  const all = selector => [...document.querySelectorAll(selector)].filter(visible);
  const box = element => element.getBoundingClientRect();
  const named = element => (element.textContent || element.ariaLabel).slice(0, 40);
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.push("scrolls sideways");
  const excess = page.scrollHeight - innerHeight;
  if (all(".felt").length && excess > 0) faults.push(`${excess} px too tall`);
  for (const target of all("button, a, label.button"))
    if (Math.min(box(target).width, box(target).height) < 43.9) faults.push(`too small to tap: ${named(target)}`);
  for (const rank of all(".hand .card"))
    if (box(rank).width * 0.51 < 24) faults.push(`rank too small: ${named(rank)}`);
  const parts = all(
    ".seat-plate, .trick-card, .felt-upcard.up .card, .hand-card, .table-prompt, main .button:not(.lobby-start)");
  for (const [index, one] of parts.entries())
    for (const other of parts.slice(index + 1)) {
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${named(one)} overlaps ${named(other)}`);
    }
  return faults;
}"""

# The lightest and darkest grey in a picture, from 0 to 255.
EXTREMES = """async picture => {
  const image = new Image();
  image.src = "data:image/png;base64," + picture;
  await image.decode();
  const paper = new OffscreenCanvas(image.width, image.height).getContext("2d");
  paper.drawImage(image, 0, 0);
  const { data } = paper.getImageData(0, 0, image.width, image.height);
  const grey = at => (data[4 * at] + data[4 * at + 1] + data[4 * at + 2]) / 3;
  const greys = Array.from({ length: data.length / 4 }, (_, at) => grey(at));
  return [Math.min(...greys), Math.max(...greys)];
}"""


def faults_at_every_size(phone):
    faults = {}
    for size in SMALL, SIDEWAYS, DESKTOP, PHONE:
        phone.resize(size)
        faults[size] = phone.page.evaluate(LAYOUT_FAULTS)
    return {size: found for size, found in faults.items() if found}


def assert_sound(phone):
    assert not faults_at_every_size(phone)
    assert not phone.axe_faults()


def test_the_lobby_and_its_sheets_fit_and_pass_axe(server, phone):
    guests = gather(server, LONG_NAMES, count=2)
    phone.open(f"/t/{guests[0].code}").sees("Copy")
    assert_sound(phone)
    phone.become(guests[0]).sees("Copy")
    assert_sound(phone)
    for opener, mark in ("Add a player on this device", "A bot"), ("Game and rules", "Save"), ("How to play", "bower"):
        phone.tap(opener)
        phone.sees(mark)
        assert not phone.axe_faults(), opener
        phone.tap("Close")


def test_each_stage_of_a_game_fits_with_long_names_and_passes_axe(server, phone):
    guests = begin(gather(server, LONG_NAMES, hints=True, options={"hands": 3}))
    for reached, choose in [
        (lambda view: len(view["history"]) == 2, cautious),
        (lambda view: len(view["history"]) == 6, cautious),
        (discarding, eager),
        (lambda view: view["taken"] and len(view["trick"]) == 3, eager),
    ]:
        hand_to(phone, play_to(guests, reached, choose))
        assert_sound(phone)
    for item, mark in ("Players and seats", "Step out"), ("Move to another device", "QR code"), ("Score sheet", "Us"):
        phone.menu(item)
        expect(phone.page.get_by_role("dialog")).to_contain_text(mark)
        assert not phone.axe_faults(), item
        phone.tap("Close")
    for opener, mark in ("Menu", "Four-colour deck"), ("Table talk", "Good game"), ("Last trick", "led"):
        phone.tap(opener)
        expect(phone.page.get_by_role("dialog")).to_contain_text(mark)
        assert not phone.axe_faults(), opener
        phone.tap("Close")

    play_to(guests, lambda view: view["hand_number"] == 3)
    phone.sees("Next hand")
    assert_sound(phone)
    play_to_the_end(guests)
    phone.sees("Games won at this table")
    assert_sound(phone)


def test_the_cover_and_a_watchers_table_fit_and_pass_axe(server, new_phone):
    guest = Guest(server).open(server.new_table())
    for seat, name in enumerate(LONG_NAMES[:4]):
        guest.do("sit", name=name, seat=seat)
    shared = new_phone().become(begin([guest])[0])
    assert shared.asked() == "cover"
    assert_sound(shared)
    watcher = new_phone().open(f"/t/{guest.code}")
    watcher.sees("You are watching")
    assert_sound(watcher)


@pytest.mark.parametrize(("game", "options"), [("call-queen", {}), ("deer-park", {"seats": 6})])
def test_five_and_six_seats_fit_with_long_names(server, phone, game, options):
    guests = begin(gather(server, LONG_NAMES, game=game, options=options | {"hands": 32}))
    hand_to(phone, play_to(guests, lambda view: view["phase"] == "name" and view["turn"] == view["dealer"], cautious))
    assert not faults_at_every_size(phone)
    hand_to(phone, play_to(guests, lambda view: view["taken"] and len(view["trick"]) == len(guests) - 1))
    assert_sound(phone)


def test_at_double_text_size_nothing_overlaps_or_runs_off_the_side(server, phone):
    hand_to(phone, play_to(begin(gather(server)), lambda view: len(view["trick"]) == 3))
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert [fault for fault in phone.page.evaluate(LAYOUT_FAULTS) if "too tall" not in fault] == []


def test_cards_stay_dark_on_white_when_the_browser_darkens_pages(server, phone):
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    guest = begin(gather(server))[0]
    hand_to(phone, guest)
    for card in guest.view["hand"]:
        box = phone.card(card).bounding_box()
        index = {"x": box["x"] + 3, "y": box["y"] + 3, "width": box["width"] * 0.35, "height": box["height"] * 0.65}
        picture = base64.b64encode(phone.page.screenshot(clip=index)).decode()
        darkest, lightest = phone.page.evaluate(EXTREMES, picture)
        assert darkest < 100 and lightest > 240, card
