"""The manual's nginx, and what is said when a line of it is left out."""

import pytest
from websockets.exceptions import InvalidStatus

from tests.hosting import manual
from tests.hosting.proxies import Nginx, Visitor


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    with manual.server(folder, manual.block("Behind nginx", 1), EUCHRE_RATE_LIMITS="on") as running:
        yield running


@pytest.fixture
def logged(site):
    """What the site has logged during this test."""
    before = len(site.log.read_text())
    return lambda: site.log.read_text()[before:]


def test_a_game_is_played_over_https_with_nothing_to_warn_of(site, logged):
    with Nginx(site) as nginx:
        ann = Visitor(nginx)
        made = ann.http.post("/api/tables", json={"name": "Ann", "start": True, "pace": "instant"})
        table = made.json()
        assert table["url"] == f"{nginx.url}/t/{table['code']}" and "Secure" in made.headers["Set-Cookie"]
        assert ann.open(table["code"]).do("private_link")["link"]["url"].startswith(table["url"])
        ann.play_out()
        assert ann.http.post("/api/tables", json={"name": "x" * 2**20}).json()["error"]["code"] == "too_large"
        assert ann.http.get("/metrics").status_code == 404
        assert not [file for file in nginx.folder.glob("*log") if table["code"] in file.read_text()]
    assert logged() == ""


def test_without_the_host_header_the_page_and_the_log_say_to_pass_it_on(site, logged):
    with Nginx(site, without=["Host "]) as nginx:
        ann, code = Visitor(nginx), site.new_table()
        with pytest.raises(InvalidStatus, match="403"):
            ann.open(code)
        for path in ("/api/tables", f"/ws/tables/{code}"):
            assert "pass on the Host header" in ann.http.post(path, json={}).json()["error"]["message"]
    [line] = logged().splitlines()
    assert f"Origin '{nginx.url}' and Host '127.0.0.1:{site.port}'" in line and "EUCHRE_PUBLIC_URL" in line


def test_without_the_upgrade_headers_the_page_and_the_log_say_to_pass_them_on(site, logged):
    with Nginx(site, without=["proxy_set_header Upgrade"]) as nginx:
        ann, code = Visitor(nginx), site.new_table()
        assert "Upgrade and Connection" in ann.http.post(f"/ws/tables/{code}", json={}).json()["error"]["message"]
        assert logged() == ""
        with pytest.raises(InvalidStatus, match="426"):
            ann.open(code)
    assert "pass on the Upgrade and Connection headers" in logged()


@pytest.mark.parametrize("header", ["X-Forwarded-For", "X-Forwarded-Proto"])
def test_a_missing_forwarding_header_is_named_in_the_log_once(site, logged, header):
    with Nginx(site, without=[header]) as nginx:
        ann = Visitor(nginx)
        assert {ann.http.post("/api/tables", json={}).status_code for _ in range(3)} == {201}
    [line] = logged().splitlines()
    assert header in line
