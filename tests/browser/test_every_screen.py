"""Each screen of each tour, translated and with reduced motion: axe-core, keys, double taps, large text and words."""

import re
from functools import partial

import pytest

from tests.browser.phone import PHONE, SMALL
from tests.browser.screens import TOURS
from tests.browser.scripts import read_script
from tests.page.source import STYLES

USABILITY, TRANSLATOR = read_script("usability.js"), read_script("translator.js")
SCRIPT = f'{USABILITY}; addEventListener("DOMContentLoaded", () => ({TRANSLATOR})(true))'
BRITISH = re.compile(r"\b(?:\w*colour\w*|grey|centre|packs?|neighbour\w*|favourite|defence)\b", re.IGNORECASE)
FOR_PROGRAMMERS = re.compile(r"\b(?:undefined|null|NaN)\b|\[object|\{\d\}")


def keyboard_faults(page):
    for _ in range(page.evaluate("usability.startTabbing()")):
        page.keyboard.press("Tab")
    return page.evaluate("usability.outOfReach()")


def layout_faults(phone):
    devtools, faults = phone.context.new_cdp_session(phone.page), []
    phone.resize(SMALL)
    for pixels in 32, 16:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        faults += [f"{fault}, with text at {pixels} px" for fault in phone.page.evaluate("usability.misplaced()")]
    faults += phone.page.evaluate("usability.smallTargets()")
    devtools.detach()
    phone.resize(PHONE)
    return faults


def faults_of(phone):
    page = phone.page
    page.evaluate("usability.settled()")
    words = page.locator("#app").inner_text()
    return [
        *phone.axe_faults(),
        *page.evaluate("[...usability.staleWords(), ...usability.strayTaps()]"),
        *keyboard_faults(page),
        *layout_faults(phone),
        *(f"says {word}" for word in BRITISH.findall(words) + FOR_PROGRAMMERS.findall(words)),
        *(f"moves despite reduced motion: {what}" for what in page.evaluate("[...moved]")),
    ]


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_suits_everyone(server, new_phone, tour):
    faults = []
    for name, phone in tour(server, partial(new_phone, script=SCRIPT)):
        for fault in faults_of(phone):
            faults.append(f"{name}: {fault}")
            print(faults[-1])  # In case the tour does not reach its end.
    assert not faults


def test_the_browser_understands_every_style(phone):
    """It would drop one that it did not, in silence."""
    sheets = re.sub(r"@(?:font-face|property --\w+) \{.*?\}", "", "".join(STYLES.values()), flags=re.DOTALL)
    declared = re.findall(r"(?<=[{;])\s*([a-z][\w-]*):\s([^;{}]+)(?=;)", sheets.replace("!important", ""))
    assert len(declared) > 1000
    assert phone.page.evaluate("all => all.filter(each => !CSS.supports(...each))", [*map(list, declared)]) == []
