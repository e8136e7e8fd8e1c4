"""docker-compose.yml, as Compose reads it, run as local processes behind its own Caddyfile. No image is built."""

import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
import yaml

from tests.faults.services import Postgres, Redis
from tests.faults.site import Site
from tests.hosting import manual
from tests.hosting.proxies import Proxy, Visitor
from tests.support.programs import require
from tests.support.server import free_port, wait_until

ROOT = Path(__file__).parents[2]


def read_services(dot_env="", **variables):
    program, env = require("docker-compose", "docker-compose"), {"PATH": os.environ["PATH"]} | variables
    with tempfile.NamedTemporaryFile("w") as file:  # in place of a developer's own .env
        print(dot_env, file=file, flush=True)
        text = subprocess.check_output([program, "--env-file", file.name, "config"], cwd=ROOT, env=env)
    return yaml.safe_load(text)["services"]


class Caddy(Proxy):
    """Only the addresses change, and the certificate comes from Caddy's own authority in a temporary folder."""

    def __init__(self, https_port, webs, service):
        require("caddy", "caddy")
        super().__init__()
        shutil.copytree(ROOT / "deploy", self.folder, dirs_exist_ok=True)
        local = f"default_bind 127.0.0.1\nlocal_certs\nhttp_port {self.port}\nhttps_port {https_port}\n"
        text = (self.folder / "Caddyfile").read_text().replace("{\n", "{\n" + local, 1)
        for number, web in enumerate(webs, 1):
            text = text.replace(f"web{number}:8000", f"127.0.0.1:{web.port}")
        (self.folder / "Caddyfile").write_text(text)
        self.command, home = service["command"], str(self.folder)
        self.env = service["environment"] | {"HOME": home, "XDG_DATA_HOME": home, "PATH": os.environ["PATH"]}
        self.url = self.plain_url = f"http://127.0.0.1:{self.port}"
        if self.env["EUCHRE_PUBLIC_URL"].lower().startswith("https"):
            self.url = f"https://localhost:{https_port}"
            self.authority = self.folder / "caddy/pki/authorities/local/root.crt"


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    port = free_port()
    dot_env = manual.block("With Docker Compose").replace("cards.example.org", f"localhost:{port}")
    services = read_services(dot_env, EUCHRE_METRICS_TOKEN="token")
    with ExitStack() as running:
        postgres = running.enter_context(Postgres(*services["postgres"]["command"][1:]))
        postgres.new_database(services["postgres"]["environment"]["POSTGRES_USER"])
        redis = running.enter_context(Redis(*services["redis"]["command"][1:]))
        site = Site(tmp_path_factory.mktemp("compose"), 2, 1, EUCHRE_RATE_LIMITS="on")
        for server, name in zip(site.processes, ("web1", "web2", "worker"), strict=True):
            given = services[name]["environment"]
            socket = given["DATABASE_URL"].replace("/run/postgresql", f"{postgres.folder}&port={postgres.port}")
            redis_url = given["REDIS_URL"].replace("redis:6379", f"127.0.0.1:{redis.port}")
            server.env |= given | {"DATABASE_URL": socket, "REDIS_URL": redis_url}
            flag = "--metrics-" if name == "worker" else "--"
            server.command[1:] = [*services[name]["command"][1:], f"{flag}host=127.0.0.1", f"{flag}port={server.port}"]
        running.enter_context(site)
        yield services, site, running.enter_context(Caddy(port, site.webs, services["proxy"]))


def test_with_no_settings_only_the_proxy_is_exposed_and_no_secret_is_set():
    services = read_services()
    assert [name for name, service in services.items() if service.get("ports")] == ["proxy"]
    assert all(service["healthcheck"]["test"] for service in services.values())
    assert services["postgres"]["network_mode"] == "none"
    assert not services["web1"]["environment"]["EUCHRE_SECRET_KEY"]


def test_every_process_of_ours_can_reach_a_push_service_and_redis_cannot():
    services = read_services()
    with_a_way_out = {name for name, service in services.items() if "outside" in service.get("networks", ())}
    assert with_a_way_out == {"web1", "web2", "worker", "proxy"}


def test_with_no_settings_the_proxy_serves_plain_http(stack):
    with Caddy(free_port(), stack[1].webs, read_services()["proxy"]) as proxy:
        guest = Visitor(proxy)
        code = guest.http.post("/api/tables", json={"name": "Ann"}).json()["code"]
        assert guest.open(code).table["mine"] == [0]


def test_a_public_address_with_a_port_is_served_on_the_ports_that_are_published(stack):
    service = read_services(EUCHRE_PUBLIC_URL="HTTPS://localhost:8443/", EUCHRE_HTTPS_PORT="8443")["proxy"]
    ports = {(str(port["published"]), port["target"], port.get("protocol", "tcp")) for port in service["ports"]}
    assert ports == {("80", 80, "tcp"), ("8443", 443, "tcp"), ("8443", 443, "udp")}
    with Caddy(its_443 := free_port(), stack[1].webs, service) as proxy, proxy.client() as client:
        assert {each.laddr.port for each in proxy.listening()} == {proxy.port, its_443}
        reply = client.get("/healthz", headers={"Host": "localhost:8443"})
        assert (reply.json()["database"], reply.headers["Alt-Svc"]) == ("ok", 'h3=":8443"')
        sent_on = client.get(f"{proxy.plain_url}/t/A?b", headers={"Host": "localhost"})
        assert sent_on.headers["Location"] == "https://localhost:8443/t/A?b"
        assert "in .env" not in proxy.log.read_text()


def test_a_public_port_that_is_not_published_is_named_in_the_log(stack):
    proxy = stack[2]
    assert f"Put EUCHRE_HTTPS_PORT={proxy.url.rpartition(':')[2]} in .env" in proxy.log.read_text()


def test_the_health_checks_pass(stack):
    services, site, _ = stack
    for server, name in zip(site.processes, ("web1", "web2", "worker"), strict=True):
        _, _, *arguments = (word.replace("8000", str(server.port)) for word in services[name]["healthcheck"]["test"])
        assert subprocess.run([Path(server.command[0]).with_name("python"), *arguments], env={}).returncode == 0


def test_plain_http_is_sent_to_https_where_the_cookie_is_secure(stack):
    proxy = stack[2]
    with proxy.client() as client:
        assert client.get(proxy.plain_url, headers={"Host": "localhost"}).headers["Location"].startswith("https://")
        reply = client.get("/")
    assert "Secure" in reply.headers["Set-Cookie"] and "max-age" in reply.headers["Strict-Transport-Security"]


def test_figures_are_not_served_through_the_proxy_even_with_the_token(stack):
    _, site, proxy = stack
    token = {"Authorization": "Bearer token"}
    with proxy.client() as client:
        assert client.get(f"{site.webs[0].url}/metrics", headers=token).status_code == 200
        assert {client.get(path, headers=token).status_code for path in ("/metrics", "/%6detrics")} == {404}


def test_a_game_goes_on_over_https_when_either_web_process_is_killed(stack):
    _, site, proxy = stack
    ann = Visitor(proxy)
    table = ann.http.post("/api/tables", json={"name": "Ann", "start": True, "pace": "instant"}).json()
    assert table["url"] == f"{proxy.url}/t/{table['code']}"
    for web in site.webs:
        web.kill()
        for _ in range(3):
            assert ann.open(table["code"]).await_turn()
            ann.act(min(ann.view["legal"]))
        site.start()
    assert "Traceback" not in site.logs()


def test_limits_go_by_the_real_address_whatever_a_client_claims(stack):
    with stack[2].client() as client:
        claims = ({"X-Forwarded-For": f"127.1.{number // 250}.{number % 250}"} for number in range(1000))
        assert any(client.get("/api/find?code=wrong", headers=claim).status_code == 429 for claim in claims)
    if psutil.LINUX:  # where all of 127/8 is loopback
        with stack[2].client(local_address="127.0.0.2") as neighbour:
            assert {neighbour.get("/api/find?code=wrong").status_code for _ in range(10)} == {404}


def test_the_proxy_logs_a_failure_without_the_tables_code(stack):
    _, site, proxy = stack
    site.__exit__()
    with proxy.client() as client:
        assert client.get("/t/ACDEFHJKM", headers={"Referer": "/t/ACDEFHJKM"}).is_server_error
    wait_until(lambda: "http.log.error" in proxy.log.read_text(), "the log line")
    assert "ACDEFHJKM" not in proxy.log.read_text()
