"""Where the cards of a trick lie."""

import pytest

from tests.browser.phone import DESKTOP, PHONE, SIDEWAYS, SMALL
from tests.browser.staging import begin, gather, hand_to, play_to
from tests.support.guest import step

MIDDLES = """() => {
  const middle = element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [(left + right) / 2, (top + bottom) / 2];
  };
  const all = selector => [...document.querySelectorAll(selector)];
  return {
    felt: middle(document.querySelector(".felt")),
    cards: Object.fromEntries(all(".trick-card [data-card]").map(card => [card.dataset.card, middle(card)])),
    plates: Object.fromEntries(all(".seat").map(seat => [seat.dataset.seat, middle(seat)])),
  };
}"""


@pytest.mark.parametrize("size", [SMALL, PHONE, SIDEWAYS, DESKTOP])
def test_a_part_played_trick_is_centred_and_does_not_jump_when_won(server, new_phone, size):
    guests, phone = begin(gather(server, pace="slow")), new_phone(size=size)
    play_to(guests, lambda view: len(view["trick"]) == 2)
    last = guests[(guests[0].view["turn"] + 1) % 4]
    hand_to(phone, last)
    step(guests)
    left, across, right = (card for _, card in last.view["trick"])
    phone.shows([left, across, right], ".trick-card")
    before = phone.page.evaluate(MIDDLES)

    cards, plates = before["cards"], before["plates"]
    assert cards[across][0] == pytest.approx(before["felt"][0], abs=1)
    assert (cards[left][0] + cards[right][0]) / 2 == pytest.approx(before["felt"][0], abs=1)
    assert cards[left][1] == pytest.approx(plates[str(last.view["trick"][0][0])][1], abs=2)

    step(guests)
    phone.sees("Wins")
    after = phone.page.evaluate(MIDDLES)["cards"]
    assert all(after[card] == pytest.approx(place, abs=1) for card, place in cards.items())
