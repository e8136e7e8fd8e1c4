"""docker-compose.yml, as Compose reads it, run as local processes behind its own Caddyfile. No image is built."""

import os
import ssl
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import httpx
import psutil
import pytest
import yaml
from websockets.sync.client import connect

from tests.faults.services import Postgres, Redis, Service
from tests.faults.site import Site
from tests.support.guest import Guest
from tests.support.programs import require
from tests.support.server import PATIENCE, free_port, wait_until

ROOT = Path(__file__).parents[2]


def read_services(**variables):
    program, env = require("docker-compose", "docker-compose"), {"PATH": os.environ["PATH"]} | variables
    with tempfile.NamedTemporaryFile() as no_settings:  # in place of a developer's own .env
        text = subprocess.check_output([program, "--env-file", no_settings.name, "config"], cwd=ROOT, env=env)
    return yaml.safe_load(text)["services"]


class Proxy(Service):
    """Only the addresses change, and the certificate comes from Caddy's own authority in a temporary folder."""

    def __init__(self, https_port, webs, variables):
        program = require("caddy", "caddy")
        super().__init__()
        if variables["SITE"] == ":80":
            variables = {"SITE": f":{self.port}"}
        local = f"default_bind 127.0.0.1\nlocal_certs\nhttp_port {self.port}\nhttps_port {https_port}\n"
        text = (ROOT / "deploy" / "Caddyfile").read_text().replace("{\n", "{\n" + local, 1)
        for number, web in enumerate(webs, 1):
            text = text.replace(f"web{number}:8000", f"127.0.0.1:{web.port}")
        (self.folder / "Caddyfile").write_text(text)
        self.command = [program, "run", "--config", "Caddyfile"]
        self.env = variables | {"HOME": str(self.folder), "XDG_DATA_HOME": str(self.folder)}
        self.url = f"https://localhost:{https_port}" if variables["SITE"].startswith("https") else self.plain_url

    def start(self):
        super().start()
        assert {each.laddr.ip for each in psutil.Process(self.process.pid).net_connections()} == {"127.0.0.1"}
        return self

    @property
    def plain_url(self):
        return f"http://127.0.0.1:{self.port}"

    def trust(self):
        root = self.folder / "caddy/pki/authorities/local/root.crt"
        return ssl.create_default_context(cafile=root if self.url.startswith("https") else None)

    def client(self, **options):
        transport = httpx.HTTPTransport(verify=self.trust(), **options)
        return httpx.Client(base_url=self.url, transport=transport, trust_env=False, timeout=PATIENCE)

    def greet(self):
        try:
            with self.client() as client:
                client.get("/healthz")
        except httpx.TransportError as error:
            raise ConnectionError from error


class Visitor(Guest):
    """A guest who knows only the public address."""

    def __init__(self, proxy):
        super().__init__(proxy)
        self.http.close()
        self.http = proxy.client()
        self.http.get("/")

    def connect(self, code):
        url, self.table = self.server.url, {}
        self.socket = connect(
            f"{url.replace('http', 'ws')}/ws/tables/{code}",
            origin=url,
            additional_headers={"Cookie": f"euchre_guest={self.http.cookies['euchre_guest']}"},
            ssl=self.server.trust() if url.startswith("https") else None,
            proxy=None,
            max_queue=None,
        ).__enter__()
        return self


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    port = free_port()
    services = read_services(EUCHRE_PUBLIC_URL=f"https://localhost:{port}", EUCHRE_METRICS_TOKEN="token")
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
        yield services, site, running.enter_context(Proxy(port, site.webs, services["proxy"]["environment"]))


def test_with_no_settings_only_the_proxy_is_exposed_and_no_secret_is_set():
    services = read_services()
    assert [name for name, service in services.items() if service.get("ports")] == ["proxy"]
    assert all(service["healthcheck"]["test"] for service in services.values())
    assert services["postgres"]["network_mode"] == "none"
    assert not services["web1"]["environment"]["EUCHRE_SECRET_KEY"]


def test_with_no_settings_the_proxy_serves_plain_http(stack):
    with Proxy(free_port(), stack[1].webs, read_services()["proxy"]["environment"]) as proxy:
        guest = Visitor(proxy)
        code = guest.http.post("/api/tables", json={"name": "Ann"}).json()["code"]
        assert guest.open(code).table["mine"] == [0]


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
