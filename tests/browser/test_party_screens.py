"""Every screen of a party, and the board and the printout at the smallest and largest sizes."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.loading import needed_bytes
from tests.browser.party_screens import TOURS
from tests.browser.partying import box, new_party
from tests.browser.staging import LONG_NAMES
from tests.browser.test_every_screen import SCRIPT, USABILITY, faults_of

TV = (1920, 1080)
# What a board draws outside the screen, or outside the box that it stands in, and its smallest name in pixels.
# Only the longest names may lose their ends, and only in the seating.
MEASURE = """() => {
  const board = document.querySelector("[data-part=board]");
  const within = (inner, outer) => {
    const [a, b] = [inner, outer].map(each => each.getBoundingClientRect());
    return a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  };
  const names = [...board.querySelectorAll("bdi")];
  return {
    scrolls: document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth,
    spilt: [...board.querySelectorAll("bdi, li, dd, figure")]
      .filter(each => !within(each, board) || !within(each, each.parentElement.closest("li, [data-surface], main")))
      .map(each => each.textContent),
    cut: names
      .filter(name => name.scrollWidth > name.clientWidth + 1 || name.scrollHeight > name.clientHeight * 1.25)
      .filter(name => name.clientWidth && !(name.textContent.length > 20 && name.closest("[data-part=seating]")))
      .map(name => name.textContent),
    names: names.map(name => name.textContent),
    smallest: Math.min(...names.map(name => parseFloat(getComputedStyle(name).fontSize))),
  };
}"""


def crowd(count):
    return [*LONG_NAMES, *(f"Margaret {number}" for number in range(200))][:count]


def assert_readable(board):
    assert board.page.evaluate("usability.misplaced()") == []
    found = board.page.evaluate(MEASURE)
    assert set(found.pop("names")) <= set(crowd(200))
    # A thirty-fifth of the screen's height: 2 cm on a 55-inch TV.
    assert found.pop("smallest") >= TV[1] / 35
    assert found == {"scrolls": False, "spilt": [], "cut": []}


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_suits_axe_keys_double_taps_large_text_and_translation(server, new_phone, tour):
    screens = tour(server, partial(new_phone, script=SCRIPT))
    assert [f"{name}: {fault}" for name, phone in screens for fault in faults_of(phone)] == []


@pytest.mark.parametrize("count", [4, 8, 27, 200])
def test_the_board_is_readable_across_a_room_and_pages_through_everyone(server, new_phone, count):
    host = new_party(server, crowd(count), cards="real", rounds=1, minutes=20)
    board = new_phone(size=TV, touch=False, script=USABILITY)
    board.page.clock.install()
    board.open(f"/p/{host.code}/board").sees(f"{count} players so far")
    left, _, right, _ = box(board.page.get_by_role("img", name="QR code"))
    assert right - left > TV[1] * 0.4
    assert_readable(board)

    host.do("start_round", round=1)
    board.sees("Round 1 of 1")
    host.do("score", round=1, table=1, points=[16, 12])
    expect(board.part("ranking")).to_contain_text("16")
    seen, tables = set(), board.part("seating").locator("li > b")
    # Twice round, since the clock also runs by itself.
    for _ in range(9):
        if not seen.issuperset(shown := tables.all_text_contents()):
            seen.update(shown)
            assert_readable(board)
        board.page.clock.fast_forward(8000)
        board.page.evaluate("usability.settled()")
    assert seen == {f"Table {number + 1}" for number in range(count // 4)}

    host.score_the_rest()
    board.sees("Round 1 is done")
    assert_readable(board)
    host.do("finish")
    expect(board.part("podium").locator("[data-rank='1']")).to_contain_text("16 points")
    assert_readable(board)


def test_paper_has_the_seating_and_a_whole_slip_for_each_table_in_black_on_white(server, new_phone):
    host = new_party(server, ["<b>Al</b> &amp; Co", *crowd(29)], cards="real")
    host.do("start_round", round=1)
    laptop = new_phone(size=(710, 950), touch=False, script=USABILITY)
    page = laptop.open(f"/p/{host.code}/print").page
    expect(laptop.part("slip")).to_have_count(7)
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    assert page.evaluate("getComputedStyle(document.documentElement).backgroundImage") == "none"
    assert page.evaluate("usability.misplaced()") == []
    for number, (north, east, south, west) in host.seats().items():
        expected = [f"{north} and {south}", f"{east} and {west}"]
        seating = laptop.part("sheet").first.locator("tbody tr").nth(number - 1)
        assert seating.locator("td").all_text_contents() == expected
        assert laptop.part("slip").nth(number - 1).locator("tbody th").all_text_contents() == expected
        expect(laptop.part("slip").nth(number - 1)).to_contain_text(f"{north} deals first")
    laptop.sees("The first name at each table deals first.")
    expect(page.get_by_label("Seating by name").last.locator("li")).to_have_count(30)
    # The seating, the names, and seven slips at four to a page.
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 4


def test_an_invite_is_usable_within_100_kb(server, phone):
    phone.open(f"/p/{new_party(server).code}").sees("Join the party")
    phone.page.wait_for_load_state("networkidle")
    assert 20_000 < sum(needed_bytes(phone).values()) <= 100_000
