"""The lessons, as someone who has never played meets them."""

import re

from playwright.sync_api import expect

from tests.browser.learning import at_step, do, each_step, go_on
from tests.browser.phone import SMALL, TRICK
from tests.browser.staging import gather
from tests.lessons.glossary import unexplained
from tests.support.server import wait_until

# Every state of the page, however brief, with all that a screen reader is told too.
READER = """
addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
  const all = selector => [...document.querySelectorAll(selector)];
  const labels = all("[aria-label]").filter(each => each.getClientRects().length).map(each => each.ariaLabel);
  const screen = [all("dfn").map(word => word.textContent), [document.title, app.innerText, ...labels].join("\\n")];
  (window.screens ??= new Set()).add(JSON.stringify(screen));
}).observe(document.body, { subtree: true, childList: true, characterData: true }));
"""
READ = "(() => { const read = [...screens].map(each => JSON.parse(each)); screens.clear(); return read; })()"
MISPLACED = """() => {
  const june = document.querySelector("[data-part=june]").getBoundingClientRect();
  const parts = "[data-part=felt] [data-card], [data-part=dock] :is([data-card], button), [data-part=contract]";
  const covered = [...document.querySelectorAll(parts)].filter(part => {
    const box = part.getBoundingClientRect();
    return box.left < june.right && june.left < box.right && box.top < june.bottom && june.top < box.bottom;
  });
  const { scrollHeight, scrollWidth } = document.documentElement;
  const scrolls = scrollHeight > innerHeight || scrollWidth > innerWidth;
  return [...covered.map(part => `June covers ${part.outerHTML.slice(0, 80)}`), ...(scrolls ? ["it scrolls"] : [])];
}"""


def hurried(phone, **settings):
    phone.context.request.post("/api/me", data={"settings": {"pace": "instant", **settings}})
    return phone


def kept_step(phone, lesson):
    return phone.context.request.get("/api/lessons").json()[lesson - 1]["step"]


def test_a_newcomer_on_the_smallest_phone_meets_no_word_unexplained_and_ends_in_a_real_game(new_phone):
    phone = hurried(new_phone(size=SMALL, script=READER))
    page, known, faults = phone.page, set(), []

    def read(where):
        for explained, text in page.evaluate(READ):
            known.update(explained)
            faults.extend(f"{where}: “{word}” in {text!r}" for word in unexplained(text, known))

    phone.open("/").tap(page.get_by_role("link", name="Learn to play"))
    phone.sees("Start lesson 1")
    read("the list")
    phone.tap(page.get_by_role("link", name="Start lesson 1"))
    for number, place, step in each_step(phone, range(1, 9)):
        if step.offers_help:
            phone.tap("Trump order")
            phone.shows(["JC", "JS", "AC", "KC", "QC", "TC", "9C"], within="[data-part=trump-order]")
        faults += [f"{number}.{place}: {fault}" for fault in page.evaluate(MISPLACED)]
        if (number, place) in ((1, 4), (2, 5)):
            phone.tap("Last trick")
            phone.tap("Close")
        read(f"{number}.{place}")
    assert faults == []
    assert "euchred" in known

    page.wait_for_url(re.compile("/t/"))
    phone.sees("June")
    [table] = phone.context.request.get("/api/tables").json()
    assert table["kind"]["key"] == "ordinary"


def test_a_wrong_tap_gets_a_reason_and_the_place_is_kept_through_a_reload_a_dead_line_and_a_new_tab(phone):
    page = hurried(phone).page
    page.clock.install()
    phone.context.request.post("/api/lessons/1", data={"step": 4})
    step = at_step(phone.open("/learn/1"), 1, 4)
    phone.tap(phone.card("KS"))
    expect(phone.part("june")).to_contain_text("You have a heart, so you must follow suit")
    page.clock.fast_forward(10_000)
    at_step(phone, 1, 4)
    do(phone, "play 9H")
    expect(phone.part("june")).to_contain_text("it’s the lowest one")
    assert "9H" in phone.cards()
    go_on(phone, step)
    at_step(phone, 1, 5)
    page.reload()
    step = at_step(phone, 1, 5)
    phone.shows(["KH", "TH", "QH", "AH"], TRICK)

    phone.excused.append("Failed to load")
    page.route("**/api/lessons/1", lambda route: route.abort(), times=1)
    go_on(phone, step)
    at_step(phone, 1, 6)
    wait_until(lambda: page.wait_for_timeout(1) or kept_step(phone, 1) == 6, "the place to be kept")
    phone.page = phone.new_tab()
    phone.open("/learn").tap(phone.page.get_by_role("link", name="Continue lesson 1"))
    at_step(phone, 1, 6)


def test_a_last_card_waits_to_be_played_whatever_the_setting_since_june_is_talking(phone):
    hurried(phone, lastCard=True).page.clock.install()
    go_on(phone, at_step(phone.open("/learn/8"), 8, 0))
    at_step(phone, 8, 1)
    phone.page.clock.run_for(3000)
    assert phone.page.locator("main").get_attribute("data-step") == "8.1"
    phone.shows(["AH"])


def test_an_invited_guest_keeps_their_seat_in_a_lesson_and_is_called_back_for_their_turn(server, new_phone):
    [ann], phone = gather(server, count=1, game="two-hand"), new_phone(size=SMALL)
    page = phone.open(f"/t/{ann.code}").sit("Bo", 1).page
    offer = page.get_by_role("link", name="Never played?")
    expect(offer).to_be_in_viewport(ratio=1)
    phone.tap(offer)
    phone.tap(page.get_by_role("link", name="Start lesson 1"))
    at_step(phone, 1, 0)
    back = phone.part("back-to-table")
    expect(back).to_contain_text("Your seat is saved")

    ann.do("start")
    if ann.until(lambda table: table["view"]).view["turn"] == 0:
        expect(back).to_contain_text("The game is on!")
        ann.act("pass")
    expect(back).to_contain_text("It’s your turn!")
    assert phone.table["seats"][1]["away_for"] is None
    assert page.evaluate(MISPLACED) == []
    ann.do("abandon")
    expect(back).to_contain_text("You are needed!")
    phone.tap(back)
    page.wait_for_url(f"**/t/{ann.code}")
    assert phone.asked() == "bid"
