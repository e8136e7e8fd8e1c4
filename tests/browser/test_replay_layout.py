"""Where the step-through puts things, at every size."""

from itertools import combinations
from math import dist

import pytest

from tests.browser.phone import DESKTOP, PHONE, SIDEWAYS, SMALL
from tests.history.looking_back import game_of, read
from tests.support.guest import Guest

MEASURE = """() => {
  const box = (each) => each.getBoundingClientRect().toJSON();
  const all = (within, what) => [...within.querySelectorAll(what)].map(box);
  const part = (name) => box(document.querySelector(`[data-part=${name}]`));
  return {
    spill: document.documentElement.scrollWidth - innerWidth,
    felt: part("open-table"),
    dock: part("step-dock"),
    next: box([...document.querySelectorAll("[data-part=step-dock] button")].pop()),
    seats: [...document.querySelectorAll("[data-part=open-seats] > li")].map((seat) => ({
      name: box(seat.querySelector("p")),
      hand: all(seat, ":scope > :first-child [data-card]"),
      played: box(seat.querySelector("[data-part=played]")),
    })),
  };
}"""
SETTLE = "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))"
INDEX = 0.44  # of a card's width, which holds its rank and suit


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1


def faults_in(seen, size):
    if seen["spill"] > 0:
        yield "the page scrolls sideways"
    if seen["next"]["top"] < 0 or seen["next"]["bottom"] > size[1]:
        yield "Next is off the screen"
    pieces = [
        (seat, what, box)
        for seat, parts in enumerate(seen["seats"])
        for what, box in [("name", parts["name"]), ("played", parts["played"]), *(("hand", c) for c in parts["hand"])]
    ]
    for seat, what, box in pieces:
        if box["left"] < seen["felt"]["left"] or box["right"] > seen["felt"]["right"]:
            yield f"{seat}'s {what} is off the felt"
    for one, other in combinations(pieces, 2):
        if one[:2] != other[:2] and overlap(one[2], other[2]):
            yield f"{one[:2]} covers {other[:2]}"
        elif one[:2] == other[:2] and other[2]["left"] - one[2]["left"] < INDEX * one[2]["width"]:
            yield f"an index is hidden in {one[0]}'s hand"


def hidden_in(seen, size):
    cards = [box for seat in seen["seats"] for box in (seat["played"], *seat["hand"])]
    return [box for box in cards if box["top"] < 0 or box["bottom"] > size[1] or overlap(box, seen["dock"])]


def with_fullest_hands(route):
    """At the first step every seat holds the upcard too, so that the fit does not depend on who dealt or bid."""
    dealt, first, *_ = frames = route.fetch().json()
    fullest = min(dealt["hands"], key=len) + ([dealt["upcard"]] if dealt["upcard"] else [])
    first["hands"] = [fullest for _ in dealt["hands"]]
    route.fulfill(json=frames)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("euchre", {}),
        ("pepper", {}),
        ("lower", {}),
        ("double-deck", {}),
        ("deer-park", {"seats": 6}),
        ("call-queen", {}),
        ("three-hand", {}),
    ],
    ids=["four", "six cards", "seven cards", "twelve cards", "six", "five", "three"],
)
def test_no_card_is_covered_and_next_stays_under_the_finger(server, phone, game, options):
    ann = Guest(server).open(server.new_table(game=game, options={"hands": 1} | options))
    ann.do("sit", seat=0, name="Maximilian Bartholomew W")
    ann.do("start")
    ann.play_out()
    last = len(read(ann, f"{game_of(ann)}/hands/1")) - 1
    phone.page.route("**/hands/1", with_fullest_hands)
    page, faults = phone.page, {}
    for size in (SMALL, PHONE, SIDEWAYS, DESKTOP):
        phone.resize(size)
        phone.open(f"/t/{ann.code}/games/1?{size[0]}")
        phone.sees("deals.")
        if size == SMALL and game == "euchre":
            page.evaluate(SETTLE)
            faults[size, "opens out of view"] = hidden_in(page.evaluate(MEASURE), size)
        places = []
        for step in sorted({1, min(9, last), last}):
            page.get_by_label("Step").fill(str(step))
            page.evaluate(SETTLE)
            seen = page.evaluate(MEASURE)
            faults[size, step] = sorted(set(faults_in(seen, size)))
            places.append((seen["next"]["left"], seen["next"]["top"]))
            if step < last and (size != SMALL or len(seen["seats"]) <= 4):
                faults[size, step, "out of view"] = hidden_in(seen, size)
        faults[size, "Next moves"] = any(dist(*pair) > 2 for pair in combinations(places, 2)) and places
    assert {where: found for where, found in faults.items() if found} == {}
