"""The admin, turned on as the manual says, at a site where games are being played."""

import json
import re
import shlex
import subprocess
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from tests.clubs.members import club_of
from tests.faults.site import query
from tests.hosting import manual
from tests.parties.guests import hosted, joined
from tests.support.guest import Guest, seat_guests, step
from tests.support.server import EUCHRE

PASSWORD = "five cards and a kitty"
CARD = re.compile(r"\b(?:[2-9TJQKA][CDHS]|JK)\b|[♣♦♥♠]| of (?:clubs|diamonds|hearts|spades)")


def make_user(site, password, *more):
    command = [EUCHRE, *shlex.split(manual.block("The admin", 1))[1:], *more]
    env = {name: value for name, value in site.env.items() if name != "EUCHRE_ADMIN"}
    return subprocess.run(command, env=env, input=f"{password}\n", capture_output=True, text=True)


def submit(http, path, **fields):
    [token, *_] = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', http.get(path).text)
    return http.post(path, data=fields | {"csrfmiddlewaretoken": token})


def sign_in(http, password=PASSWORD):
    return submit(http, "/admin/login/", username="keeper", password=password)


def words(reply):
    assert reply.status_code == 200
    return " ".join(unescape(re.sub(r"<[^>]+>", "", reply.text)).split())


def found(admin, model, typed):
    """The address of each row that a search finds."""
    return re.findall(rf'"(/admin/{model}/\w+)/change/', admin.get(f"/admin/{model}/", params={"q": typed}).text)


@pytest.fixture(scope="module")
def site(tmp_path_factory, database):
    variables = database | {"EUCHRE_RATE_LIMITS": "on", "EUCHRE_METRICS_TOKEN": "the metrics token"}
    with manual.server(tmp_path_factory.mktemp("admin"), manual.block("The admin"), **variables) as running:
        assert make_user(running, PASSWORD).returncode == 0
        http = Guest(running).http
        assert sign_in(http).headers["Location"] == "/admin/"
        running.signed_in = http.cookies
        yield running
    assert "Traceback" not in running.log.read_text(), running.log.read_text()[-3000:]


@pytest.fixture
def admin(site):
    return Guest(site, site.signed_in).http


def secrets_of(site, guests):
    """Every long run of hex that is stored about a table or a person, and what is never stored."""
    models = ("tables_table", "tables_seat", "tables_step", "tables_process", "people_person", "people_browser")
    stored = json.dumps([query(site, f"SELECT * FROM {model}") for model in models], default=str)
    hashes = {each for each in re.findall(r"[0-9a-f]{12,}", stored) if not each.isdecimal()}
    token = guests[0].do("private_link")["link"]["url"].partition("#move=")[2]
    cookies = [guest.http.cookies["euchre_guest"] for guest in guests]
    [(password_hash,)] = query(site, "SELECT password FROM auth_user")
    key = site.database.with_name("secret-key").read_text()
    return {*(each[:12] for each in hashes), *cookies, token, key, password_hash[-44:-38], "the metrics token"}


def test_no_page_has_a_card_or_a_secret(site, admin):
    guests = seat_guests(site, 4)
    while guests[0].view["hand_number"] < 2:
        step(guests, choose=max)
    guests[0].do("say", text="I hold the JH")
    guests[0].do("private_link")
    daily = Guest(site)
    daily.open(daily.http.post("/api/daily", json={"name": "Eve"}).json()["code"])
    host = hosted(site, duplicate=True)
    joined(host, 4)
    host.start_round()
    club_of(site, 2)
    secrets = secrets_of(site, guests)
    assert len(secrets) > 20 and CARD.search(str(query(site, "SELECT terms FROM tables_table")))

    seen, to_see = set(), {"/admin/"}
    while to_see:
        seen.add(address := to_see.pop())
        reply = admin.get(address, follow_redirects=True)
        assert reply.status_code == 200, address
        if not address.startswith("/static/"):
            page = unquote(unescape(reply.text))
            assert not CARD.search(page) and not [secret for secret in secrets if secret in page], address
            for link in (urlsplit(urljoin(address, each)) for each in re.findall(r'(?:href|src)="([^"#]+)"', page)):
                # Each filter and order is followed from the plain page, and not in all their combinations.
                to_see |= {link.path, link.path if "?" in address else link.geturl()} - seen
    for model in ("tables/table", "people/person", "parties/party", "clubs/club"):
        for view in ("change", "delete", "history"):
            assert any(re.fullmatch(rf"/admin/{model}/\w+/{view}/", address) for address in seen), (model, view)
    assert any(re.fullmatch(r"/admin/daily/dailydeal/[\d-]+/change/", address) for address in seen)


@pytest.mark.parametrize(
    "address",
    [
        "tables/table/?terms__icontains=JH",
        "daily/dailydeal/?packs__0__0=JH",
        "people/person/?id__startswith=a",
        "people/person/?_popup=1&_to_field=id",
        "autocomplete/?app_label=tables&model_name=seat&field_name=person",
        "auth/user/",
    ],
)
def test_no_address_asks_about_a_field_that_is_not_shown(admin, address):
    assert admin.get(f"/admin/{address}", follow_redirects=True).status_code in (400, 403, 404)


def test_a_table_is_found_described_and_deleted(site, admin):
    code = site.new_table(options={"target": 5})
    zoe = Guest(site).open(code)
    zoe.do("sit", name="<b>Zoë</b>", seat=0)
    zoe.do("start")
    zoe.await_turn()
    [table] = found(admin, "tables/table", f" {site.url}/t/{code.lower()} ")
    assert found(admin, "tables/table", "<B>zo") == [table]
    page = words(admin.get(f"{table}/change/"))
    assert re.search(r"Game 1, hand \d: waiting for <b>Zoë</b>\..*1\. <b>Zoë</b>2\. \w+, a bot", page), page
    assert submit(admin, f"{table}/change/", code="AAAAAAAAA").status_code == 403

    assert submit(admin, f"{table}/delete/", post="yes").status_code == 302
    assert zoe.http.get(f"/t/{code}").status_code == 404
    assert zoe.outcome("say", text="Hello?") == "unknown_table"


def test_a_party_is_found_described_and_deleted_with_its_tables_in_play(site, admin):
    host = hosted(site, name="<b>Harvest</b>")
    joined(host, 4)
    [table] = host.start_round()
    [party] = found(admin, "parties/party", f"{site.url}/p/{host.code}")
    assert found(admin, "parties/party", "<b>harv") == [party]
    assert re.search(rf"round 1 of 8, on phones.*Guest 4.*{table['code']}", words(admin.get(f"{party}/change/")))
    assert submit(admin, f"{party}/delete/", post="yes").status_code == 302
    assert {host.http.get(path).status_code for path in (f"/p/{host.code}", f"/t/{table['code']}")} == {404}


def test_a_club_is_found_given_a_keeper_opened_and_deleted_without_its_tables(site, admin):
    ann, bo = club_of(site, 2, name="<b>Sundays</b>")
    ann.did("/settings", closed=True)
    table = ann.new_table(name="Ann")
    [club] = found(admin, "clubs/club", ann.page["url"])
    assert found(admin, "clubs/club", "<b>sun") == [club]
    assert re.search(r"Keepers: Ann .*Members: Ann, Bo", words(admin.get(f"{club}/change/")))
    assert found(admin, "clubs/member", f"{ann.club} Bo")[-1].endswith(f"/{bo.me}")
    submit(admin, "/admin/clubs/member/", action="make_keeper", _selected_action=bo.me)
    submit(admin, "/admin/clubs/club/", action="open_to_newcomers", _selected_action=club.rpartition("/")[2])
    page = bo.page
    assert (page["keeper"], page["closed"], len(page["tables"])) == (True, False, 1)
    assert submit(admin, f"{club}/delete/", post="yes").status_code == 302
    assert (bo.get().status_code, bo.http.get(f"/api/tables/{table}/club").json()) == (404, None)


def test_a_person_is_deleted_with_their_own_tables_but_never_with_another_persons(site, admin):
    gus, hal = Guest(site), Guest(site)
    daily = gus.http.post("/api/daily", json={"name": "Gus"}).json()["code"]
    shared = gus.http.post("/api/tables", json={"name": "Gus"}).json()["code"]
    hal.open(shared).do("sit", name="Hal")
    [person], [table], [own] = (
        found(admin, *search)
        for search in (("people/person", "gus"), ("tables/table", shared), ("tables/table", daily))
    )
    assert "can still count" in words(submit(admin, f"{own}/delete/", post="yes"))
    refusal = words(submit(admin, f"{person}/delete/", post="yes"))
    assert f"{shared}: Euchre with Gus, Hal" in refusal and daily not in refusal

    submit(admin, f"{table}/delete/", post="yes")
    assert submit(admin, f"{person}/delete/", post="yes").status_code == 302
    assert (gus.http.get("/api/me").json()["name"], gus.http.get("/api/tables").json()) == ("", [])
    assert hal.http.get("/api/me").json()["name"] == "Hal"
    assert gus.http.post("/api/daily", json={"name": "Gus"}).is_success


def test_a_game_stays_the_others_too_after_they_have_left_its_table(site, admin):
    ida, jo = (Guest(site).open(code) for code in [site.new_table(game="two-hand", options={"hands": 1})] * 2)
    ida.do("sit", name="Ida")
    jo.do("sit", name="Jo")
    ida.do("start")
    for guest in (ida, jo):
        guest.do("stand_in", seat=guest.until(lambda table: table["view"]).table["mine"][0])
    ida.until(lambda table: table["status"] == "finished").do("rename", seat=0, name="Ida May")
    [person], [table] = found(admin, "people/person", "ida"), found(admin, "tables/table", ida.code)
    assert re.search(r"is over\. Ida \d, Jo \d\.", words(admin.get(f"{table}/change/")))
    ida.do("lobby")
    jo.do("free", seat=1)
    assert submit(admin, f"{person}/delete/", post="yes").status_code == 200
    assert len(jo.http.get("/api/history/0").json()["games"]) == 1


def test_a_stranger_is_shown_nothing_and_guessing_is_stopped(site, admin):
    stranger = Guest(site).http
    assert list(stranger.get("/").cookies) == ["euchre_guest"]
    assert stranger.get("/admin/tables/table/").headers["Location"].startswith("/admin/login/")
    assert admin.post("/admin/logout/", data={"no": "token"}).status_code == 403
    assert stranger.post("/api/tables", data={"game": "euchre"}).status_code == 415
    assert any("Too many tries" in words(sign_in(stranger, "")) for _ in range(22))


def test_a_weak_password_is_refused_and_a_user_can_be_removed(site, admin):
    assert "at least 12 characters" in make_user(site, "euchre").stderr
    assert admin.get("/admin/").status_code == 200
    assert make_user(site, "", "--remove").returncode == 0
    assert admin.get("/admin/").status_code == 302


def test_when_off_it_has_no_route_file_cookie_or_table(server):
    guest = Guest(server)
    for path in ("/admin", "/admin/", "/admin/login/", "/static/admin/css/base.css"):
        assert guest.http.get(path).status_code == 404
    assert guest.http.post("/admin/login/", data={"username": "keeper"}).status_code == 415
    assert list(guest.http.cookies) == ["euchre_guest"]
    assert not query(server, "SELECT name FROM sqlite_master WHERE name LIKE 'auth%' OR name LIKE 'django_se%'")
