"""An evening on phones, and one of duplicate."""

import re

from playwright.sync_api import expect

from tests.browser.partying import arrive, behind, join, look_as, new_party, open_table, pick, row
from tests.browser.phone import DESKTOP, SMALL


def at_table(phone, host):
    """Waits until the phone has taken itself to the round's one table."""
    phone.page.wait_for_url(re.compile("/t/"))
    assert phone.page.url.endswith(host.party["tables"][0]["code"])
    expect(phone.part("hand")).to_be_visible()


def back_at_the_party(phone):
    phone.page.wait_for_url(re.compile("/p/"))


def test_the_defaults_take_a_host_from_home_to_a_dealt_hand_with_two_names_typed(server, phone):
    phone.open("/").tap(phone.page.get_by_role("link", name="Host a party"))
    phone.page.get_by_label("Name of the party").fill("Sunday")
    phone.tap("Make the party")
    phone.tap("I’m playing too")
    host = behind(phone, server)
    phone.page.get_by_label("Your name").fill("Ann")
    phone.tap("Join the party")
    phone.sees("1 player: 1 table, with 3 bots.")
    phone.tap("Start round 1")
    at_table(phone, host)

    phone.play_until("bid", "card")
    expect(phone.button(re.compile("Hint"))).to_have_count(0)
    phone.tap("Menu")
    offered = phone.page.get_by_role("navigation", name="This table").locator("a, button").all_inner_texts()
    assert offered == ["How to play", "Score sheet", "Move to another device", "The party", "Home"]
    expect(phone.button("End this game")).to_have_count(0)
    phone.tap(phone.page.get_by_role("link", name="The party"))
    pick(phone, "More")
    expect(phone.page.get_by_role("link", name="Go to your table")).to_be_visible()


def test_phones_go_to_their_tables_and_come_back_by_themselves(server, new_phone):
    host = new_party(server, rounds=2, hands=2)  # a bot partner's loner could end a round of one without Ann
    laptop = look_as(new_phone(size=DESKTOP, touch=False), host)
    board = new_phone(size=(1280, 720)).open(f"/p/{host.code}/board")
    ann = join(new_phone(size=SMALL), host.code, "Ann")
    arrive(host, "Bo")
    laptop.sees("2 players: 1 table, with 2 bots.")
    laptop.tap("Start round 1")
    at_table(ann, host)
    board.sees("Hand 1")

    open_table(laptop, 1)
    laptop.tap(laptop.page.locator(f"[data-player='{host.id_of('Bo')}']").get_by_role("button", name="Put a bot in"))
    laptop.sees(re.compile("A bot is playing|A bot finished for Bo"))  # it may go alone, and need nobody
    laptop.tap("Close")
    ann.play_until("end")
    expect(ann.button(re.compile("Rematch|lobby|Swap"))).to_have_count(0)
    back_at_the_party(ann)
    ann.sees("Waiting for the host to start round 2")
    (table,) = host.party["tables"]
    board.sees("{}–{}".format(*table["points"]))
    ours = table["seats"].index(host.id_of("Ann")) % 2
    ann.sees(f"{table['points'][ours]} to {table['points'][1 - ours]}")

    expect(laptop.part("still-here")).to_contain_text("A bot finished for Bo. Still here?")
    laptop.tap("Mark as gone home")
    laptop.sees("1 player: 1 table, with 3 bots.")
    laptop.tap("Start round 2")
    laptop.sees("Round 2 of 2")
    at_table(ann, host)
    pick(laptop, "More")
    laptop.tap(row(laptop, "Finish early"))
    laptop.sees("Play stops now at table 1.")
    laptop.tap("Finish the party")
    back_at_the_party(ann)
    for screen in ann, board:
        expect(screen.part("podium")).to_be_visible()


def test_someone_who_lost_their_browser_in_a_round_gets_the_name_from_the_host_and_the_hand_from_the_table(
    server, phone
):
    host = new_party(server)
    arrive(host, "Ann")
    bo = arrive(host, "Bo")
    host.do("start_round", round=1)
    bo = bo.at_table()
    join(phone, host.code, "Ann").tap("Yes, that’s me")
    host.do("answer", claim=host.until(lambda party: party["claims"]).table["claims"][0]["claim"], yes=True)
    expect(phone.page.get_by_role("dialog")).to_contain_text("Are you Ann?")
    assert phone.cards() == []
    phone.tap("No, go back")
    phone.tap("Ask for a seat")
    expect(phone.button("Take this seat")).to_have_count(0)
    phone.tap(phone.page.locator(f"li[data-seat='{host.seats()[1].index('Ann')}']").get_by_role("button"))
    phone.tap("Yes, that’s my seat")
    bo.do("answer", request=bo.until(lambda table: table["requests"]).table["requests"][0]["request"], yes=True)
    expect(phone.part("hand").locator("[data-card]").first).to_be_visible()


def test_a_lost_browser_with_nobody_to_vouch_for_it_is_led_back_to_the_party(server, phone):
    host = new_party(server)
    arrive(host, "Ann")
    host.do("start_round", round=1)
    join(phone, host.code, "Ann").tap("Yes, that’s me")
    host.do("answer", claim=host.until(lambda party: party["claims"]).table["claims"][0]["claim"], yes=True)
    phone.sees("ask the host to put a bot in. You play from the next round.")
    expect(phone.button("Start a new table")).to_have_count(0)
    phone.tap(phone.page.get_by_role("link", name="Back to the party"))
    phone.sees("Round 1 of 8")


def test_a_playing_host_on_a_new_phone_in_duplicate_is_told_why_puts_a_bot_in_and_stops_the_table(server, phone):
    host = new_party(server, duplicate=True)
    host.do("join", name="Ann")
    arrive(host, "Bo")
    host.do("start_round", round=1)
    phone.open(host.do("host_link")["link"]["url"]).sees("Waiting for table 1")
    behind(phone, server).do("claim", player=host.id_of("Ann"))
    phone.sees("so it plays from the next round")
    phone.tap("Put a bot in")
    phone.sees("A bot is playing for you.")

    phone.open(f"/t/{host.party['tables'][0]['code']}").sees("only its own players may see it")
    phone.tap(phone.page.get_by_role("link", name="Go to the party"))
    open_table(phone, 1)
    phone.tap(phone.page.get_by_text("Stop it now"))
    expect(phone.part("score-form")).to_have_count(0)
    phone.tap("Stop table 1")
    phone.sees("Round 1 is done")


def test_duplicate_hides_its_scores_until_the_round_is_over_and_then_compares_each_hand(server, new_phone):
    host = new_party(server, ["Cy", "Di", "Ed", "Flo", "Gus", "Hal"], duplicate=True, rounds=1, hands=2)
    ann, bo = arrive(host, "Ann"), arrive(host, "Bo")
    laptop, phone = look_as(new_phone(size=DESKTOP, touch=False), host), new_phone(size=SMALL)
    board = new_phone(size=(1280, 720)).open(f"/p/{host.code}/board")
    laptop.sees("Check the list of names first.")

    def waits_with_the_first_deal(guest):
        """Bots may have ordered the guest up as dealer, or played the hand as a loner without them."""
        seated = guest.at_table()
        seated.await_turn()
        seated.hang_up()
        return seated.view["hand_number"] == 1 and len(seated.view["hand"]) == 5

    # They must be apart, and the seating is drawn by lot.
    while True:
        host.do("start_round", round=1)
        apart = not any({"Ann", "Bo"} <= set(names) for names in host.seats().values())
        if apart and waits_with_the_first_deal(ann) and waits_with_the_first_deal(bo):
            break
        host.do("take_back", round=1)

    playing = ann.at_table()
    dealt = playing.view["hand"]
    playing.play_out()
    look_as(phone, ann).sees("Matchpoints come when every table has finished.")
    expect(board.part("seating")).to_contain_text("Done")
    expect(board.part("seating").locator("strong")).to_have_count(0)
    expect(row(phone, "Hand by hand")).to_have_count(0)
    open_table(laptop, next(number for number, names in host.seats().items() if "Bo" in names))
    laptop.tap("End it after this hand")
    laptop.sees("The table ends after this one.")
    expect(laptop.page.get_by_role("link", name="Watch this table")).to_have_count(0)
    bo.at_table().play_out()

    phone.tap(row(phone, "Hand by hand"))
    own = phone.part("compared").locator("[aria-current] td").last
    first = float(own.inner_text())
    assert set(phone.cards("[data-part=deal] > :first-child")) == set(dealt)
    phone.tap("The next hand")
    phone.sees("Not played, so it scores the average")
    expect(own).to_have_text("0.5")
    phone.tap("Close")
    phone.sees(f"with {first + 0.5:g} matchpoint")
