"""Programs that stand in front of the site or its database, on loopback, and a guest who comes through one."""

import os
import ssl
import subprocess

import httpx
import psutil
import psycopg
from websockets.sync.client import connect

from tests.faults.services import Service
from tests.hosting import manual
from tests.support.guest import Guest
from tests.support.programs import require
from tests.support.server import PATIENCE

SYSTEM_PROGRAMS = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])


class Proxy(Service):
    authority = None  # the certificate to trust, if it speaks HTTPS

    def start(self):
        super().start()
        assert {each.laddr.ip for each in self.listening()} == {"127.0.0.1"}
        return self

    def listening(self):
        connections = psutil.Process(self.process.pid).net_connections()
        return [each for each in connections if each.status in (psutil.CONN_LISTEN, psutil.CONN_NONE)]

    def trust(self):
        return ssl.create_default_context(cafile=self.authority)

    def client(self, **options):
        transport = httpx.HTTPTransport(verify=self.trust(), **options)
        return httpx.Client(base_url=self.url, transport=transport, trust_env=False, timeout=PATIENCE)

    def greet(self):
        try:
            with self.client() as client:
                client.get("/healthz")
        except httpx.TransportError as error:
            raise ConnectionError from error


class Nginx(Proxy):
    """Set up as the manual says, but for the lines that hold any of the words in `without`."""

    def __init__(self, server, without=()):
        program = require("nginx", "nginx", SYSTEM_PROGRAMS)
        super().__init__()
        self.url, self.authority = f"https://localhost:{self.port}", self.folder / "fullchain.pem"
        make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost"
        make += " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
        subprocess.run([require("openssl", "openssl"), *make.split()], cwd=self.folder, check=True, capture_output=True)
        ours = {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/cards.example.org": self.folder,
            "/var/log/nginx": self.folder,
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
        }
        lines = manual.adapted(manual.block("Behind nginx"), ours).splitlines()
        site = "\n".join(line for line in lines if not any(word in line for word in without))
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        whole = f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch}\n{site}\n}}"
        (self.folder / "nginx.conf").write_text(whole)
        self.command = [program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


class PgBouncer(Service):
    """Set up as the manual says, in front of a new database."""

    def __init__(self, postgres, without=()):
        program = require("pgbouncer", "pgbouncer", SYSTEM_PROGRAMS)
        super().__init__()
        self.avoid_root()
        self.direct_url = postgres.new_database()
        self.name = self.direct_url.rpartition("/")[2]
        self.url = f"postgresql://euchre:PASSWORD@127.0.0.1:{self.port}/euchre"
        ours = {"port=5432": f"port={postgres.port} dbname={self.name}", "6432": self.port, "/etc/pgbouncer/": ""}
        lines = manual.adapted(manual.block("Behind PgBouncer"), ours).splitlines()
        kept = [line for line in lines if not any(word in line for word in without)]
        (self.folder / "pgbouncer.ini").write_text("\n".join([*kept, "unix_socket_dir =", ""]))
        (self.folder / "userlist.txt").write_text('"euchre" "PASSWORD"\n')
        self.command = [program, "pgbouncer.ini"]

    def greet(self):
        psycopg.connect(self.url).close()


class Visitor(Guest):
    """A guest who knows only the public address, and says where their page is from as a browser does."""

    def __init__(self, proxy):
        super().__init__(proxy)
        self.http.close()
        self.http = proxy.client()
        self.http.get("/")
        self.http.headers["Origin"] = proxy.url

    def connect(self, code):
        url, self.code, self.table = self.server.url, code, {}
        self.socket = connect(
            f"{url.replace('http', 'ws')}/ws/tables/{code}",
            origin=url,
            additional_headers={"Cookie": f"euchre_guest={self.http.cookies['euchre_guest']}"},
            ssl=self.server.trust() if url.startswith("https") else None,
            proxy=None,
            max_queue=None,
        ).__enter__()
        return self
