"""A loopback relay in front of a server, which can fail the way a phone's network does: in silence."""

import socket
import threading
from contextlib import suppress

from tests.support.server import free_port


class Relay:
    def __init__(self, server):
        self.target = ("127.0.0.1", server.port)
        port = free_port()
        self.listener = socket.create_server(("127.0.0.1", port))
        self.url = f"http://127.0.0.1:{port}"
        self.ends, self.upgraded, self.unheard = [], set(), set()
        self.reachable = True

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._hang_up([self.listener, *(end for pair in self.ends for end in pair)])

    def go_silent(self, requests=True):
        """Nothing more crosses the WebSockets now open, and neither end is told. New ones work.

        With `requests` false the server still hears the browser, and only its replies are lost.
        """
        for browser, server in list(self.ends):
            if browser in self.upgraded:
                self.unheard |= {server, browser} if requests else {server}

    def close_the_dead(self):
        """The server at last learns of the connections that went silent."""
        self._hang_up([server for _, server in list(self.ends) if server in self.unheard])

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self.listener.accept()
                if not self.reachable:
                    browser.close()
                    continue
                server = socket.create_connection(self.target)
                self.ends.append((browser, server))
                for pair in (browser, server), (server, browser):
                    pair[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if data.startswith(b"GET /ws/"):
                    self.upgraded.add(source)
                if source not in self.unheard:
                    sink.sendall(data)
        if source not in self.unheard:
            self._hang_up([source, sink])

    @staticmethod
    def _hang_up(sockets):
        for each in sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()
