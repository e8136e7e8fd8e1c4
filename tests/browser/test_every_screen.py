import re
from functools import partial
from pathlib import Path

import pytest

from tests.browser.phone import AXE, PHONE, SMALL
from tests.browser.screens import TOURS

USABILITY = Path(__file__).with_name("usability.js").read_text(encoding="utf-8")
BRITISH = re.compile(r"\b(?:\w*colour\w*|grey|centre|packs?|neighbour\w*|favourite|defence)\b", re.IGNORECASE)
FOR_PROGRAMMERS = re.compile(r"\b(?:undefined|null|NaN)\b|\[object|\{\d\}")


def axe_faults(page):
    """Of every weight, where `Phone.axe_faults` has only the grave ones."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")["violations"]
    return [
        f"{fault['id']}: {node['html'][:120]} {node['failureSummary']}" for fault in found for node in fault["nodes"]
    ]


def keyboard_faults(page):
    for _ in range(page.evaluate("usability.startTabbing()")):
        page.keyboard.press("Tab")
    return page.evaluate("usability.outOfReach()")


def layout_faults(phone):
    devtools, faults = phone.context.new_cdp_session(phone.page), []
    phone.resize(SMALL)
    for pixels in 32, 16:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        faults += [f"{fault} with text at {pixels} px" for fault in phone.page.evaluate("usability.spills()")]
    faults += phone.page.evaluate("usability.smallTargets()")
    devtools.detach()
    phone.resize(PHONE)
    return faults


def faults_of(phone):
    page, words = phone.page, phone.page.locator("#app").inner_text()
    return [
        *axe_faults(page),
        *keyboard_faults(page),
        *layout_faults(phone),
        *(f"says {word}" for word in BRITISH.findall(words) + FOR_PROGRAMMERS.findall(words)),
        *(f"moves despite reduced motion: {what}" for what in page.evaluate("[...moved]")),
    ]


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_suits_axe_the_keyboard_a_small_phone_large_text_and_reduced_motion(server, new_phone, tour):
    faults = [
        f"{name}: {fault}"
        for name, phone in tour(server, partial(new_phone, script=USABILITY))
        for fault in faults_of(phone)
    ]
    assert not faults, "\n".join(faults)
