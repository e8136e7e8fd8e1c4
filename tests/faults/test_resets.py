"""A connection that is reset with its last words still unread, as when a phone gives up on a busy server."""

import signal
import socket
import struct
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support.server import PATIENCE, wait_until

HANDSHAKE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)
PING = b'\x81\x8f\0\0\0\0{"type":"ping"}'


def request(path, headers=""):
    return f"GET {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode()


def open_file(server, number):
    with suppress(FileNotFoundError):
        return Path(f"/proc/{server.process.pid}/fd/{number}").readlink()


@pytest.mark.skipif(not psutil.LINUX, reason="needs Linux, to see a process's open files")
@pytest.mark.parametrize("last_words", ["a request", "a handshake", "a message"])
def test_it_is_closed_quietly(server, last_words):
    asking, opening = request("/api/games"), request(f"/ws/tables/{server.new_table()}", HANDSHAKE)
    said = {"a request": (asking, asking), "a handshake": (asking, opening), "a message": (opening, PING)}
    first, last = said[last_words]
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as phone:
        phone.sendall(first)
        assert phone.recv(65536).startswith(b"HTTP/1.1")
        connections = psutil.Process(server.process.pid).net_connections("tcp4")
        [number] = [each.fd for each in connections if each.raddr == phone.getsockname()]
        held = open_file(server, number)
        server.process.send_signal(signal.SIGSTOP)
        try:
            phone.sendall(last)
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            phone.close()
        finally:
            server.process.send_signal(signal.SIGCONT)
    wait_until(lambda: open_file(server, number) != held, "the server to close it")
    assert "Traceback" not in server.log.read_text()
