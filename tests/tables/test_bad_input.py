"""Whatever is sent, the answer names the cause and the game is unchanged."""

import json
import socket
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import fields
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tables.protocol.incoming import SHAPES
from tests.support.guest import Guest, seat_guests

ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=12)
WORDS = st.sampled_from(["euchre", "sharp", "fast", "target", "seats", "hands", "Ann", "nice", "play", "\x00"])
SCALARS = st.none() | st.booleans() | st.integers(-1, 7) | st.integers() | st.floats() | ANY_TEXT | WORDS
JSON = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ANY_TEXT | WORDS, inner, max_size=3),
    max_leaves=6,
)
MESSAGES = st.one_of(
    st.fixed_dictionaries(
        {field.name: SCALARS | JSON for field in fields(shape)} | {"type": st.just(kind), "id": st.uuids().map(str)}
    )
    for kind, shape in SHAPES.items()
    if kind != "stand_in"  # would rightly let a bot play on
)
BODIES = st.dictionaries(st.sampled_from(["game", "options", "bots", "pace", "hints", "name", "start"]), JSON)
ROUTES = [
    *("/", "/{junk}", "/static/{junk}", "/rules/{junk}", "/t/{junk}", "/t/{code}/{junk}", "/healthz", "/metrics"),
    *("/t/{code}/games/{junk}", "/t/{junk}/games/1", "/t/{junk}/game.egn", "/t/{code}/game.egn?game={junk}"),
    *("/api/games", "/api/games/{junk}/rules", "/api/tables", "/api/tables/{junk}", "/api/tables/{junk}/sheet"),
    *("/api/find?code={junk}", "/api/daily", "/api/daily?date={junk}"),
    *("/puzzles/{junk}", "/api/puzzles/{junk}", "/api/tables/{code}/games/1/hands/1/again/{junk}"),
]
fuzz = settings(max_examples=300, suppress_health_check=list(HealthCheck))


@pytest.fixture
def guests(server):
    seated = seat_guests(server, 4)
    before = [guest.view for guest in seated]
    yield seated
    assert [guest.second_tab().view for guest in seated] == before


@fuzz
@given(frame=st.binary(min_size=1) | st.text(min_size=1) | (JSON | MESSAGES).map(json.dumps) | MESSAGES.map(json.dumps))
def test_no_frame_breaks_the_socket_or_changes_the_game(guests, frame):
    waiting = guests[guests[0].view["turn"] - 1]
    waiting.socket.send(frame)
    assert waiting.reply().get("code") != "server_error"


@pytest.fixture
def in_the_lobby(server):
    return Guest(server).open(server.new_table(pace="slow"))


@fuzz
@given(message=MESSAGES.filter(lambda message: message["type"] != "start"))
def test_no_message_breaks_a_lobby(in_the_lobby, message):
    if not in_the_lobby.table["mine"]:
        in_the_lobby.send("sit", name="Ann")
    in_the_lobby.socket.send(json.dumps(message))
    assert in_the_lobby.reply().get("code") != "server_error"


@fuzz
@given(
    method=st.sampled_from(["GET", "HEAD", "POST", "PUT"]),
    route=st.sampled_from(ROUTES),
    junk=st.binary(max_size=12) | st.integers().map(lambda number: str(number).encode()),
    body=st.binary() | (JSON | BODIES).map(json.dumps),
)
def test_no_request_is_a_server_error_or_changes_the_game(guests, method, route, junk, body):
    path = route.format(code=guests[0].code, junk=quote(junk))
    reply = guests[0].http.request(method, path, content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code < 500


@pytest.mark.parametrize(
    "header",
    [
        b"Host: \xff",
        b"Host: a:99999999",
        b"Host: localhost:99999999",
        b"Host: [",
        b"Cookie: \xff=;;=",
        b"Origin: //[",
        b"Daphne-Root-Path: \xff",
        b"Content-Type: application/json; charset*=x''%ff",
        b"Content-Type: application/json; charset=idna",
        b"Upgrade: websocket",
    ],
)
@pytest.mark.parametrize("line", [b"GET /?a=%ff", b"POST /api/tables", b"GET /api/find?code=%ff", b"G\xffT /"])
def test_no_header_is_a_server_error(server, line, header):
    host = b"" if header.startswith(b"Host") else b"Host: x\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as raw:
        raw.sendall(b"%s HTTP/1.1\r\n%s%s\r\nContent-Length: 2\r\nConnection: close\r\n\r\n{}" % (line, host, header))
        assert int(raw.recv(100).split()[1]) < 500


@pytest.mark.parametrize(
    ("frame", "message_id", "cause"),
    [
        ("{", None, "not JSON"),
        ("[]", None, "object"),
        (b"{}", None, "binary"),
        ("[" * 30_000 + "]" * 30_000, None, "nested"),
        ('{"type": "hide", "id": "a", "x": ' + "[" * 20 + "]" * 20 + "}", None, "nested"),
        ('{"type": "hide"}', None, "`id`"),
        ('{"type": "dance", "id": "a"}', "a", "type must be"),
        ('{"type": "sit", "id": "a\\n", "name": "Ann", "seat": "1"}', "a\n", "seat"),
        ('{"type": "sit", "id": "a", "name": "Ann", "seet": 1}', "a", "seet"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_an_unusable_message_is_told_why_and_the_socket_stays_open(server, frame, message_id, cause):
    guest = Guest(server).open(server.new_table())
    guest.socket.send(frame)
    reply = guest.reply()
    assert (reply["type"], reply["id"]) == ("error", message_id)
    assert cause in reply["message"]
    guest.do("sit", name="Ann")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "whist"}, "whist"),
        ({"options": {"target": 9}}, "target"),
        ({"options": {"wild": True}}, "wild"),
        ({"bots": "genius"}, "genius"),
        ({"start": True}, "seat"),
    ],
)
def test_a_table_that_cannot_be_made_is_told_why(server, body, cause):
    reply = Guest(server).http.post("/api/tables", json=body)
    assert reply.status_code == 400
    assert cause in reply.json()["error"]["message"]


def test_a_host_too_long_for_a_qr_code_is_refused(server):
    reply = Guest(server).http.get(f"/api/tables/{server.new_table()}", headers={"Host": "a" * 3500})
    assert reply.status_code == 400


def test_a_level_or_pace_is_read_in_any_letter_case(server):
    table = Guest(server).open(server.new_table(game=" Euchre", bots="Sharp ", pace="FAST")).table
    assert [table["settings"][key] for key in ("game", "bots", "pace")] == ["euchre", "sharp", "fast"]


def test_an_unknown_code_gets_a_friendly_page_or_an_error_and_a_close(server):
    guest = Guest(server)
    page = guest.http.get("/t/nosuchtable")
    assert (page.status_code, "No table has that code" in page.text) == (404, True)
    assert guest.connect("nosuchtable").reply()["code"] == "unknown_table"
    with pytest.raises(ConnectionClosed) as closed:
        guest.read()
    assert closed.value.rcvd.code == 4404


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_site_cannot_use_a_guests_cookie(server, origin):
    guest = Guest(server)
    refused = guest.http.post("/api/tables", json={}, headers={"Origin": origin})
    assert (refused.status_code, "set-cookie" in refused.headers) == (403, False)
    with pytest.raises(InvalidStatus, match="403"):
        guest.connect(server.new_table(), Origin=origin)
    assert guest.http.post("/api/tables", data={"game": "euchre"}).status_code == 415
