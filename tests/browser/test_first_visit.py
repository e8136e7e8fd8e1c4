import pytest
from playwright.sync_api import expect

from tests.browser.loading import COUNT_SHIFTS, ORNAMENT, first_pages, needed_bytes
from tests.browser.phone import PHONE, SMALL
from tests.browser.staging import gather
from tests.support.server import wait_until

FONTS_IN_USE = "[...document.fonts].filter(font => font.status === 'loaded').map(font => font.family).join()"
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.mark.parametrize("name", ["Home", "Invite"])
@pytest.mark.parametrize("size", [SMALL, PHONE])
def test_a_page_is_usable_within_100_kb_and_holds_still_when_fonts_and_faces_arrive(server, new_phone, name, size):
    path, control = first_pages(server)[name]
    phone, held = new_phone(size=size, script=COUNT_SHIFTS), []
    page = phone.page
    page.route(ORNAMENT, lambda route: route.continue_() if held is None else held.append(route))
    page.goto(path, wait_until="domcontentloaded")
    expect(page.locator(control).first).to_be_visible()
    page.evaluate(TWO_FRAMES)
    assert "Hyperlegible" not in page.evaluate(FONTS_IN_USE)

    waiting, held = held, None
    for route in waiting:
        route.continue_()
    page.wait_for_load_state("networkidle")
    page.wait_for_function(f"() => {FONTS_IN_USE}.includes('Hyperlegible')")
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("shifted") < 0.02
    needed = needed_bytes(phone)
    assert 20_000 < sum(needed.values()) <= 100_000
    assert all(address.startswith(server.url) for address in needed)


def test_an_invite_hears_from_its_table_before_the_rest_of_the_code_arrives_and_keeps_that_socket(server, phone):
    [ann], page, held, sockets = gather(server, count=1), phone.page, [], []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.route("**/index-*.js", lambda route: held.append(route))
    page.goto(f"/t/{ann.code}", wait_until="commit")
    wait_until(lambda: page.wait_for_timeout(1) or phone.table, "the table")
    ann.do("rename", seat=0, name="Annie")
    wait_until(lambda: page.wait_for_timeout(1) or phone.table["seats"][0]["name"] == "Annie", "the new name")
    held[0].continue_()
    phone.sees("Annie is at the table")
    assert len(sockets) == 1


def test_the_site_can_be_installed_and_its_links_have_a_picture(phone):
    page, get = phone.open("/").page, phone.context.request.get
    manifest = get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    preview = page.locator("meta[property='og:image']").get_attribute("content").partition("/static/")[2]
    for picture in *(icon["src"] for icon in manifest["icons"]), "/static/apple-touch-icon.png", f"/static/{preview}":
        assert get(picture).body().startswith(b"\x89PNG")


def test_a_page_whose_code_does_not_arrive_says_so_and_can_be_reloaded(phone):
    phone.excused.append("Failed to")
    phone.page.route("**/RulesPage-*.js", lambda route: route.abort(), times=1)
    phone.open("/rules/euchre").sees("This did not load")
    phone.tap("Reload")
    phone.sees("Trumps and the bowers")
