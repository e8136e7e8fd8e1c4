"""A page that is open while the server is upgraded."""

from playwright.sync_api import expect

from tests.browser.seating import sheet
from tests.browser.staging import begin, following, gather, hand_to, play_to

# What an upgrade looks like from inside the page: its version is not the one that the table names.
OUTDATED = """addEventListener("readystatechange", () => {
  if (WHEN) document.body.dataset.version = "older";
}, true)"""
# The page looks for a quiet moment every second. Here its seconds are 30 ms long.
OUTDATED += """;
let ahead = 0;
const [every, now] = [setInterval, Date.now];
Date.now = () => now() + ahead;
window.setInterval = (work, ms) => ms === 1000 ? every(() => ((ahead += ms), work()), 30) : every(work, ms);
window.seconds = count => new Promise(done => every(() => --count || done(), 30));
"""
FIRST_TIME = OUTDATED.replace("WHEN", "performance.getEntriesByType('navigation')[0].type !== 'reload'")
ALWAYS = OUTDATED.replace("WHEN", "true")


def loads_of(phone):
    loads = []
    phone.page.on("domcontentloaded", loads.append)
    return loads


def sit_still(phone):
    phone.page.evaluate("seconds(15)")


def test_an_outdated_page_reloads_once_but_not_on_its_turn_nor_under_a_sheet(server, new_phone):
    mover = play_to(begin(gather(server)), following)
    phone = new_phone(script=ALWAYS)
    loads = loads_of(phone)
    sit_still(hand_to(phone, mover))
    phone.tap("Table talk")
    phone.sees("Nothing to read yet.")
    mover.act(mover.view["legal"][0])
    phone.shows(mover.view["hand"])
    sit_still(phone)
    assert len(loads) == 1

    with phone.page.expect_event("domcontentloaded"):
        phone.tap("Close")
    phone.shows(mover.view["hand"])
    sit_still(phone)
    assert len(loads) == 2


def test_a_name_being_typed_holds_the_reload_back(server, new_phone):
    phone = new_phone(script=FIRST_TIME)
    loads = loads_of(phone)
    phone.page.request.post("/api/me", data={"name": "Gra"})
    phone.open(f"/t/{server.new_table()}").page.get_by_label("Your name").fill("Gran")
    phone.page.get_by_label("Your name").blur()
    sit_still(phone)
    assert len(loads) == 1
    with phone.page.expect_event("domcontentloaded"):
        phone.tap("Sit down")
    expect(phone.button("Start with 3 bots")).to_be_visible()


def test_a_sheet_whose_code_went_with_the_old_version_opens_after_a_reload(server, new_phone):
    mover = play_to(begin(gather(server)), following)
    phone = new_phone(script=FIRST_TIME)
    phone.excused += ["404", "Failed to"]
    phone.page.route("**/Rules-*.js", lambda route: route.fulfill(status=404), times=1)
    hand_to(phone, mover).menu("How to play")
    expect(sheet(phone)).to_contain_text("Trumps and the bowers")
    assert phone.page.evaluate("document.body.dataset.version") == mover.table["version"]
