"""A real server with its limits on, under a hall of phones and under an uploader."""

import secrets
import socket
from contextlib import ExitStack
from http.client import HTTPConnection

import psutil
import pytest

from euchre_site.server.uploads import ALWAYS_BYTES, BYTES_AN_ADDRESS, BYTES_IN_ALL, Uploads
from parties.limits import PLAYERS
from tests.parties.guests import hosted
from tests.support.guest import Guest
from tests.support.server import PATIENCE, Server, wait_until
from web.lanes import HEAVY
from web.refusals import TryAgain

MIB = 2**20


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    variables = {"EUCHRE_RATE_LIMITS": "on", "EUCHRE_TRUST_PROXY": "on"}
    with Server(tmp_path_factory.mktemp("crowds"), **variables) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def test_a_whole_hall_gets_in_from_one_code_at_once_on_a_few_threads(server):
    host = hosted(server)
    process = psutil.Process(server.process.pid)
    threads = process.num_threads()
    for route in (f"/p/{host.code}", "/static/icon.svg"):
        phones = [HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE) for _ in range(PLAYERS)]
        for phone in phones:
            phone.request("GET", route, headers={"Cookie": f"euchre_guest={secrets.token_hex(20)}"})
        assert process.num_threads() < threads + 10
        assert [phone.getresponse().status for phone in phones] == [200] * PLAYERS
        for phone in phones:
            phone.close()


def test_uploads_past_an_addresss_room_are_refused_until_there_is_room_again(server):
    http = Guest(server).http

    def upload(address):
        headers = {"X-Forwarded-For": address, "Content-Type": "application/json"}
        return http.post("/api/record", content=b" " * MIB, headers=headers).json()["error"]

    with ExitStack() as unfinished:
        for _ in range(BYTES_AN_ADDRESS // MIB):
            sender = unfinished.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
            head = f"Host: a\r\nX-Forwarded-For: a\r\nExpect: 100-continue\r\nContent-Length: {MIB}"
            sender.sendall(f"POST /api/record HTTP/1.1\r\n{head}\r\n\r\n".encode())
            assert b"Continue" in sender.recv(100)
        assert upload("a")["message"] == "Too many uploads at once from your network. Try again in a moment."
        assert upload("b")["code"] == "bad_record"
        assert http.post("/api/tables", json={}, headers={"X-Forwarded-For": "a"}).status_code == 201
    wait_until(lambda: upload("a")["code"] == "bad_record", "room for an upload")
    assert {upload("a")["code"] for _ in range(BYTES_AN_ADDRESS // MIB + 1)} == {"bad_record"}


def test_a_games_record_has_room_whatever_other_addresses_hold():
    uploads = Uploads()
    for address in range(BYTES_IN_ALL // MIB):
        uploads.reserve(str(address), MIB)
    uploads.reserve("home", ALWAYS_BYTES)
    with pytest.raises(TryAgain):
        uploads.reserve("home", 1)


@pytest.mark.parametrize("route", ["/api/history/0", "/api/fair"])
def test_a_hall_of_short_histories_is_not_refused(server, route):
    count = 4 * HEAVY.most_waiting.an_address
    phones = [HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE) for _ in range(count)]
    for phone in phones:
        phone.request("GET", route, headers={"Cookie": f"euchre_guest={secrets.token_hex(20)}"})
    assert [phone.getresponse().status for phone in phones] == [200] * count
    for phone in phones:
        phone.close()


def test_a_file_can_be_had_whole_or_in_part_and_is_not_sent_twice(server):
    http, plain = Guest(server).http, {"Accept-Encoding": "identity"}
    whole = http.get("/static/icon.svg", headers=plain)
    assert whole.text.rstrip().endswith("</svg>")
    assert http.get("/static/icon.svg", headers=plain | {"Range": "bytes=2-9"}).content == whole.content[2:10]
    assert http.head("/static/icon.svg", headers=plain).headers["Content-Length"] == str(len(whole.content))
    assert http.get("/static/icon.svg", headers={"If-None-Match": whole.headers["ETag"]}).status_code == 304
