"""A loopback relay in front of a server, as slow as a phone's network and able to fail like one: in silence."""

import math
import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue

from tests.support.server import free_port


class Relay:
    def __init__(self, server, round_trip=0.0, bits_a_second=math.inf, rewrite=bytes):
        self.rewrite = rewrite  # what the browser sends, as a proxy might
        self.target, self.round_trip, self.bits_a_second = ("127.0.0.1", server.port), round_trip, bits_a_second
        port = free_port()
        self.listener = socket.create_server(("127.0.0.1", port))
        self.url = f"http://127.0.0.1:{port}"
        self.ends, self.upgraded, self.unheard = [], set(), set()
        self.reachable, self.downloaded = True, 0
        self.line, self.line_free_at = threading.Lock(), 0.0

    def __enter__(self):
        in_background(self._accept)
        return self

    def __exit__(self, *_):
        hang_up([self.listener])
        self.cut()

    def cut(self):
        hang_up([end for pair in list(self.ends) for end in pair])

    def go_silent(self, requests=True):
        """Nothing more crosses the WebSockets now open, and neither end is told. New ones work.

        With `requests` false the server still hears the browser, and only its replies are lost.
        """
        for browser, server in list(self.ends):
            if browser in self.upgraded:
                self.unheard |= {server, browser} if requests else {server}

    def close_the_dead(self):
        """The server at last learns of the connections that went silent."""
        hang_up(list(self.unheard))

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self.listener.accept()
                if not self.reachable:
                    browser.close()
                    continue
                server = socket.create_connection(self.target)
                self.ends.append((browser, server))
                in_background(self._carry, browser, server, False)
                in_background(self._carry, server, browser, True)

    def _carry(self, source, sink, down):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connected_at = time.monotonic() + self.round_trip
        on_the_way = SimpleQueue()
        in_background(deliver, on_the_way, sink)
        with suppress(OSError):
            while data := source.recv(8192):
                if data.startswith(b"GET /ws/"):
                    self.upgraded.add(source)
                if source not in self.unheard:
                    sent_at = self._download(len(data)) if down else max(time.monotonic(), connected_at)
                    on_the_way.put((sent_at + self.round_trip / 2, data if down else self.rewrite(data)))
        on_the_way.put(None if source in self.unheard else (0, b""))

    def _download(self, size):
        """When these bytes will have gone down the one line that all connections share."""
        with self.line:
            self.downloaded += size
            self.line_free_at = max(self.line_free_at, time.monotonic()) + 8 * size / self.bits_a_second
            return self.line_free_at


def deliver(on_the_way, sink):
    with suppress(OSError):
        for due, data in iter(on_the_way.get, None):
            if not data:
                hang_up([sink])
                return
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(data)


def hang_up(sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()


def in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
