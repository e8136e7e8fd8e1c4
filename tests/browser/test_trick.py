"""Where the cards of a trick lie, and how they come and go."""

from math import dist

import pytest

from tests.browser.phone import DESKTOP, PHONE, SIDEWAYS, SMALL, TRICK
from tests.browser.stage import HANDS, ORDERED, layout_of
from tests.engine.positions import after, dealt

MIDDLES = """() => {
  const middle = element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [(left + right) / 2, (top + bottom) / 2];
  };
  const by = (key, selector) =>
    Object.fromEntries([...document.querySelectorAll(selector)].map(each => [each.dataset[key], middle(each)]));
  return {
    ...by("part", "[data-part=felt]"),
    ...by("card", "[data-part=hand] [data-card], [data-part=trick] [data-card]"),
    ...by("seat", "[data-part=plate]"),
  };
}"""
# Stops each animation as it is made, and notes what it changes.
HOLD_STILL = """() => {
  window.animated = new Set();
  window.holder = new MutationObserver(() => document.getAnimations().forEach(animation => {
    animation.pause();
    for (const frame of animation.effect.getKeyframes()) Object.keys(frame).forEach(key => animated.add(key));
  }));
  holder.observe(document, { subtree: true, childList: true, attributes: true });
}"""
SEEK = """share => document.getAnimations().forEach(animation => {
  animation.currentTime = animation.effect.getComputedTiming().endTime * share;
})"""
WATCH_CARDS = """() => {
  window.cardsAt = {};
  const game = document.querySelector("[data-part=game]");
  const count = () => (cardsAt[game.dataset.beat] = game.querySelectorAll("[data-card]").length);
  new MutationObserver(count).observe(game, { attributeFilter: ["data-beat"] });
}"""
LED = after(dealt(cards=HANDS), f"{ORDERED}, 9C TC AC 9H")  # The dealer has trumped, and leads.


@pytest.fixture
def moving(stage):
    stage.resize(PHONE)
    stage.page.emulate_media(reduced_motion="no-preference")
    stage.show(LED, 0)
    stage.page.evaluate(HOLD_STILL)
    yield stage
    stage.page.evaluate("holder.disconnect(), document.getAnimations().forEach(animation => animation.cancel())")
    stage.page.emulate_media(reduced_motion="reduce")


def places_at(stage, share):
    stage.page.evaluate(SEEK, share)
    return stage.page.evaluate(MIDDLES)


@pytest.mark.parametrize("size", [SMALL, PHONE, SIDEWAYS, DESKTOP], ids=str)
def test_a_part_played_trick_is_centered_and_does_not_jump_when_won(stage, size):
    stage.resize(size)
    assert not layout_of(stage.show(after(dealt(cards=HANDS), f"{ORDERED}, AS 9S AH"), 3))["faults"]
    before = stage.page.evaluate(MIDDLES)
    left, across, right, felt = (before[each] for each in ("AS", "9S", "AH", "felt"))
    assert across[0] == pytest.approx(felt[0], abs=1)
    assert (left[0] + right[0]) / 2 == pytest.approx(felt[0], abs=1)
    assert left[1] == pytest.approx(right[1], abs=1)
    assert before["1"][1] < across[1] < left[1] < before["3"][1]

    stage.play("JS", hold_at="won")
    stage.film("frame.beat === 'won'")
    landed = stage.page.evaluate(MIDDLES)
    assert all(landed[card] == pytest.approx(before[card], abs=1) for card in ("AS", "9S", "AH"))
    assert landed["JS"][0] == pytest.approx(felt[0], abs=1) and landed["JS"][1] > left[1]


def test_a_card_flies_from_its_owner_and_the_trick_slides_to_its_winner(moving):
    moving.play("JS")
    moving.phone.shows(["JS"], TRICK)
    start, end = places_at(moving, 0), places_at(moving, 1)
    assert dist(start["JS"], start["3"]) < 2 and dist(end["JS"], end["3"]) > 60

    moving.phone.tap(moving.phone.card("AS"))
    lifted = places_at(moving, 1)["AS"]
    moving.phone.tap(moving.phone.part("play"))
    places_at(moving, 1)
    moving.play("AS")
    moving.phone.shows(["JS", "AS"], TRICK)
    assert dist(places_at(moving, 0)["AS"], lifted) < 20

    moving.play("9S AH", hold_at="sweep")
    moving.film("frame.beat === 'sweep'")
    swept = places_at(moving, 1)
    assert all(dist(swept[card], swept["2"]) < 45 for card in ("JS", "AS", "9S", "AH"))


def test_only_transform_and_opacity_are_animated_from_a_trick_to_the_next_deal(moving):
    moving.finish_the_hand(haste=30)
    moving.phone.part("next-hand").dispatch_event("click")
    moving.film("frame.beat === 'turn-up'")
    changed = set(moving.page.evaluate("[...animated]")) - {"offset", "computedOffset", "easing", "composite"}
    assert changed == {"transform", "opacity"}


def test_the_table_cannot_be_pushed_sideways(stage):
    stage.resize(PHONE)
    stage.show(LED, 0)
    before = stage.page.evaluate(MIDDLES)
    stage.phone.plate(3).evaluate("plate => plate.scrollIntoView({ inline: 'start' })")
    assert stage.page.evaluate(MIDDLES) == before


def test_the_last_hand_is_cleared_away_before_the_next_is_dealt(moving):
    moving.finish_the_hand(haste=30)
    moving.phone.part("next-hand").wait_for()
    moving.page.evaluate(WATCH_CARDS)
    moving.phone.part("next-hand").dispatch_event("click")
    moving.film("frame.beat === 'turn-up'")
    assert moving.page.evaluate("[cardsAt.clear, cardsAt.deal]") == [0, 5]
