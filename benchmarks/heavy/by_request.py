"""Heavy users of the routes. Each function prepares what its user has, and gives one loop for each connection."""

import json
from functools import cache

from benchmarks.heavy.flood import Flood, Loop, new_cookie
from benchmarks.rig.stored import FIRST_ID, copy_games
from parties import limits as party_limits
from tests.clubs.filling import fill
from tests.clubs.members import club_of
from tests.faults.site import query
from tests.history.looking_back import finished_game
from tests.parties.guests import PartyGuest, hosted
from tests.people.devices import id_of, linked
from tests.support.guest import Guest
from tests.support.server import Server

MIB = 2**20
GAMES = 1000  # as many as a history counts
HANDS = 10
ROUNDS = 10


@cache
def veteran(server: Server) -> Guest:
    """Someone with a long history. Call it first: the copies' ids need the original's to be small."""
    ann: Guest = finished_game(server, HANDS)
    ann.hang_up()
    [(person,)] = query(server, "SELECT id FROM people_person")
    copy_games(server, ann.code, GAMES)
    query(server, f"UPDATE tables_handplayer SET person_id = '{person}' WHERE seat = 0 AND hand_id > {FIRST_ID}")
    return ann


@cache
def large_party(server: Server) -> PartyGuest:
    """Its host. A ladder, since that is the quickest to seat."""
    host: PartyGuest = hosted(server, cards="real", format="ladder", rounds=30).add(party_limits.PLAYERS)
    for _ in range(ROUNDS):
        host.start_round()
        host.score_all()
    return host


def uploads(flood: Flood) -> list[Loop]:
    """60 uploads at once of a record padded to 1 MiB"""
    ann = veteran(flood.server)
    record = ann.http.get(f"/t/{ann.code}/game.egn").json()
    record["padding"] = [{}] * ((MIB - 2 * len(json.dumps(record))) // 3)
    bodies = (json.dumps(record | {"copy": copy}, separators=(",", ":")).encode() for copy in range(60))
    return [flood.asking("/api/record", body) for body in bodies]


def abandoned(flood: Flood) -> list[Loop]:
    """Uploads of 1 MiB that hang up, behind 150 QR codes"""
    cookie, body = new_cookie(), b" " * MIB
    codes = [flood.asking(f"/api/tables/{flood.server.new_table()}", cookie=cookie) for _ in range(150)]
    return [*codes, flood.asking("/api/record", body, cookie, hangs_up=True)]


def forms(flood: Flood) -> list[Loop]:
    """60 forms of 1 MiB at once"""
    body = b"a=1&" * (MIB // 4)
    return [flood.asking("/api/tables", body, kind="application/x-www-form-urlencoded") for _ in range(60)]


def pages(flood: Flood) -> list[Loop]:
    """The home page, 300 at once"""
    return [flood.asking("/") for _ in range(300)]


def files(flood: Flood) -> list[Loop]:
    """A picture, 300 at once"""
    return [flood.asking("/static/preview.png") for _ in range(300)]


def qr_codes(flood: Flood) -> list[Loop]:
    """QR codes, 20 at once"""
    return [flood.asking(f"/api/tables/{flood.server.new_table()}") for _ in range(20)]


def history(flood: Flood) -> list[Loop]:
    """History, fair deals and the download of 1,000 games, 60 at once"""
    cookie = flood.cookie_of(veteran(flood.server))
    return [flood.asking(path, cookie=cookie) for path in ("/api/history/0", "/api/fair", "/api/me/export") * 20]


def reviews(flood: Flood) -> list[Loop]:
    """Reviews and new puzzles, 100 at once"""
    game = f"/api/tables/{veteran(flood.server).code}/games/1"
    paths = [f"{game}/hands/{1 + each % HANDS}/review/{each % 4}" for each in range(90)]
    return [*map(flood.asking, paths), *(flood.asking("/api/puzzles/next", b'{"level":4}') for _ in range(10))]


def pasted_lists(flood: Flood) -> list[Loop]:
    """Pasted lists of 1,000 lines, 60 at once"""
    host = large_party(flood.server)
    body = json.dumps({"text": "\n".join(f"{line}. Guest {line}" + ",a" * 22 for line in range(1000))}).encode()
    return [flood.asking(f"/api/parties/{host.code}/names", body, flood.cookie_of(host)) for _ in range(60)]


def spreadsheets(flood: Flood) -> list[Loop]:
    """The spreadsheet and rounds of a party of 200, 60 at once"""
    code = large_party(flood.server).code
    return [flood.asking(path) for path in (f"/p/{code}/results.csv", f"/api/parties/{code}/rounds") * 30]


def club(flood: Flood) -> list[Loop]:
    """The page of a club with 1,000 members and 5,000 uncounted games, 60 at once"""
    [keeper] = club_of(flood.server, 1)
    fill(flood.server, keeper.club, 1000, 5000)
    return [flood.asking(f"/api/clubs/{keeper.club}", cookie=flood.cookie_of(keeper)) for _ in range(60)]


def signing_in(flood: Flood) -> list[Loop]:
    """Signing in to the admin, 20 at once"""
    token = "a" * 32
    body, cookie = f"username=a&password=b&csrfmiddlewaretoken={token}".encode(), f"none; csrftoken={token}"
    return [flood.asking("/admin/login/", body, cookie, "application/x-www-form-urlencoded") for _ in range(20)]


def signing_out(flood: Flood) -> list[Loop]:
    """Signing devices out, by someone with 300 games in play"""
    ann = Guest(flood.server)
    ann.http.headers["X-Forwarded-For"] = flood.address
    for _ in range(300):
        ann.http.post("/api/tables", json={"name": "Ann", "start": True, "pace": "instant"}).raise_for_status()
    devices = [linked(ann, Guest(flood.server)) for _ in range(5)]
    bodies = [json.dumps({"browser": id_of(device)}).encode() for device in devices]
    return [flood.asking("/api/me/unlink", body, flood.cookie_of(ann)) for body in bodies]


USERS = [
    *(uploads, abandoned, forms, pages, files, qr_codes, history, reviews),
    *(pasted_lists, spreadsheets, club, signing_in, signing_out),
]
