"""Which pages are our own, which hosts are served, and what a link names."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from tests.support.guest import Guest
from web import links
from web.callers import identify


@pytest.mark.parametrize(
    ("origin", "host", "public_url", "is_ours"),
    [
        ("https://cards.test", "cards.test:443", "", True),
        ("http://cards.test", "Cards.Test:80", "", True),
        ("https://cards.test", "cards.test.", "", True),
        ("http://[::1]:8000", "[::1]:8000", "", True),
        ("http://den_pc:8000", "den_pc:8000", "", True),
        ("https://cards.test", "127.0.0.1:8000", "https://Cards.test:443", True),
        ("https://xn--krten-gra.test:8443", "127.0.0.1:8000", "https://kärten.test:8443", True),
        ("https://cards.test", "127.0.0.1:8000", "", False),
        ("https://cards.test:8443", "cards.test", "", False),
        ("http://cards.test", "cards.test:443", "", False),
        ("https://cards.test.example", "cards.test", "https://cards.test", False),
        ("null", "", "", False),
        ("https://", "", "", False),
    ],
)
def test_an_origin_is_ours_however_the_same_address_is_spelled(settings, origin, host, public_url, is_ours):
    settings.PUBLIC_URL = public_url
    assert identify({"origin": origin, "host": host}, "127.0.0.1").from_elsewhere != is_ours


@pytest.mark.parametrize(("host", "origin"), [("cards.test:443", "https://cards.test"), ("den_pc:80", "http://den_pc")])
def test_pages_posts_and_sockets_are_served_under_such_a_host(server, host, origin):
    headers, guest = {"Host": host, "Origin": origin}, Guest(server)
    assert guest.http.get("/", headers=headers).status_code == 200
    table = guest.http.post("/api/tables", json={}, headers=headers).json()
    assert table["url"] == f"http://{host}/t/{table['code']}"
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as raw:
        raw.sendall(
            f"GET /ws/tables/{table['code']} HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert raw.recv(100).split()[1] == b"101"


def test_a_server_on_loopback_links_to_itself_and_says_that_phones_cannot_reach_it(server):
    invite = Guest(server).http.get(f"/api/tables/{server.new_table()}").json()
    assert invite["url"].startswith(f"{server.url}/t/") and invite["qr"].startswith("data:image/svg+xml")
    assert "Phones cannot reach that address" in server.log.read_text()


def test_a_server_on_every_address_links_to_the_one_that_phones_can_reach(monkeypatch, settings):
    interfaces = {"lo": "127.0.0.1", "docker0": "192.168.0.1", "Ethernet 2": "192.168.56.1", "Wi-Fi": "192.168.86.5"}
    found = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in interfaces.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(interfaces, SimpleNamespace(isup=True)))
    monkeypatch.setattr(links, "serving_every_address", True)
    for host in ("localhost:8000", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0:8000"):
        assert links.site_url(False, host) == "http://192.168.86.5:8000"
    assert links.site_url(False, "den.local:8000") == "http://den.local:8000"
    settings.PUBLIC_URL = "https://cards.example"
    assert links.site_url(False, "localhost:8000") == "https://cards.example"


def test_a_proxy_that_is_not_trusted_is_pointed_out(settings, caplog):
    settings.RATE_LIMITS = True
    identify({"origin": "http://cards.test", "host": "cards.test", "x-forwarded-for": "127.0.0.2"}, "127.0.0.1")
    assert "EUCHRE_TRUST_PROXY=on" in caplog.text
