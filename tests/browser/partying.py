"""People at a party who have no browser, and the steps that those with one take again and again."""

import json
import re

from playwright.sync_api import expect

from tests.support.guest import Guest
from tests.support.server import PATIENCE


class Partygoer(Guest):
    """On the party's socket, so `table` is the party."""

    sockets = "/ws/parties"

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        if message["type"] == "party":
            self.table = message
        return message

    @property
    def party(self):
        """As it is now, whatever was still on its way."""
        return self.open(self.code).table

    def id_of(self, name):
        return next(player["id"] for player in self.party["players"] if player["name"] == name)

    def seats(self):
        """This round's names, by table."""
        party = self.party
        names = {player["id"]: player["name"] for player in party["players"]}
        return {table["number"]: [names.get(each) for each in table["seats"]] for table in party["tables"]}

    def score_the_rest(self):
        party = self.party
        for table in party["tables"]:
            if not table["done"]:
                number = table["number"]
                points = [(number * 5 + party["round"]) % 11 + 2, (number * 3 + party["round"] * 4) % 7 + 1]
                self.do("score", round=party["round"], table=number, points=points)

    def at_table(self):
        return Guest(self.server, self.http.cookies).open(self.party["my_table"])


def new_party(server, names=(), **settings):
    """Returns its host."""
    host = Partygoer(server)
    reply = host.http.post("/api/parties", json={"name": "Friday at the Legion", "pace": "instant"} | settings)
    assert reply.status_code == 201, reply.text
    host.open(reply.json()["code"]).do("add_many", names=list(names))
    return host


def arrive(host, name, face=None):
    guest = Partygoer(host.server).open(host.code)
    guest.do("join", name=name, face=face)
    return guest


def look_as(phone, partygoer, part=""):
    """Takes on their cookie, and opens the party."""
    phone.context.add_cookies([{"name": k, "value": v, "url": phone.site} for k, v in partygoer.http.cookies.items()])
    return phone.open(f"/p/{partygoer.code}{part}")


def behind(phone, server):
    """A socket for whoever is at this browser's party page."""
    cookies = {cookie["name"]: cookie["value"] for cookie in phone.context.cookies()}
    return Partygoer(server, cookies).open(re.search(r"/p/(\w+)", phone.page.url)[1])


def join(phone, code, name):
    phone.open(f"/p/{code}").page.get_by_label("Your name").fill(name)
    phone.tap("Join the party")
    return phone


def type_score(phone, first, second):
    for place, points in enumerate([first, second]):
        phone.part("score-form").locator("input").nth(place).fill(str(points))


def row(phone, title):
    return phone.button(re.compile(f"^{re.escape(title)}")).last


def pick(phone, choice):
    phone.page.get_by_role("radio", name=choice).check()


def open_table(phone, number):
    phone.tap(phone.page.locator(f"[data-table='{number}']"))


def no_sheet(phone):
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def box(locator):
    """Left, top, right and bottom, in the window."""
    found = locator.bounding_box()
    return found["x"], found["y"], found["x"] + found["width"], found["y"] + found["height"]


def in_view(phone, locator):
    (left, top, right, bottom), size = box(locator), phone.page.viewport_size
    return left >= 0 and top >= 0 and right <= size["width"] and bottom <= size["height"]
