import re
from itertools import combinations

from playwright.sync_api import expect

from engine.cards import CARD_PATTERN
from tests.browser.phone import SIDEWAYS, SMALL
from tests.browser.test_replay_layout import overlap
from tests.history.looking_back import begin_daily
from tests.support.guest import Guest

# No form offers this pace, but it spares the test the bots' pauses.
INSTANT = """localStorage.setItem("euchre.preferences", '{"pace": "instant"}')"""
BOXES = "parent => [...parent.children].map(child => child.getBoundingClientRect().toJSON())"


def test_the_daily_deal_is_played_on_a_phone_then_ranked_shared_and_reviewed(new_phone):
    phone = new_phone(touch=False, script=INSTANT, permissions=["clipboard-read", "clipboard-write"])
    page = phone.open("/daily").page
    page.get_by_label("Your name").fill(" Ann ")
    phone.tap("Play today’s deal")
    phone.answer(phone.asked())
    assert phone.table["seats"][0]["name"] == "Ann"
    code = phone.table["code"]
    phone.open("/daily").tap(page.get_by_role("link", name="Keep playing"))
    phone.play_until("end")
    assert phone.table["code"] == code
    ours, theirs, *_ = phone.table["view"]["scores"]
    margin = f"{ours - theirs:+}".replace("-", "−").replace("+0", "0")

    phone.tap(page.get_by_role("link", name="See the standings"))
    expect(phone.part("margin")).to_have_text(margin)
    expect(phone.part("chart")).to_contain_text("Sharp")
    expect(page.locator(f"[data-margin='{ours - theirs}'] [data-face]")).to_be_visible()
    phone.sees(re.compile(r"A new deal in \d+ (hour|minute)"))
    expect(phone.button("Play it again for practice")).to_be_visible()
    phone.tap("Copy")
    phone.sees("Copied")
    line = page.evaluate("navigator.clipboard.readText()")
    told = re.escape(margin) if ours != theirs else "even"
    assert re.search(rf": {told}, ((tied for )?\d+\w\w of \d+|the first to finish)\. http\S+/daily$", line)
    assert code not in line
    assert not re.search(rf"\b{CARD_PATTERN}\b", line)

    phone.tap(page.get_by_role("link", name="Review my play"))
    phone.sees("What mattered most")
    expect(phone.part("every-decision").locator("details")).to_have_count(4)
    hand = phone.part("every-decision").locator("details:has(a)").first
    phone.tap(hand.locator("summary"))
    decision = hand.get_by_role("link").first
    words = decision.inner_text()
    phone.tap(decision)
    expect(phone.part("step-words")).to_contain_text(words)
    expect(phone.part("verdict")).to_be_visible()
    page.go_back()
    phone.sees("What mattered most")


def test_a_chat_app_that_renders_the_page_spends_no_try(phone):
    methods = []
    phone.page.on("request", lambda request: methods.append(request.method))
    page = phone.open("/daily").page
    phone.sees("Play today’s deal")
    page.wait_for_load_state("networkidle")

    assert "Daily Deal" in page.locator("meta[property='og:title']").get_attribute("content")
    assert set(methods) == {"GET"}
    assert phone.context.request.get("/api/tables").json() == []
    assert phone.context.request.post("/api/daily", data={"name": "Ann"}).json()["counts"] is True


def test_a_friends_try_stays_closed_and_points_to_your_own(server, phone):
    friend = begin_daily(Guest(server))
    phone.excused.append("403")
    page = phone.open(f"/t/{friend.code}/games/1").page
    phone.sees("Play yours first")
    assert phone.cards("body") == []
    phone.tap(page.get_by_role("link", name="Go to the Daily Deal"))
    phone.tap(page.get_by_role("link", name=re.compile(r"^See ")))
    phone.sees("You have no result for this day")
    expect(phone.button("Play today’s deal")).to_have_count(0)


def test_the_deal_can_be_begun_without_scrolling_and_a_bad_date_says_so(phone):
    phone.open("/daily")
    for size in (SMALL, SIDEWAYS):
        phone.resize(size)
        expect(phone.button("Play today’s deal")).to_be_in_viewport(ratio=1)
        company = phone.part("company").evaluate(BOXES)
        assert not [pair for pair in combinations(company, 2) if overlap(*pair)]
    phone.sees(re.compile(r"It counts if you finish by \d+:00"))

    phone.excused.append("400")
    phone.open("/daily?date=banana").sees("That address has a date that cannot be read")
    phone.tap(phone.page.get_by_role("link", name="Today’s deal"))
    phone.sees("Play today’s deal")


def test_the_page_says_what_the_board_says_of_ties_lateness_and_yesterdays_try(phone):
    """tests/daily/test_midnight.py turns the clock to make these boards."""
    today = phone.context.request.get("/api/daily").json()
    left_open = {"date": "2027-03-01", "code": "ABCDEFGHJ", "closes_at": today["closes_at"]}
    tie = {"margin": 2, "rank": 1, "tied": 5, "code": None, "points": []}
    closed = {"seconds_left": 0, "counts": False}
    board = {}
    phone.page.route("**/api/daily?*", lambda route: route.fulfill(json=today | board))
    for changes, said, unsaid in [
        ({"yesterday": left_open | {"counts": True}}, "and it still counts", "too late"),
        ({"yesterday": left_open | {"counts": False}}, "too late for it to be ranked", "still counts"),
        ({"mine": tie, "players": 6, "margins": [[2, 6]], "counts": False}, "Tied for 1st of 6 so far", "today’s deal"),
        (closed | {"playing": "ABCDEFGHJ"}, "your try will not be ranked", "It counts"),
        (closed | {"too_late": True}, "You finished after this deal closed", "no result"),
    ]:
        board.clear()
        board.update(changes)
        phone.open(f"/daily?date={today['date']}").sees(said)
        expect(phone.page.get_by_text(unsaid)).to_have_count(0)

    board.update({"mine": tie, "margins": [[2, 6]]})
    phone.open(f"/daily?date={today['date']}").sees("still playing it")
    board.update({"sharp": -7})
    phone.sees("−7")
