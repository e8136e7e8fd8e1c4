"""Past a limit the offender is refused, and nobody else notices."""

import json
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tables import limits
from tests.support.guest import Guest, gauge, seat_guests, step
from tests.support.server import Server, wait_until
from web.limits import MESSAGE_BYTES


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    variables = {"EUCHRE_RATE_LIMITS": "on", "EUCHRE_TRUST_PROXY": "on", "EUCHRE_METRICS_TOKEN": "token"}
    with Server(tmp_path_factory.mktemp("limits"), **variables) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(autouse=True)
def bystanders(server):
    guests = seat_guests(server, 4)
    yield guests
    step(guests)


def guest_at(server, address):
    guest = Guest(server)
    guest.http.headers["X-Forwarded-For"] = address
    return guest


def allowed(rate, attempt):
    """How many attempts succeed before the first refusal. One window may end part-way."""
    return next(count for count in range(2 * rate.most + 2) if not attempt())


def test_a_message_over_64_kib_closes_the_socket_and_a_smaller_one_does_not(server):
    guest = Guest(server).open(server.new_table())
    assert guest.outcome("sit", name="x" * (MESSAGE_BYTES - 100)) == "bad_name"
    with pytest.raises(ConnectionClosed) as closed:
        guest.send("sit", name="x" * MESSAGE_BYTES)
    assert closed.value.rcvd.code == 1009


@pytest.mark.parametrize("size", [MESSAGE_BYTES, 2**20, 2**23])
def test_a_large_body_is_refused(server, size):
    reply = Guest(server).http.post("/api/tables", json={"name": "x" * size})
    assert (reply.status_code, reply.json()["error"]["code"]) == (413, "too_large")


def test_a_flood_of_messages_is_told_why_and_closed(server):
    guest = Guest(server).open(server.new_table())
    with suppress(ConnectionClosed):
        for _ in range(3 * limits.MESSAGES.most):
            guest.socket.send('{"type": "ping"}')
    assert guest.reply()["code"] == "too_many"
    assert guest.heard.count('{"type":"pong"}') >= limits.MESSAGES.most
    with pytest.raises(ConnectionClosed):
        guest.read()


def test_chat_is_limited_without_losing_the_seat(bystanders):
    ann = bystanders[0]
    assert allowed(limits.CHAT, lambda: ann.outcome("say", text="Hi") == "ok") >= limits.CHAT.most


def test_private_links_are_limited_since_each_draws_a_qr_code(bystanders):
    assert allowed(limits.LINKS, lambda: bystanders[0].outcome("private_link") == "ok") >= limits.LINKS.most


def test_new_tables_are_limited_by_address(server):
    club = guest_at(server, "club")
    made = allowed(limits.NEW_TABLES, lambda: club.http.post("/api/tables", json={}).status_code == 201)
    assert made >= limits.NEW_TABLES.most >= 60
    assert guest_at(server, "home").http.post("/api/tables", json={}).status_code == 201


def test_guessing_codes_is_stopped_but_players_at_that_address_keep_their_seats(server):
    player, guesser = guest_at(server, "cafe"), guest_at(server, "cafe")
    code = player.http.post("/api/tables", json={"name": "Ann"}).json()["code"]
    guesses = allowed(limits.WRONG_CODES, lambda: guesser.http.get("/t/AAAAAAAAA").status_code == 404)
    assert guesses >= limits.WRONG_CODES.most
    assert guesser.http.get(f"/t/{code}").status_code == 429
    assert player.http.get(f"/t/{code}").status_code == 200


def test_one_guests_sockets_are_limited(server):
    guest = Guest(server).open(server.new_table())
    for _ in range(limits.SOCKETS_A_GUEST - 1):
        guest.second_tab()
    assert Guest(server, guest.http.cookies).connect(guest.code).reply()["code"] == "too_many"


def test_a_full_gallery_does_not_keep_a_player_out(server, bystanders):
    ann = bystanders[0]
    for _ in range(limits.WATCHERS_A_TABLE):
        Guest(server, {"euchre_guest": "none"}).open(ann.code)
    assert Guest(server).connect(ann.code).reply()["code"] == "too_many"
    assert ann.open(ann.code).table["mine"] == [0]


def test_a_table_that_nobody_has_open_leaves_memory(server):
    wait_until(lambda: gauge(server, "euchre_open_tables") == 1, "only the bystanders' table")
    guest = Guest(server).open(server.new_table())
    assert gauge(server, "euchre_open_tables") == 2
    guest.hang_up()
    wait_until(lambda: gauge(server, "euchre_open_tables") == 1, "the table to be let go")


def test_a_client_that_stops_reading_is_dropped(server):
    ann = Guest(server).open(server.new_table())
    wait_until(lambda: gauge(server, "euchre_sockets") == 5, "earlier sockets to close")
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /ws/tables/{ann.code} HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        wait_until(lambda: gauge(server, "euchre_sockets") == 6, "the deaf socket")
        # Each error repeats the message's id, so this is 12 MB that the client never takes.
        message = json.dumps({"type": "dance", "id": "x" * 60_000}).encode()
        with suppress(ConnectionError):
            for _ in range(200):
                deaf.sendall(b"\x81\xfe" + len(message).to_bytes(2) + bytes(4) + message)
        wait_until(lambda: gauge(server, "euchre_sockets") == 5, "the deaf socket to be dropped", seconds=20)
