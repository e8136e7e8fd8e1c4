"""Moves caught part-way. The page's clock and its animations are stepped by hand, so a slow camera misses nothing."""

import time

from tests.browser.icons import picture_of
from tests.browser.screens import family
from tests.browser.staging import begin, eager, last_card, play_to
from tests.support.guest import step

TICK_MS = 40
HOLD = """now => document.getAnimations().forEach(animation => {
  animation.began ??= now;
  animation.pause();
  animation.currentTime = now - animation.began;
})"""


def film(phone, move, guests, moments):
    """Pictures at these milliseconds after the page hears of the move."""
    page, frames = phone.page, []
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    move()
    while (phone.table["view"] or {}).get("seq", -1) < guests[0].view["seq"]:
        page.wait_for_timeout(TICK_MS)
    for now in range(0, max(moments) + 1, TICK_MS):
        page.evaluate(HOLD, now)
        if now in moments:
            frames.append(picture_of(page))
        page.clock.run_for(TICK_MS)
    page.clock.resume()
    return frames


def film_the_move(phone, guests, reached, moments):
    """Plays on to a view that passes `reached`, and films the next move from the first seat."""
    play_to(guests, reached)
    phone.become(guests[0]).shows(guests[0].view["hand"])
    phone.page.wait_for_load_state("networkidle")
    return film(phone, lambda: step(guests, eager), guests, moments)


def about_to_be_euchred(view):
    return last_card(view) and sum(view["tricks"][seat] for seat in view["makers"]) < 2


def moves(server, phone):
    guests = family(server, pace="normal", options={"target": 21})
    phone.page.clock.install(time=time.time())
    phone.become(guests[0]).sees("Theo")
    phone.page.wait_for_load_state("networkidle")
    yield "the deal", film(phone, lambda: begin(guests), guests, (160, 400, 640, 880, 1200, 1600, 2400))
    for name, reached, moments in [
        ("a trick is won", lambda view: len(view["trick"]) == 3, (0, 80, 160, 800, 1760, 1960, 2160)),
        ("a euchre", about_to_be_euchred, (120, 1200, 1640, 1720, 1840, 2400, 4000)),
    ]:
        yield name, film_the_move(phone, guests, reached, moments)
