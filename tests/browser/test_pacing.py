from playwright.sync_api import expect

from engine.words import SUIT_NAMES
from tests.browser.staging import begin, gather, hand_to, last_card, play_to
from tests.support.guest import cautious, step

# Notes every change of the page, so that nothing is missed however briefly it shows.
FILM = """() => {
  window.film = [];
  const frame = () => film.push({
    at: performance.now(),
    beat: document.querySelector(".table-game")?.dataset.beat,
    felt: [...document.querySelectorAll(".felt [data-card]")].map(card => card.dataset.card),
    marked: document.querySelector(".trick-card.best [data-card]")?.dataset.card,
    scores: [...document.querySelectorAll(".table-side b")].map(score => parseInt(score.textContent)),
    told: document.querySelector("[aria-label='The game so far'] > :last-child")?.textContent ?? "",
    status: [...document.querySelectorAll(".table-status, .table-actions")].map(part => part.textContent).join(),
  });
  new MutationObserver(frame).observe(document, { subtree: true, childList: true, attributes: true });
}"""


def film(phone, guest):
    hand_to(phone, guest).page.evaluate(FILM)
    return lambda: phone.page.evaluate("film")


def test_the_fifth_trick_stays_up_with_its_winner_marked_before_the_score_does(server, phone):
    guests = begin(gather(server, pace="fast"))
    frames = film(phone, play_to(guests, last_card))
    step(guests)
    phone.sees("Next hand")

    trick = guests[0].view["last_hand"]["last_trick"]
    cards = [card for _, card in trick["plays"]]
    marked = [frame for frame in frames() if frame["beat"] == "won"]
    swept = next(frame for frame in frames() if frame["beat"] == "sweep")
    assert (marked[0]["felt"], marked[0]["marked"]) == (cards, dict(trick["plays"])[trick["winner"]])
    assert next(frame for frame in frames() if frame["beat"] == "summary")["at"] - marked[0]["at"] >= 1500
    assert swept["scores"] == [0, 0] and sum(frames()[-1]["scores"]) > 0


def test_no_words_name_a_winner_or_the_turned_suit_before_the_cards_show_them(server, new_phone):
    guests = begin(gather(server, pace="fast"))
    phone = new_phone(motion=True)
    frames = film(phone, play_to(guests, last_card))
    step(guests)
    phone.sees("Next hand")
    play_to(guests, lambda view: view["trump"])
    phone.tap("Next hand")
    phone.sees("called it")

    landing = [frame for frame in frames() if frame["beat"] == "card" and len(frame["felt"]) == 4]
    assert landing and not any("takes the trick" in frame["status"] + frame["told"] for frame in landing)
    dealing = [frame for frame in frames() if frame["beat"] == "deal"]
    suit = SUIT_NAMES[guests[0].view["upcard"][1]]
    assert dealing and not any(frame["felt"] or suit in frame["status"].lower() for frame in dealing)


def test_a_burst_of_cards_is_shown_one_at_a_time_and_told_to_a_screen_reader(server, phone):
    guests = begin(gather(server, pace="fast"))
    frames = film(phone, play_to(guests, lambda view: view["phase"] == "play"))
    play_to(guests, lambda view: view["taken"])
    expect(phone.page.get_by_role("log", name="The game so far")).to_contain_text("takes the trick")
    counts = [len(frame["felt"]) for frame in frames() if frame["beat"] == "card"]
    assert list(dict.fromkeys(counts)) == [1, 2, 3, 4]
    phone.tap("Last trick")
    phone.shows([card for _, card in guests[0].view["taken"][0]["plays"]], within="dialog")


def test_a_summary_survives_a_reload_until_it_is_read_and_a_passed_out_hand_has_its_own(server, phone):
    guests = begin(gather(server, options={"stick_the_dealer": False}))
    first = play_to(guests, lambda view: view["hand_number"] == 2)
    assert phone.become(first).asked() == "summary"
    scored = phone.page.locator(".table-summary h2").inner_text()
    phone.tap("Next hand")
    phone.page.reload()
    assert phone.asked() == "bid"

    play_to(guests, lambda view: view["hand_number"] == 3, cautious)
    phone.sees("Nobody made trump")
    assert phone.page.locator(".table-summary h2").inner_text() != scored
