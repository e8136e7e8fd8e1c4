"""What a person does with their browsers."""

from tests.history.looking_back import read
from tests.support.guest import Guest

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 15_8 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"
    " Version/15.6 Mobile/15E148 Safari/604.1"
)


def post(guest, route, **fields):
    if not guest.http.cookies:
        guest.http.get("/api/games")
    return guest.http.post(f"/api/me{route}", json=fields)


def did(guest, route, **fields):
    reply = post(guest, route, **fields)
    assert reply.status_code == 200, reply.text
    return reply.json()


def code_of(guest, kind="link"):
    return did(guest, f"/{kind}")["code"]


def linked(first, second=None):
    second = second or Guest(first.server)
    did(second, "/join", code=code_of(first))
    return second


def id_of(guest):
    return next(browser["id"] for browser in read(guest, "/api/me")["browsers"] if browser["current"])


def sign_out(leaver, by):
    did(by, "/unlink", browser=id_of(leaver))


def named(server, name):
    guest = Guest(server)
    did(guest, "", name=name)
    return guest


def tables_of(guest):
    return {table["code"] for table in read(guest, "/api/tables")}
