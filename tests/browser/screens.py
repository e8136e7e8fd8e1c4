"""Every screen, in tours. A tour yields a name and a phone that shows that screen, for a test or for a picture."""

import re

from playwright.sync_api import expect

from tests.browser.phone import ASKED
from tests.browser.seating import claim, let_pass, lock
from tests.browser.staging import begin, discarding, following, gather, hand_to, play_to, play_to_the_end
from tests.history.looking_back import begin_daily, finished_game
from tests.people.devices import IPHONE
from tests.support.guest import Guest, cautious

FAMILY = ["Ann", "Grandpa", "Rosa", "Theo", "Mei", "Flo"]
FACES = ["blond", "grandpa", "curls", "flat-top", "straight", "silver"]


def family(server, **settings):
    guests = gather(server, FAMILY, **settings)
    for seat, guest in enumerate(guests):
        guest.do("set_face", seat=seat, face=FACES[seat])
    return guests


def at(phone, path, mark):
    phone.open(path).sees(mark)
    return phone


def front_door(server, new_phone):
    phone = new_phone()
    phone.excused.append("404")
    yield "first visit", at(phone, "/", "Daily Deal")
    yield "not found", at(phone, "/t/AAAAAAAAA", "Nothing to play here")
    yield "the games", at(phone, "/rules", "Solitaire")
    yield "rules", at(phone, "/rules/euchre", "Trumps and the bowers")
    yield "new table", at(phone, "/new", "Make the table")
    phone.tap(phone.page.get_by_text("House rules"))
    phone.page.get_by_label("Joker (Benny)").check()
    phone.page.get_by_role("checkbox", name=re.compile("^No-trump")).check()
    phone.sees("joker and no-trump")
    yield "house rules that clash", phone

    guests = begin(family(server))
    ann = play_to(guests, lambda view: view["seat"] == 0)
    ann.http.post("/api/tables", json={"name": "Ann", "game": "buck", "start": True})
    yield "home", at(phone.become(ann), "/", "Your tables")
    phone.tap("Settings")
    phone.tap(phone.page.get_by_text("Choose a face"))
    yield "settings", phone


def sheet(phone, *openers):
    """Opens a sheet by these buttons, in place of any that is open, and waits for all that it fetches."""
    close(phone)
    for opener in openers:
        phone.tap(phone.button(re.compile(opener)).last)
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    expect(phone.page.get_by_text("One moment…")).to_have_count(0)
    return phone


def close(phone):
    if phone.page.get_by_role("dialog").count():
        phone.tap("Close")


def lobby(server, new_phone):
    phone = new_phone()
    ann, grandpa, _ = family(server, count=3)
    yield "invite", at(phone, f"/t/{ann.code}", "Pull up a chair")
    phone.page.get_by_label("Your name").fill("Rosa")
    yield "a namesake", sheet(phone, "Sit down")
    phone.become(ann).sees("Game and rules")
    yield "lobby", phone
    yield "big screen, lobby", at(new_phone(), f"/t/{ann.code}/screen", "Grandpa")
    phone.tap(phone.page.locator("button[data-seat='0']"))
    phone.sees("Swap with Rosa")
    yield "a seat", phone
    yield "name and face", sheet(phone, "^You|^Ann", "Name and face")
    yield "another player", sheet(phone, "Add a player")
    yield "game and rules", sheet(phone, "Game and rules")
    lock(grandpa, ann)
    phone.sees("Away")
    yield "starting with someone away", sheet(phone, "^Start")


def sheets(server, new_phone):
    phone, guests = new_phone(), begin(family(server, options={"joker": True}))
    mover = play_to(guests, fourth_to_play)
    guests[1].do("say", text="Who dealt this mess?")
    hand_to(phone, mover)
    yield "menu", sheet(phone, "Menu")
    for name in (
        "How to play",
        "Score sheet",
        "Players and seats",
        "Invite",
        "Big screen",
        "Move to another",
        "End this",
    ):
        yield name.lower(), sheet(phone, "Menu", f"^{name}")
    yield "table talk", sheet(phone, "Table talk")
    link = guests[mover.view["seat"] - 1].do("private_link")["link"]["url"]
    yield "moving a seat", at(new_phone(), link, "This link is for")


def notices(server, new_phone):
    guests = begin(family(server))
    mover = play_to(guests, following)
    other, gone = guests[mover.view["seat"] - 1], guests[mover.view["seat"] - 2]
    phone, asker = hand_to(new_phone(), mover), new_phone()
    lock(gone, other)
    yield "a watcher’s choice of seats", sheet(asker.open(f"/t/{mover.code}"), "Ask for a seat")
    claim(asker, mover.code, gone.table["mine"][0])
    asker.sees("Tell them your word")
    yield "asking for a seat", asker
    phone.sees("Someone says they are")
    yield "a request", phone
    yield "a request over a sheet", sheet(phone, "Menu")
    phone.tap("Refuse")
    close(phone)
    other.do("abandon")
    phone.sees("would like to end this game")
    yield "a vote to end the game", phone
    phone.tap("Play on")
    let_pass(server, mover.code, 60)
    phone.become(other).sees("Nudge")
    yield "a long wait", phone


def fourth_to_play(view):
    return view["hand_number"] > 2 and len(view["taken"]) == 1 and len(view["trick"]) == len(view["scores"]) - 1


def play(server, new_phone):
    phone, guests = new_phone(), begin(family(server, hints=True, options={"hands": 4}))
    yield "ordering up", hand_to(phone, play_to(guests, lambda view: len(view["history"]) == 2, cautious))
    phone.tap("Hint")
    expect(phone.page.locator("[data-hinted]")).to_be_visible()
    yield "a hint", phone
    yield "naming trump", hand_to(phone, play_to(guests, lambda view: len(view["history"]) == 6, cautious))
    yield "discarding", hand_to(phone, play_to(guests, discarding))
    hand_to(phone, play_to(guests, fourth_to_play)).tap(phone.page.locator(ASKED["card"]).first)
    yield "a card lifted", phone
    phone.tap("Trump order")
    yield "the trumps in order", phone
    yield "last trick", sheet(phone, "Last trick")
    close(phone)
    play_to(guests, lambda view: view["hand_number"] == 4)
    phone.sees("Next hand")
    yield "summary", phone
    yield "all the cards", sheet(phone, "All the cards")
    close(phone)
    play_to_the_end(guests)
    phone.become(guests[0]).play_until("end")
    yield "result", phone
    expect(sheet(phone, "Share a picture").button("Save")).to_be_visible()
    yield "sharing a picture", phone
    yield "the deals checked", sheet(phone, "See what this device checked")


def other_tables(server, new_phone):
    phone = new_phone()
    guests = begin(family(server, game="deer-park", options={"seats": 6, "hands": 4}))
    yield "six players", hand_to(phone, play_to(guests, fourth_to_play))
    yield "watching", at(new_phone(), f"/t/{guests[0].code}", "You are watching")
    guests = begin(family(server))
    play_to(guests, fourth_to_play)
    expect(phone.open(f"/t/{guests[0].code}/screen").part("trick").first).to_be_visible()
    yield "big screen", phone
    alone = begin(family(server, game="solitaire", count=1))[0]
    alone.await_turn()
    yield "solitaire", hand_to(phone, alone)
    shared = Guest(server).open(server.new_table())
    for seat, name in enumerate(FAMILY[:4]):
        shared.do("sit", name=name, seat=seat, face=FACES[seat])
    phone.become(begin([shared])[0]).play_until("cover")
    yield "the cover", phone


def looking_back(server, new_phone):
    phone = new_phone()
    yield "daily deal", at(phone, "/daily", "Play today’s deal")
    yield "open a record", at(phone, "/replay", "Choose a file")
    ann = finished_game(server, hands=2)
    table = f"/t/{ann.code}"
    begin_daily(ann).play_out()
    yield "daily result", at(phone.become(ann), "/daily", "for practice")
    yield "history", at(phone, "/history", "By partner")
    yield "fair deals", at(phone, "/fair", "Suits turned up")
    yield "earlier games", at(phone, f"{table}/games", "Games at this table")
    yield "replay", at(phone, f"{table}/games/1#hand=1&step=14", "Show Sharp’s verdicts")
    yield "review", at(phone, f"{table}/games/1#review", "What mattered most")


def puzzles(server, new_phone):
    phone = new_phone()
    yield "puzzles", at(phone, "/puzzles", "More puzzles")
    phone.tap(phone.page.get_by_role("button", name="Play as you were taught"))
    phone.play_until("card")
    yield "a puzzle", phone
    yield "the hand so far", sheet(phone, "Hand so far")
    phone.tap("Close")
    phone.answer("card")
    phone.tap("See why")
    phone.sees("Why it is certain")
    yield "a puzzle explained", phone


def devices(server, new_phone):
    phone, laptop, ann = new_phone(user_agent=IPHONE), new_phone(), finished_game(server)
    ann.http.headers["User-Agent"] = IPHONE
    ann.http.post("/api/me", json={"face": FACES[0]})
    at(phone.become(ann), "/me", "This device")
    sheet(phone, "Link another device").page.get_by_alt_text("QR code").wait_for()
    yield "a code for another device", phone
    laptop.context.request.post("/api/tables", data={"name": "Annie", "start": True})
    yield "linking asks first", at(laptop, "/link#" + ann.http.post("/api/me/link", json={}).json()["code"], "Are you")
    laptop.tap("Yes, link this device")
    laptop.sees("is now Ann")
    yield "my devices", at(laptop, "/me", "Safari on iPhone")
    yield "forget me", sheet(laptop, "Forget me")
    at(laptop, "/me/recovery", "no password").tap("Make my link")
    laptop.sees("cannot be shown again")
    yield "recovery link", laptop


def lessons(server, new_phone):
    phone, [ann] = new_phone(), gather(server, count=1)
    for lesson, step in (1, 7), (3, 1):
        ann.http.post(f"/api/lessons/{lesson}", json={"step": step})
    yield "the lessons", at(phone.become(ann), "/learn", "Continue lesson 3")
    yield "a lesson, with a table waiting", at(phone, f"/learn/3?table={ann.code}", "Your seat is saved")


TOURS = [front_door, lobby, sheets, notices, play, other_tables, looking_back, puzzles, devices, lessons]
