"""Our short way for frames must mean just what autobahn's long one does, alone and in a crowd."""

import json
import random
import socket
import struct
from contextlib import ExitStack

import pytest
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from euchre_site.server.frames import short_text, text_frame
from euchre_site.server.intake import CROWD
from euchre_site.server.sockets import LONG_READ_BYTES, RESUMED_AT_ONCE
from tests.support.guest import Guest, gauge
from tests.support.server import PATIENCE, Server, wait_until

PING = '{"type":"ping"}'


def from_client(payload, opcode=Opcode.TEXT, fin=True, mask=True):
    return Frame(opcode, payload, fin).serialize(mask=mask)


def test_every_short_text_is_read_as_it_was_written():
    source = random.Random(1)
    for size in range(1, 126):
        payload = bytes(source.choices(range(128), k=size))
        assert short_text(from_client(payload)) == payload.decode()


@pytest.mark.parametrize(
    "data",
    [
        b"",
        from_client(b""),
        from_client(b"x" * 126),
        from_client(b"a longer text", mask=False),
        from_client(b"text", fin=False),
        from_client(b"text", Opcode.BINARY),
        from_client(b"text", Opcode.PING),
        from_client(b"\xff"),
        from_client(b"text")[:-1],
        from_client(b"text") * 2,
    ],
    ids=range(10),
)
def test_anything_else_is_left_to_autobahn(data):
    assert short_text(data) is None


def test_a_frame_is_written_as_another_library_writes_it():
    for size in (0, 1, 125, 126, 127, 2**16 - 1):
        assert text_frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)
    assert text_frame(b"x" * 2**16) is None


def answers(link, count):
    messages = iter(lambda: json.loads(link.recv(PATIENCE)), None)
    kept = (message.get("id", "pong") for message in messages if message["type"] in ("ok", "error", "pong"))
    return [next(kept) for _ in range(count)]


def test_a_pong_never_overtakes_an_earlier_message(server):
    ann = Guest(server).open(server.new_table())
    ann.do("sit", name="Ann")
    for number in range(30):
        ann.socket.send(json.dumps({"type": "rename", "id": f"r{number}", "seat": 0, "name": f"Ann {number}"}))
        ann.socket.send(PING)
    assert answers(ann.socket, 60) == [each for number in range(30) for each in (f"r{number}", "pong")]


def test_frames_that_come_together_split_or_in_pieces_are_all_answered_in_order(server):
    with connect(f"ws://127.0.0.1:{server.port}/ws/tables/{server.new_table()}") as link:
        ids = [f"é{number}" for number in range(50)]
        data = b"".join(from_client(json.dumps({"id": each}, ensure_ascii=False).encode()) for each in ids)
        link.socket.sendall(data[:-3])
        assert answers(link, 49) == ids[:-1]
        link.socket.sendall(data[-3:])
        link.send(['{"type":', '"ping"}'])
        assert answers(link, 2) == [ids[-1], "pong"]


def test_more_long_winded_sockets_than_are_read_at_once_are_all_answered_in_order(server):
    url = f"ws://127.0.0.1:{server.port}/ws/tables/{server.new_table()}"
    with ExitStack() as stack:
        links = [stack.enter_context(connect(url, max_queue=None)) for _ in range(3 * RESUMED_AT_ONCE)]
        for number in range(3):
            for link in links:
                link.send(json.dumps({"id": str(number), "padding": "x" * 2 * LONG_READ_BYTES}))
                link.send(PING)
        for link in links:
            assert answers(link, 6) == ["0", "pong", "1", "pong", "2", "pong"]


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path, EUCHRE_METRICS_TOKEN="token") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def test_in_a_crowd_every_socket_is_answered_and_every_hanging_up_is_heard(own_server):
    server = own_server
    code = server.new_table()
    handshake = (
        f"GET /ws/tables/{code} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )

    def read_until(link, wanted):
        heard = b""
        while wanted not in heard:
            heard += (more := link.recv(2**16))
            assert more

    ann = Guest(server).open(code)
    with ExitStack() as stack:
        crowd = []
        for _ in range(CROWD + 10):
            crowd.append(stack.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE)))
            crowd[-1].sendall(handshake.encode())
            read_until(crowd[-1], b'"talk"')
        for link in crowd:
            link.sendall(from_client(PING.encode()))
        for link in crowd:
            read_until(link, b"pong")
        ann.do("sit", name="Ann")
        for link in crowd[::2]:
            link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))  # a reset
    wait_until(lambda: gauge(server, "euchre_sockets") == 1, "the crowd to be gone")
    ann.do("say", text="Still here")
