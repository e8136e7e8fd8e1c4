"""Nothing in play is covered or off the screen: in every game, on every kind of turn, at every size."""

import pytest

from tests.browser.phone import ASKED, DESKTOP, PHONE, SIDEWAYS, SMALL
from tests.browser.scripts import read_script
from tests.browser.stage import Stage, layout_of
from tests.browser.staging import LONG_NAMES
from tests.browser.turns import FULLY, every_turn

SMALL_SIDEWAYS, TABLET = (568, 320), (768, 1024)
TRANSLATE = read_script("translator.js")
CHATTER = "Did I ever tell you about the time that your grandfather went alone on a nine and a prayer? " * 2
# As long as they may be, before trump is named and after.
LONG_HINTS = (
    "Pass, and turn it down. With the turned card you have the left bower and an off ace, but only one more trump."
    " You would have three trumps in diamonds, which is next. Calling hearts, your side gets the 3 tricks needed about"
    " 5 times in 10. It is a close choice.",
    "Trump with the queen of diamonds. You have no hearts, and this is your cheapest trump that is sure to win."
    " That is the last trick that you need. Your side takes more tricks than anyone else about 4 times in 10.",
)


@pytest.fixture(scope="module")
def stage(chromium, server):
    stage = Stage(chromium, server, LONG_NAMES)
    yield stage
    stage.close()


@pytest.fixture(scope="module")
def turns(stage):
    return every_turn(stage)


def faults_of(stage, message, may_scroll=False):
    stage.hand_over(message)
    seen, view = layout_of(stage.phone, may_scroll), message["view"]
    wanted = {"plates": len(view["scores"]), "scores": len(message["sides"]), "contracts": 1}
    if not stage.phone.part("summary").count():
        buttons = [each for each in view["choices"] if each["kind"] in ("pass", "call") and not each["cards"]]
        wanted |= {"hand": view["hand"], "trick": [card for _, card in view["trick"]]}
        wanted["actions"] = sorted(each["action"] for each in buttons)
        seen["actions"] = sorted(set(seen["actions"]) & set(wanted["actions"]))
    return seen["faults"] + [f"{what}: {seen[what]}" for what in wanted if seen[what] != wanted[what]]


def survey(stage, turns, may_scroll=False, **changes):
    faults = [
        f"{name}: {fault}" for name, turn in turns.items() for fault in faults_of(stage, turn | changes, may_scroll)
    ]
    assert not faults, "\n".join(faults)


def crowded(turns):
    return {name: turn for name, turn in turns.items() if name.startswith((*FULLY, "house rules"))}


@pytest.mark.parametrize(("size", "font"), [(SMALL, 16), (SMALL, 24), (SMALL_SIDEWAYS, 16)], ids=str)
def test_every_turn_fits_the_smallest_screens(stage, turns, size, font):
    stage.resize(size, font)
    survey(stage, turns)


@pytest.mark.parametrize(("size", "font"), [(PHONE, 24), (SIDEWAYS, 24), (TABLET, 16), (DESKTOP, 16)], ids=str)
def test_the_fullest_turn_of_each_game_fits_larger_screens(stage, turns, size, font):
    stage.resize(size, font)
    survey(
        stage,
        {name: turn for name, turn in turns.items() if name.endswith(("play", "opening bid", "name", "6: summary"))},
    )


def test_cards_and_people_grow_to_use_a_large_screen(stage, turns):
    def widths(size):
        stage.resize(size)
        assert not faults_of(stage, turns["euchre: play"])
        parts = "[data-part=trick]", "[data-part=hand] button", "[data-part=plate] [data-face]"
        return [stage.page.locator(part).first.bounding_box()["width"] for part in parts]

    small = widths(SMALL)
    for size in TABLET, DESKTOP:
        assert min(large / little for large, little in zip(widths(size), small, strict=True)) > 1.3, size


@pytest.mark.parametrize(("size", "font"), [(SMALL, 16), ((360, 640), 24), (SIDEWAYS, 16)], ids=str)
def test_a_seat_request_covers_nothing(stage, turns, size, font):
    stage.resize(size, font)
    survey(stage, crowded(turns), requests=[stage.request])
    stage.phone.sees("Allow")


@pytest.mark.parametrize(("size", "font"), [(SMALL, 16), ((360, 640), 24), (SIDEWAYS, 16)], ids=str)
def test_two_long_lines_of_talk_cover_nothing(stage, turns, size, font):
    stage.resize(size, font)
    for name in "house rules: name", "deer-park 6: play":
        stage.hand_over(turns[name])
        stage.say(CHATTER, CHATTER)
        stage.phone.part("notice").wait_for()
        assert layout_of(stage.phone)["faults"] == [], name
    # Or they would still be up in the next tests, on a quick machine.
    stage.page.evaluate("stage.haste = 100")
    stage.say(CHATTER, CHATTER)
    stage.phone.part("notice").wait_for(state="detached")
    stage.page.evaluate("stage.haste = 1")


def test_at_double_text_size_the_page_may_scroll_but_nothing_overlaps(stage, turns):
    stage.resize(SMALL, 32)
    survey(stage, crowded(turns), may_scroll=True)


@pytest.mark.parametrize(("size", "font"), [(SMALL, 24), (SMALL_SIDEWAYS, 16)], ids=str)
def test_a_turn_still_fits_with_go_alone_ticked_a_card_lifted_or_a_long_hint(stage, turns, size, font):
    stage.resize(size, font)
    phone, faults = stage.phone, {}

    def hint():
        phone.tap("Hint")
        seq, view = int(phone.part("game").get_attribute("data-seq")), turns[name]["view"]
        stage.answer(hint={"seq": seq, "action": view["legal"][0], "reason": LONG_HINTS[bool(view["trump"])]})
        phone.part("remark").filter(has_text="times in 10").wait_for()

    def alone():
        phone.page.get_by_label("Go alone").check()

    def lift():
        phone.tap(phone.page.locator(ASKED["card"]).last)

    touches = [("house rules: name", alone), ("solitaire: name", alone), ("deer-park 6: play", lift)]
    touches += [("house rules: name", hint), ("deer-park 6: play", hint)]
    touches += [("deer-park 6: shared", lift), ("deer-park 6: shared", hint)]
    for name, touch in touches:
        stage.hand_over(turns[name])
        touch()
        faults[name, touch.__name__] = layout_of(phone)["faults"]
    assert {turn: found for turn, found in faults.items() if found} == {}


def test_a_translated_table_fits(stage, turns):
    """Last, since the page stays translated. Its capitals are wider than the words that they replace."""
    stage.resize(SMALL)
    stage.page.evaluate(TRANSLATE)
    survey(stage, crowded(turns))
