import re

from playwright.sync_api import expect

from tests.browser.phone import NO_STORAGE, SIDEWAYS, SMALL
from tests.browser.staging import begin, gather
from tests.history.looking_back import finished_game
from tests.support.guest import Guest, step

INVITE, START = re.compile("^Invite friends"), re.compile("^Start")


def your_tables(page):
    return page.locator("section", has_text="Your tables").get_by_role("link")


def test_one_tap_starts_a_game_with_june_hank_and_dale_even_without_storage(new_phone):
    phone = new_phone(size=SMALL, script=NO_STORAGE).open("/")
    for size in SIDEWAYS, SMALL:
        phone.resize(size)
        for way_in in "Play now", INVITE:
            expect(phone.button(way_in)).to_be_in_viewport(ratio=1)
    phone.tap("Play now")
    phone.asked()
    assert [seat["name"] for seat in phone.table["seats"]] == ["Player", "Hank", "June", "Dale"]
    expect(phone.open("/").page.get_by_label("Your name")).to_be_empty()


def test_a_name_is_asked_for_once_and_one_that_is_refused_is_not_lost(phone):
    phone.excused.append("400")
    page = phone.open("/").page
    page.get_by_label("Your name").fill("Z" * 25)
    phone.tap(phone.button(INVITE))
    expect(page.get_by_role("alert")).to_contain_text("too long")
    expect(phone.button(INVITE)).to_have_attribute("aria-busy", "false")  # leaving the field was refused first
    expect(page.get_by_label("Your name")).to_have_value("Z" * 25)
    page.get_by_label("Your name").fill(" Zoë <3 ")
    expect(page.get_by_role("alert")).to_have_count(0)
    phone.tap(phone.button(INVITE))
    expect(phone.button(START)).to_be_visible()

    phone.open("/").sees("Your tables")
    expect(page.get_by_label("Your name")).to_have_count(0)
    phone.tap("Play now")
    phone.asked()
    assert phone.table["seats"][0]["name"] == "Zoë <3"


def test_a_name_that_was_typed_goes_along_wherever_one_goes_next(phone):
    page = phone.open("/").page
    with page.expect_response("**/api/me"):
        page.get_by_label("Your name").fill("Ann")
    phone.tap("Settings")
    in_settings = page.get_by_role("dialog").get_by_label("Your name")
    expect(in_settings).to_have_value("Ann")
    in_settings.fill("Ann Marie")
    phone.tap("Close")
    expect(page.get_by_label("Your name")).to_have_value("Ann Marie")

    phone.tap(page.get_by_role("link", name="More games"))
    phone.tap("Make the table")
    expect(phone.button(START)).to_be_visible()
    assert phone.table["seats"][0]["name"] == "Ann Marie"


def test_every_link_leads_to_a_page_that_exists(phone):
    page = phone.open("/").page
    phone.sees("Daily Deal")
    links = page.get_by_role("link").evaluate_all("all => all.map(link => link.href)")
    assert len(links) >= 6
    for link in links:
        assert page.goto(link).status == 200
        expect(page.get_by_role("heading", level=1)).not_to_have_text("Kitchen Table Euchre")


def test_coming_back_offers_the_live_game_without_moving_play_now(server, new_phone):
    ann = Guest(server)
    live = ann.http.post("/api/tables", json={"name": "Ann", "start": True}).json()["code"]
    ann.open(server.new_table(options={"hands": 1})).do("sit", name="Ann")
    ann.do("start")
    ann.play_out()

    phone = new_phone(size=SMALL).become(ann)
    page, held = phone.page, []
    page.route("**/api/tables", lambda route: held.append(route), times=1)
    phone.open("/").page.evaluate("document.fonts.ready")
    before = phone.button("Play now").bounding_box()
    held[0].continue_()
    expect(your_tables(page)).to_have_text([re.compile("turn.*with 3 bots"), re.compile("Finished")])
    assert phone.button("Play now").bounding_box() == before
    phone.tap(page.get_by_role("link", name="Back to your game"))
    phone.asked()
    assert (phone.table["code"], phone.table["mine"]) == (live, [0])


def test_a_table_shows_who_is_there_and_whose_turn_it_is_and_can_be_hidden(server, phone):
    guests = gather(server)
    guests[1].do("set_face", seat=1, face="afro")
    ann = begin(guests)[0]
    while ann.view["turn"] != 2:
        step(guests)
    page = phone.become(ann).open("/").page
    expect(your_tables(page)).to_have_text([re.compile("Cy’s turn.*Today · with Bo, Cy and Di")])
    expect(your_tables(page).locator("[data-face=afro] img")).to_be_visible()

    hide = phone.button("Hide Euchre with Bo, Cy and Di")
    phone.tap(hide)
    expect(phone.button("Undo")).to_be_focused()
    expect(page.get_by_text("Back to your game")).to_have_count(0)
    phone.tap("Undo")
    expect(hide).to_be_focused()
    assert len(ann.http.get("/api/tables").json()) == 1
    phone.tap(hide)
    phone.sees("Hidden from this list")
    phone.open("/").sees("Daily Deal")
    expect(your_tables(page)).to_have_count(0)


def test_a_list_that_fails_to_load_says_so_in_plain_words_until_it_loads(server, phone):
    phone.excused.append("Failed to load")
    page = phone.become(finished_game(server)).page
    for failure, words in [
        (lambda route: route.abort(), "The server did not answer"),
        (lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"), "Something went wrong"),
        (lambda route: route.fulfill(status=500, json={"detail": "Traceback"}), "Something went wrong"),
        (lambda route: route.fulfill(body="<h1>Log in to the hotel's Wi-Fi</h1>"), "Check your connection"),
    ]:
        page.route("**/api/tables", failure, times=1)
        expect(phone.open("/").page.get_by_role("alert")).to_have_text(re.compile(f"^Your tables could not.*{words}"))
    phone.tap("Try again")
    expect(your_tables(page)).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_wrong_link_says_so_and_takes_the_code_however_it_is_typed(server, phone):
    code = finished_game(server).code
    phone.excused.append("404")
    page = phone.open("/t/AAAAAAAAA").page
    phone.sees("No table has that code")

    page.get_by_label("code").fill("nonsense")
    phone.tap("Join")
    expect(page.get_by_role("alert")).to_contain_text("No table has that code")
    page.get_by_label("code").fill(f" {code[:3].lower()}-{code[3:6]} {code[6:]}.")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"/t/{code}")


def test_a_pasted_private_link_keeps_its_secret_and_sends_it_in_no_request(server, phone):
    ann = begin(gather(server))[0]
    link = ann.do("private_link")["link"]["url"]
    secret, asked, opened = link.partition("#move=")[2], [], []
    page = phone.open("/").page
    page.on("request", lambda request: asked.append(request.url))
    page.on("framenavigated", lambda frame: opened.append(frame.url))
    page.get_by_label("code").fill(f" {link} ")
    phone.tap("Join")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert opened[0].endswith(f"/t/{ann.code}#move={secret}")
    assert not [address for address in asked if secret in address]
