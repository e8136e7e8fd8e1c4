"""A party's screens, in tours as in `screens`."""

import re

from playwright.sync_api import expect

from tests.browser.partying import arrive, join, look_as, new_party, no_sheet, open_table, pick, row, type_score

PHONES = {
    "Ann": "blond",
    "Carol": "afro",
    "Walt": "grandpa",
    "Mei": "straight",
    "Ida": "silver",
    "Bo": "gray-beard",
    "Sam": "flat-top",
    "Raj": "pomp",
    "Rosa": "curls",
    "Theo": "beanie",
}
PASTED = "Euchre sign-up:\n1. Grandma Wilhelmina Brown\n2. Lou\n\n3. Наташа\n4. ann\n5. Siobhán\n6. Lou"


def showing(phone, mark):
    phone.sees(mark)
    expect(phone.page.get_by_text("One moment…")).to_have_count(0)
    return phone


def closed(phone):
    phone.tap("Close")
    no_sheet(phone)
    return phone


def real_cards(server, new_phone):
    """Fourteen players, with a late arrival, an early leaver and a wrong score."""
    laptop, phone, board = new_phone(), new_phone(), new_phone()
    laptop.open("/party").tap(laptop.page.get_by_text("Rounds and partners"))
    yield "new party", showing(laptop, "House rules")
    host = new_party(server, cards="real", rounds=3, minutes=20)
    yield "join", showing(phone.open(f"/p/{host.code}"), "Come and play")
    guests = {name: arrive(host, name, face) for name, face in PHONES.items()}
    look_as(laptop, host).tap("Paste a list")
    laptop.page.get_by_label("One name a line").fill(PASTED)
    laptop.tap("Check the names")
    yield "pasted names", showing(laptop, "4 names to add")
    laptop.tap("Add 4 players")
    yield "host, gathering", showing(laptop, "14 players: 3 tables, and 2 sit out.")
    yield "board, gathering", showing(board.open(f"/p/{host.code}/board"), "14 players so far")
    yield "namesake", showing(join(phone, host.code, "lou"), "Is that you?")
    phone.tap("Yes, that’s me")
    yield "claiming", showing(phone, "Tell them your word")
    yield "host, asked", showing(laptop, "Someone says they are")
    laptop.tap("Yes, it’s them")
    yield "arrived", showing(phone, "You’re in")

    laptop.tap("Start round 1")
    laptop.sees("Round 1 of 3")
    for name, place in ("Ann", 0), ("Walt", 1), ("Carol", 2):
        if (there := host.seats()[2][place]) != name:
            host.do("swap", player=host.id_of(name), other=host.id_of(there))
    yield "where to sit", showing(look_as(phone, guests["Ann"]), "Your partner is Carol")
    guests["Walt"].do("score", round=1, table=2, points=[6, 9], loners=[0, 1, 0, 0])
    yield "agreeing", showing(phone, "Is this the score?")
    phone.tap("No, enter another")
    type_score(phone, 8, 9)
    phone.tap("Send the score")
    yield "scores differ", showing(phone, "The scores differ")
    host.do("score", round=1, table=1, points=[10, 4])
    yield "host, a round", showing(laptop, "Scores differ")
    open_table(laptop, 2)
    yield "host, a score", showing(laptop, "Walt says")
    closed(laptop)
    yield "board, a round", showing(board, "10–4")
    yield "printout", showing(laptop.open(f"/p/{host.code}/print"), "Round 1, table 3")
    phone.tap("Walt is right")
    yield "scored", showing(phone, "lost, 6")

    late = arrive(host, "Flo", "gray-bun")
    yield "late", showing(look_as(phone, late), "You play from round 2")
    host.score_the_rest()
    look_as(laptop, host).tap(row(laptop, "Theo"))
    yield "host, a player", showing(laptop, "Mark as gone home")
    laptop.tap("Mark as gone home")
    laptop.tap("Start round 2")
    laptop.sees("Round 2 of 3")
    if host.id_of("Flo") not in (byes := host.party["byes"]):
        host.do("swap", player=host.id_of("Flo"), other=byes[0])
    yield "sitting out", showing(phone, "You sit this one out")
    laptop.tap("Timer")
    yield "timer", showing(laptop, "Ring it now")
    laptop.tap("Ring it now")
    host.score_the_rest()
    yield "board, between rounds", showing(board, "Round 2 is done")
    pick(laptop, "More")
    yield "host, between rounds", showing(laptop, "Round 2 is done")
    laptop.tap(row(laptop, "Save your host’s link"))
    expect(laptop.page.get_by_label("Host’s link", exact=True)).to_have_value(re.compile("#host="))
    yield "host’s link", laptop
    closed(laptop)

    host.do("start_round", round=3)
    host.score_the_rest()
    laptop.tap("Finish the party")
    yield "board, podium", showing(board, "Booby prize")
    pick(laptop, "Standings")
    yield "host, finished", showing(laptop, "Booby prize")
    yield "finished", showing(look_as(phone, guests["Ann"]), "Booby prize")
    phone.tap(row(phone, "Your rounds"))
    yield "own rounds", showing(phone, "You and Carol")
    yield "home with a party", showing(phone.open("/"), "Your parties")


def duplicate(server, new_phone):
    laptop, phone = new_phone(), new_phone()
    host = new_party(
        server, ["Lou", "Ida", "Bo", "Sam", "Raj", "Mei", "Walt", "Flo"], duplicate=True, rounds=2, hands=2
    )
    ann = arrive(host, "Ann", "blond")
    yield "host, duplicate", showing(look_as(laptop, host), "Check the list of names first")
    laptop.tap("Start round 1")
    laptop.sees("Round 1 of 2")
    yield "to the table", showing(look_as(phone, ann, "#stay"), "Go to your table")
    open_table(laptop, next(number for number, names in host.seats().items() if "Ann" in names))
    yield "host, a table on phones", showing(laptop, re.compile("Hand [12] of 2"))  # a loner can sit Ann out
    ann.at_table().play_out()
    phone.tap(row(phone, "Hand by hand"))
    yield "hand by hand", showing(phone, "In your seats")


TOURS = [real_cards, duplicate]
