"""A relay on loopback that stands for the network: it can cut, delay or silence the connections through it."""

import socket
import threading
import time
from contextlib import contextmanager, suppress

from tests.support.server import free_port

# How long the far end is left holding a silent connection. On a real network its keepalives would end it.
ORPHAN_SECONDS = 30


class Line:
    """One connection through the relay."""

    def __init__(self, near, far, silent):
        self.near, self.far = near, far
        self.silent = self.loses_replies = False
        for end in near, far:
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if silent:
            self.silence()

    def silence(self):
        """For good. Neither end hears anything more, not even that the other has closed."""
        self.silent = True
        timer = threading.Timer(ORPHAN_SECONDS, _hang_up, [self.far])
        timer.daemon = True
        timer.start()

    def cut(self):
        _hang_up(self.near)
        _hang_up(self.far)


class Relay:
    def __init__(self, far_port):
        self.port, self._far_port = free_port(), far_port
        self._listener = socket.create_server(("127.0.0.1", self.port))
        self._lines, self._lock = set(), threading.Lock()
        self.opened = 0  # connections, ever
        self._refusing = self._silent = False
        self._last_words = None
        self._delay = 0
        self._flowing = threading.Event()
        self._flowing.set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self._listener.close()
        for line in self._open_lines():
            line.cut()

    def instead_of(self, url):
        return url.replace(f":{self._far_port}", f":{self.port}")

    def lose_replies(self):
        """Just before a cut or a silence, so that work is done at the far end of which the near end never hears."""
        for line in self._open_lines():
            line.loses_replies = True

    def go_silent_after(self, words):
        """The next connection to send these bytes has them delivered, and is then silent. Returns an Event for that."""
        self._last_words = words, threading.Event()
        return self._last_words[1]

    @contextmanager
    def cut(self):
        """Closes every connection, and each new one."""
        self._refusing = True
        for line in self._open_lines():
            line.cut()
        try:
            yield
        finally:
            self._refusing = False

    @contextmanager
    def delayed(self, seconds):
        self._delay = seconds
        try:
            yield
        finally:
            self._delay = 0

    @contextmanager
    def stalled(self):
        """Nothing passes, and afterwards all of it does, as when a cable is put back."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    @contextmanager
    def silent(self):
        """Every connection, and each new one, is silent for good, as when a firewall forgets them."""
        self._silent = True
        for line in self._open_lines():
            if not line.silent:
                line.silence()
        try:
            yield
        finally:
            self._silent = False

    def _open_lines(self):
        with self._lock:
            return list(self._lines)

    def _accept(self):
        while True:
            try:
                near, _ = self._listener.accept()
            except OSError:
                return
            threading.Thread(target=self._connect, args=[near], daemon=True).start()

    def _connect(self, near):
        with near, suppress(OSError), socket.create_connection(("127.0.0.1", self._far_port)) as far:
            with self._lock:
                if self._refusing:
                    return
                self._lines.add(line := Line(near, far, self._silent))
                self.opened += 1
            replies = threading.Thread(target=self._carry, args=[line, far, near], daemon=True)
            replies.start()
            self._carry(line, near, far)
            replies.join()
            with self._lock:
                self._lines.remove(line)

    def _carry(self, line, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self._flowing.wait()
                if delay := self._delay:
                    time.sleep(delay)
                if line.silent or (line.loses_replies and sink is line.near):
                    continue
                if (awaited := self._last_words) and sink is line.far and awaited[0] in data:
                    self._last_words = None
                    line.silence()
                    awaited[1].set()
                sink.sendall(data)
        self._flowing.wait()
        if not line.silent:
            line.cut()


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
