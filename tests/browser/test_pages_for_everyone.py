"""Every screen but the table's, at its narrowest, with the longest of names."""

from tests.browser.phone import NO_STORAGE, SMALL
from tests.history.looking_back import begin_daily, finished_game

SPILL = "document.documentElement.scrollWidth - innerWidth"
TEXT_SIZE = "size => document.documentElement.style.fontSize = size"


def test_no_screen_has_a_grave_fault_or_scrolls_sideways_even_with_large_text(server, new_phone):
    phone = new_phone(size=SMALL, script=NO_STORAGE)
    phone.excused.append("404")
    page, faults = phone.page, {}

    def look(path, ready, then_tap=None):
        phone.open(path)
        phone.sees(ready)
        if then_tap:
            phone.tap(page.get_by_text(then_tap).last)
        faults[path, ready] = phone.axe_faults()
        for size in ("150%", "100%"):
            page.evaluate(TEXT_SIZE, size)
            faults[path, ready, size] = page.evaluate(SPILL)

    look("/daily", "Play today’s deal")
    look("/replay", "Choose a file")
    look("/nowhere", "Nothing to play here")
    look("/new", "Make the table", then_tap="House rules")
    look("/rules/euchre", "Trumps and the bowers")

    ann = finished_game(server)
    ann.do("rename", seat=0, name="W" * 24)
    ann.do("start")
    ann.until(lambda table: table["game_number"] == 2).play_out()
    game = f"/t/{ann.code}/games/2"
    begin_daily(ann).play_out()
    phone.become(ann)
    look("/", "Your tables")
    look("/", "Play now", then_tap="Settings")
    look("/daily", "How everyone did")
    look("/history", "By partner")
    look("/fair", "Suits turned up")
    look(f"{game}#hand=1&step=99", "takes the trick")
    look(f"{game}#review", "Every decision", then_tap="Hand 1")
    assert {screen: found for screen, found in faults.items() if found} == {}
