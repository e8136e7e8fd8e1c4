import re

from playwright.sync_api import expect

from tests.browser.phone import NO_STORAGE, SMALL
from tests.history.looking_back import finished_game
from tests.support.guest import Guest


def test_one_tap_starts_a_game_with_june_hank_and_dale_even_without_storage(new_phone):
    phone = new_phone(size=SMALL, script=NO_STORAGE).open("/")
    play = phone.button(re.compile("^Play now"))
    expect(play).to_be_in_viewport(ratio=1)
    play.dblclick()
    phone.asked()
    assert [seat["name"] for seat in phone.table["seats"]] == ["Player", "Hank", "June", "Dale"]
    assert len(phone.context.request.get("/api/tables").json()) == 1


def test_settings_stick_and_a_table_for_friends_uses_them(phone):
    page = phone.open("/").page
    phone.tap(phone.button(re.compile("^Settings")))
    page.get_by_label("Your name").fill(" Zoë <3 ")
    page.get_by_label("Easy").check()
    page.get_by_label("Play to").select_option(label="5 points")
    page.reload()
    phone.sees("Easy, to 5")

    phone.tap(phone.button(re.compile("^Play with friends")))
    expect(page.locator(".lobby-start")).to_be_visible()
    settings = phone.table["settings"]
    assert (phone.table["seats"][0]["name"], settings["bots"], settings["goal"]) == ("Zoë <3", "easy", "First to 5")


def test_coming_back_offers_the_live_game_and_not_the_one_that_finished(server, phone):
    ann = Guest(server)
    live = ann.http.post("/api/tables", json={"name": "Ann", "start": True}).json()["code"]
    ann.open(server.new_table(options={"hands": 1})).do("sit", name="Ann")
    ann.do("start")
    ann.play_out()

    page = phone.become(ann).open("/").page
    listed = page.locator("section", has_text="Your tables").get_by_role("link")
    expect(listed).to_have_text([re.compile("In play|Your turn"), re.compile("Finished")])
    phone.tap(page.get_by_role("link", name="Back to your game"))
    phone.asked()
    assert (phone.table["code"], phone.table["mine"]) == (live, [0])


def test_a_wrong_link_says_so_and_takes_the_code_however_it_is_typed(server, phone):
    code = finished_game(server).code
    phone.excused.append("404")
    page = phone.open("/t/AAAAAAAAA").page
    phone.sees("No table has that code")

    page.get_by_label("code").fill("nonsense")
    phone.tap("Join")
    expect(page.get_by_role("alert")).to_contain_text("No table has that code")
    page.get_by_label("code").fill(f" {code[:3].lower()}-{code[3:6]} {code[6:]}.")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"/t/{code}")


def test_a_first_visit_takes_under_100_kb_and_the_site_can_be_installed(server, phone):
    page = phone.open("/").page
    phone.sees("Play now")
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate("performance.getEntries().filter(e => e.transferSize).map(e => [e.name, e.transferSize])")
    assert 20_000 < sum(size for _, size in fetched) < 100_000
    assert all(address.startswith(server.url) for address, _ in fetched)

    get = phone.context.request.get
    manifest = get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    for picture in (
        *(icon["src"] for icon in manifest["icons"]),
        "/static/apple-touch-icon.png",
        "/static/preview.png",
    ):
        assert get(picture).body().startswith(b"\x89PNG")
