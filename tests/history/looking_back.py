"""Games to look back on."""

from tests.support.guest import cautious, seat_guests


def finished_game(server, hands=1, **settings):
    """Ann, at the end of a short game against bots."""
    [ann] = seat_guests(server, 1, options={"hands": hands} | settings.pop("options", {}), **settings)
    ann.play_out()
    return ann


def replay_as(guest, game, hands=1):
    """Another game at the same table, played to its end."""
    guest.do("lobby")
    guest.do("settings", game=game, options={"hands": hands})
    guest.do("start")
    guest.until(lambda table: table["view"] and table["view"]["game"] == game).play_out()


def play_to_hand(guest, number):
    while guest.await_turn() and guest.view["hand_number"] < number:
        guest.act(cautious(guest.view["legal"]))


def begin_daily(guest):
    return guest.open(guest.http.post("/api/daily", json={"name": "Ann", "pace": "instant"}).json()["code"])


def game_of(guest, number=1):
    return f"/api/tables/{guest.code}/games/{number}"


def read(guest, path):
    reply = guest.http.get(path)
    assert reply.status_code == 200, reply.text
    return reply.json()


def upload(guest, record, part=""):
    return guest.http.post(f"/api/record{part}", content=record, headers={"Content-Type": "application/json"})


def refusal(reply):
    return reply.status_code, reply.json()["error"]["code"]
