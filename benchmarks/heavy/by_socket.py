"""Heavy users of the sockets. Each function prepares what its user has, and gives one loop for each connection."""

import asyncio
import json
from itertools import count

from websockets.asyncio.client import ClientConnection

from benchmarks.heavy.by_request import large_party
from benchmarks.heavy.flood import Flood, Loop
from benchmarks.rig.players import HEARD
from parties import limits as party_limits
from tests.parties.guests import hosted
from tests.support.guest import Guest


def _tables(flood: Flood, number: int, **settings: object) -> list[tuple[str, str]]:
    """Each with a new person in its first seat: its socket's path, and their cookie."""
    maker, made = Guest(flood.server), []
    maker.http.headers["X-Forwarded-For"] = flood.address
    for _ in range(number):
        maker.http.cookies.clear()
        reply = maker.http.post("/api/tables", json={"name": "Ann", "pace": "instant"} | settings)
        made.append((f"/ws/tables/{reply.raise_for_status().json()['code']}", flood.cookie_of(maker)))
    return made


def pings(flood: Flood) -> list[Loop]:
    """300 sockets, each sending 50 pings a second"""

    async def ping(socket: ClientConnection) -> None:
        while True:
            for _ in range(50):
                await socket.send('{"type":"ping"}')
            for _ in range(50):
                flood.count('"error"' not in str(await socket.recv())[:20])
            await asyncio.sleep(1)

    return [flood.at_socket(path, ping) for path, _ in _tables(flood, 10) for _ in range(30)]


def renames(flood: Flood) -> list[Loop]:
    """Changes of name at 200 tables"""

    async def rename(socket: ClientConnection) -> None:
        for number in count():
            await flood.do(socket, "rename", seat=0, name=f"Ann {number}")

    return [flood.at_socket(path, rename, cookie) for path, cookie in _tables(flood, 200)]


def moves(flood: Flood) -> list[Loop]:
    """Moves at 200 tables, as fast as they are taken"""

    async def play(socket: ClientConnection) -> None:
        async for text in socket:
            heard = HEARD.decode(text)
            if heard.id:
                flood.count(heard.type == "ok")
            elif (view := heard.view) and view.legal:
                move = {"type": "act", "id": str(view.seq), "seat": 0, "seq": view.seq, "action": view.legal[0]}
                await socket.send(json.dumps(move))

    return [flood.at_socket(path, play, cookie) for path, cookie in _tables(flood, 200, start=True)]


def hints(flood: Flood) -> list[Loop]:
    """Hints at 100 tables"""

    async def ask(socket: ClientConnection) -> None:
        while True:
            await flood.do(socket, "hint", seat=0)

    return [flood.at_socket(path, ask, cookie) for path, cookie in _tables(flood, 100, start=True, hints=True)]


def churn(flood: Flood) -> list[Loop]:
    """200 sockets that connect and drop, at tables and at a party of 200"""

    async def glance(socket: ClientConnection) -> None:
        flood.count('"error"' not in str(await socket.recv())[:20])

    places = _tables(flood, 100, start=True) + [(f"/ws/parties/{large_party(flood.server).code}", "")] * 100
    return [flood.at_socket(path, glance, cookie) for path, cookie in places]


def deaf(flood: Flood) -> list[Loop]:
    """300 sockets that send 60 KB messages and never read"""
    message = json.dumps({"type": "dance", "id": "x" * 60_000})

    async def shout(socket: ClientConnection) -> None:
        socket.transport.pause_reading()
        while True:
            await socket.send(message)
            await asyncio.sleep(0)

    return [flood.at_socket(path, shout) for path, _ in _tables(flood, 10) for _ in range(30)]


def party_changes(flood: Flood) -> list[Loop]:
    """Changes to a party of 200, from 30 of its host's tabs"""
    host = large_party(flood.server)

    async def rename(socket: ClientConnection) -> None:
        for number in count():
            await flood.do(socket, "rename", player=1, name=f"Ann {number}")

    return [flood.at_socket(f"/ws/parties/{host.code}", rename, flood.cookie_of(host)) for _ in range(30)]


def seating(flood: Flood) -> list[Loop]:
    """Ten parties of 200 on phones, each dealt and taken back"""

    async def deal(socket: ClientConnection) -> None:
        while True:
            await flood.do(socket, "start_round", round=1)
            await flood.do(socket, "take_back", round=1)

    hosts = [hosted(flood.server, pace="slow").add(party_limits.PLAYERS) for _ in range(10)]
    return [flood.at_socket(f"/ws/parties/{host.code}", deal, flood.cookie_of(host)) for host in hosts]


def sharp_tables(flood: Flood) -> list[Loop]:
    """200 instant Sharp tables with nobody there"""

    async def leave_it_to_the_bots(socket: ClientConnection) -> None:
        await flood.do(socket, "stand_in", seat=0, stay_out=True)
        socket.transport.abort()
        await asyncio.Event().wait()

    tables = _tables(flood, 200, start=True, bots="sharp", options={"target": 15})
    return [flood.at_socket(path, leave_it_to_the_bots, cookie) for path, cookie in tables]


# Last are those whose tables play on afterwards.
USERS = [pings, renames, moves, hints, churn, deaf, party_changes, seating, sharp_tables]
