import re

from playwright.sync_api import expect

from engine.cards import CARD_PATTERN
from tests.history.looking_back import begin_daily
from tests.support.guest import Guest

# No form offers this pace, but it spares the test the bots' pauses.
INSTANT = """localStorage.setItem("euchre.preferences", '{"pace": "instant"}')"""


def test_the_daily_deal_is_played_on_a_phone_then_ranked_shared_and_reviewed(new_phone):
    phone = new_phone(touch=False, script=INSTANT, permissions=["clipboard-read", "clipboard-write"])
    page = phone.open("/daily").page
    phone.tap("Play today’s deal")
    phone.answer(phone.asked())
    code = phone.table["code"]
    phone.open("/daily").tap(page.get_by_role("link", name="Carry on playing"))
    phone.play_until("end")
    assert phone.table["code"] == code
    ours, theirs, *_ = phone.table["view"]["scores"]
    margin = f"{ours - theirs:+}".replace("-", "−").replace("+0", "0")

    phone.tap(page.get_by_role("link", name="See how you rank"))
    expect(page.locator(".daily-margin")).to_have_text(margin)
    expect(page.locator(".daily-chart")).to_contain_text(re.compile("You.*Sharp|Sharp.*You"))
    phone.sees(re.compile(r"A new deal in .*\d+ minutes?"))
    expect(phone.button("Play it again for practice")).to_be_visible()
    phone.tap("Copy")
    phone.sees("Copied")
    line = page.evaluate("navigator.clipboard.readText()")
    assert re.search(rf": {re.escape(margin)}, \d+\w\w of \d+\. http\S+/daily$", line)
    assert code not in line
    assert not re.search(rf"\b{CARD_PATTERN}\b", line)

    phone.tap(page.get_by_role("link", name="Review my play"))
    phone.sees("What mattered most")
    expect(page.locator(".review-hand")).to_have_count(4)
    hand = page.locator(".review-hand:has(a)").first
    phone.tap(hand.locator("summary"))
    decision = hand.get_by_role("link").first
    words = decision.inner_text()
    phone.tap(decision)
    expect(page.locator(".stepper-words")).to_contain_text(words)
    expect(page.locator(".stepper-words .study-verdict")).to_be_visible()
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
    phone.tap(page.get_by_role("link", name=re.compile(r"^See \d")))
    phone.sees("You have no result for this day")
    expect(phone.button("Play today’s deal")).to_have_count(0)
