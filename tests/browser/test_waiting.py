"""A table that is waiting for someone, and the ways back to playing."""

from playwright.sync_api import expect

from tests.browser.seating import let_pass, lock, notice, row
from tests.browser.staging import begin, following, gather, hand_to, play_to
from tests.support.guest import step

COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes"


def waiting_for_one(server):
    """The guest whose turn it is, their name, and the other three."""
    guests = begin(gather(server))
    mover = play_to(guests, following)
    return mover, mover.table["seats"][mover.view["seat"]]["name"], [each for each in guests if each is not mover]


def test_a_game_with_the_wrong_partners_ends_when_all_agree_and_one_no_keeps_it(server, new_phone):
    guests = begin(gather(server, count=2))
    ann, bo = (new_phone().become(guest) for guest in guests)
    for answer in "Play on", "End it":
        ann.menu("End this game")
        ann.tap("Ask to end the game")
        expect(notice(ann)).to_contain_text("Waiting for Bo to agree to end the game.")
        expect(notice(bo)).to_contain_text("Ann would like to end this game")
        bo.tap(answer)
        expect(notice(ann)).to_have_text(
            "Bo would rather play on." if answer == "Play on" else "The game was ended early. Nobody won it."
        )
    for phone in ann, bo:
        expect(row(phone, "Game and rules")).to_be_visible()


def test_a_game_ends_without_someone_who_has_been_away_two_minutes(server, phone):
    ann, bo = begin(gather(server, count=2))
    lock(bo, ann)
    phone.become(ann).tap("Menu")
    phone.sees("Hints are off at this table.")
    phone.tap("End this game")
    phone.tap("Ask to end the game")
    expect(notice(phone)).to_contain_text("The game ends within two minutes, unless Bo says no.")
    let_pass(server, ann.code, 120)
    expect(phone.part("lobby")).to_be_visible()


def test_someone_who_is_nudged_is_buzzed_and_can_say_that_they_are_here(server, new_phone):
    mover, name, others = waiting_for_one(server)
    thinker, waiter = hand_to(new_phone(script=COUNT_BUZZES), mover), hand_to(new_phone(), others[0])
    thinker.tap("Menu")
    expect(waiter.button(f"Nudge {name}")).to_have_count(0)
    # The last seconds pass on the page, which the server tells nothing more.
    let_pass(server, mover.code, 57)
    buzzes = thinker.page.evaluate("buzzes")
    waiter.tap(f"Nudge {name}")
    thinker.page.wait_for_function(f"() => buzzes > {buzzes}")
    thinker.tap("I’m here")
    expect(notice(waiter)).to_have_text(f"{name} is here.")
    expect(waiter.button(f"Nudge {name}")).to_have_count(0)


def test_after_a_nudge_the_others_agree_on_a_bot_and_the_player_can_come_back(server, new_phone):
    mover, name, (first, second, third) = waiting_for_one(server)
    seat = mover.view["seat"]
    lock(third, first)
    asker, other = hand_to(new_phone(), first), hand_to(new_phone(), second)
    let_pass(server, mover.code, 60)
    asker.tap(f"Nudge {name}")
    asker.sees("Nudged.")
    let_pass(server, mover.code, 30)
    asker.tap(f"Let a bot play for {name}")
    expect(notice(other)).to_contain_text(f"would let a bot play for {name}.")
    assert not other.table["seats"][seat]["stand_in"]
    other.tap("Agree")
    mover.until(lambda table: len(table["view"]["trick"]) == 2)

    asker.become(mover).tap("Take over from the bot")
    mover.until(lambda table: not table["seats"][seat]["stand_in"])


def test_a_bot_is_offered_for_someone_who_has_been_away_half_a_minute(server, phone):
    mover, name, others = waiting_for_one(server)
    hand_to(phone, others[0])
    mover.hang_up()
    phone.sees("A bot can step in shortly")
    let_pass(server, mover.code, 30)
    phone.tap(f"Let a bot play for {name}")
    others[0].until(lambda table: len(table["view"]["trick"]) == 2)


def test_someone_who_steps_out_stays_out_through_a_reload_and_then_plays_the_next_card(server, new_phone):
    guests = begin(gather(server))
    mover = play_to(guests, following)
    seat, witness = mover.view["seat"], guests[mover.view["seat"] - 1]
    phone = hand_to(new_phone(), mover)
    phone.menu("Let a bot play for me")
    for guest in guests:
        guest.until(lambda table: len(table["view"]["trick"]) == 2)
    phone.open("/")
    lock(mover, witness)
    phone.open(f"/t/{mover.code}")
    assert witness.until(lambda table: table["seats"][seat]["away_for"] is None).table["seats"][seat]["stand_in"]

    phone.tap("Take over from the bot")
    mover.open(mover.code).until(lambda table: not table["seats"][seat]["stand_in"])
    while guests[0].view["turn"] != seat:
        step(guests)
    phone.answer(phone.asked())
    mover.until(lambda table: len(table["view"]["hand"]) == 3)
    assert [sent["action"] for sent in phone.sent if sent["type"] == "act"] == [mover.view["history"][-1][1]]
