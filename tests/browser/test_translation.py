import re

from playwright.sync_api import expect

from tests.browser.phone import ASKED
from tests.browser.scripts import read_script
from tests.browser.staging import begin, eager, gather
from tests.support.guest import step

TRANSLATE = read_script("translator.js")


def words(page):
    # Two devices at one seat both cut, and only the later cut counts, so their checks of the deals rightly differ.
    text = page.locator("#app").evaluate("""app => {
      const copy = app.cloneNode(true);
      copy.querySelector("[data-part=deal-check]")?.remove();
      return copy.textContent;
    }""")
    return " ".join(text.upper().split())


def assert_alike(plain, translated):
    for _ in range(100):
        if words(plain) == words(translated):
            break
        plain.wait_for_timeout(100)
    assert words(translated) == words(plain)
    expect(translated.locator("font").first).to_be_attached()


def test_a_translated_table_shows_what_an_untranslated_one_does_through_a_whole_game(server, new_phone):
    guests = gather(server, options={"hands": 1})
    plain, translated = (new_phone().become(guests[0]) for _ in range(2))
    for phone in plain, translated:
        phone.sees("Di")
    translated.page.evaluate(TRANSLATE)
    guests[1].do("rename", seat=1, name="Bonnie")
    plain.sees("Bonnie")
    assert_alike(plain.page, translated.page)

    ann = begin(guests)[0]
    while not ann.finished:
        if ann.view["legal"]:
            plain.shows(ann.view["hand"])
            expect(plain.page.locator(f"{ASKED['bid']}, {ASKED['card']}").first).to_be_visible()
            assert_alike(plain.page, translated.page)
        step(guests, eager)
    for phone in plain, translated:
        phone.part("result").locator("[data-part=scored-hand]").wait_for()
    assert_alike(plain.page, translated.page)


def test_a_translated_form_follows_what_is_chosen(new_phone):
    plain, translated = (new_phone().open("/new") for _ in range(2))
    translated.sees("Make the table")
    translated.page.evaluate(TRANSLATE)
    for choice in "2", "Sharp", "6", "Easy", "4":
        for phone in plain, translated:
            phone.page.get_by_role("radio", name=re.compile(f"^{choice}$", re.I)).check()
        assert_alike(plain.page, translated.page)
