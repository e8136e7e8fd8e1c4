import json
import re

from playwright.sync_api import expect

from tests.browser.phone import NO_STORAGE

IN_BROWSER = "euchre.preferences"
TOKEN = "name => getComputedStyle(document.documentElement).getPropertyValue(name)"


def kept(phone):
    return phone.context.request.get("/api/me").json()


def until_kept(phone, holds):
    for _ in range(200):
        if holds(kept(phone)):
            return
        phone.page.wait_for_timeout(100)
    raise AssertionError(kept(phone))


def test_name_face_and_settings_are_kept_by_the_server_and_used_for_a_new_table(new_phone):
    phone = new_phone(script=NO_STORAGE)
    page = phone.open("/").page
    green, red = page.evaluate(TOKEN, "--felt"), page.evaluate(TOKEN, "--back")
    phone.tap("Settings")
    sheet = page.get_by_role("dialog")
    phone.tap(sheet.get_by_text("Choose a face"))
    for choice in "Knit hat", "Wine", "Gingham", "Easy", "Hints", "sixes and fours":
        sheet.get_by_label(choice).check()
    sheet.get_by_label("Play to").select_option(label="5 points")
    sheet.get_by_label("Your name").fill(" Zoë ")
    page.keyboard.press("Escape")
    until_kept(phone, lambda me: me["name"])
    assert kept(phone)["settings"]["sixesAndFours"] is True

    page.reload()
    phone.sees("Easy · to 5")
    assert page.evaluate(TOKEN, "--felt") != green and page.evaluate(TOKEN, "--back") != red
    phone.tap(phone.button(re.compile("^Invite friends")))
    expect(phone.button(re.compile("^Start"))).to_be_visible()
    seat, settings = phone.table["seats"][0], phone.table["settings"]
    assert (seat["name"], seat["face"]) == ("Zoë", "beanie")
    assert (settings["bots"], settings["goal"], settings["hints"]) == ("easy", "First to 5", True)


def test_a_choice_that_could_not_be_sent_goes_with_the_next(phone):
    phone.excused.append("Failed to load")
    page = phone.open("/").page
    page.route("**/api/me", lambda route: route.abort(), times=1)
    phone.tap("Settings")
    with page.expect_event("requestfailed"):
        page.get_by_label("Sound").uncheck()
    page.get_by_label("Slate").check()
    until_kept(phone, lambda me: me["settings"] == {"sound": False, "felt": "slate"})


def test_what_the_browser_had_stored_moves_to_the_server_once(phone):
    page = phone.open("/").page
    phone.context.request.post("/api/me", data={"settings": {"level": "sharp"}})
    stored = {"name": "Ann", "level": "easy", "target": 7, "fourColour": True}
    page.evaluate("entry => localStorage.setItem(...entry)", [IN_BROWSER, json.dumps(stored)])
    page.reload()
    phone.sees("Sharp · to 7")
    page.wait_for_function("() => !localStorage.length")
    assert (kept(phone)["name"], kept(phone)["settings"]) == (
        "Ann",
        {"level": "sharp", "target": 7, "fourColour": True},
    )


def test_reading_pages_sends_nothing_and_stores_nothing(phone):
    page, methods = phone.page, set()
    page.on("request", lambda request: methods.add(request.method))
    phone.open("/new").sees("Make the table")
    phone.open("/rules/euchre").sees("The idea")
    phone.open("/").tap("Settings")
    page.get_by_role("dialog").get_by_label("Your name").focus()
    phone.tap("Close")
    page.wait_for_load_state("networkidle")
    assert methods == {"GET"}
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_settings_of_the_wrong_type_give_way_to_the_usual_ones(phone):
    phone.open("/").context.request.post("/api/me", data={"face": "unknown", "settings": {"level": 3, "options": "no"}})
    phone.open("/").sees("Normal · to 10")
    phone.open("/new").sees("Make the table")
