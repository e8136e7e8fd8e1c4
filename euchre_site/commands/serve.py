"""`euchre serve`"""

import argparse
import socket
import sys
from contextlib import suppress
from functools import partial
from io import StringIO
from ipaddress import ip_address

import segno
from django.conf import settings

from euchre_site.startup.database import migrate
from euchre_site.startup.django_setup import require_redis, set_up_django
from euchre_site.startup.failing import fail
from euchre_site.startup.tuning import tune_process
from web import links

EVERY_ADDRESS = ("0.0.0.0", "::")

before_django = tune_process


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all, so phones can join)")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    parser.add_argument("--no-worker", action="store_true", help="leave the bots to `euchre worker`")


def run(args: argparse.Namespace) -> int:
    set_up_django()
    if args.no_worker:
        require_redis("--no-worker")
    if not (settings.PAGE_DIR / "index.html").exists():
        fail(f"the page has not been built into {settings.PAGE_DIR}. Run `python tasks.py run`.")
    host = _free_address(args.host, args.port)
    links.serving_every_address = host in EVERY_ADDRESS
    migrate()

    from euchre_site.server.launcher import Server

    Server(host, args.port, not args.no_worker, partial(_welcome, host, args.port)).run()
    return 0


def _free_address(host: str, port: int) -> str:
    """Tried before the slow parts of starting, so that a busy port is reported at once."""
    if not 0 < port < 2**16:
        fail(f"--port must be from 1 to 65535, not {port}.")
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        fail(f"cannot listen on {host} port {port}: {cause}. Choose another with --host or --port.")


def _welcome(host: str, port: int) -> None:
    everywhere = host in EVERY_ADDRESS
    own = "localhost" if everywhere else f"[{host}]" if ":" in host else host
    print(f"Kitchen Table Euchre is ready. Ctrl-C stops it.\n\n  On this computer:  http://{own}:{port}")
    shared = settings.PUBLIC_URL
    if shared:
        print(f"  For everyone:      {shared}\n")
    elif everywhere and (address := links.lan_address()):
        shared = f"http://{address}:{port}"
        print(f"  On your network:   {shared}\n")
    elif ip_address(host).is_loopback:
        print("  Phones cannot reach that address. Leave out --host, or set EUCHRE_PUBLIC_URL to your proxy's.")
    elif not everywhere:
        shared = f"http://{own}:{port}"
    if shared:
        with suppress(UnicodeEncodeError):  # a log file in a code page that has no blocks
            segno.make_qr(shared).terminal(drawing := StringIO(), compact=True, border=2)
            print(drawing.getvalue(), end="")
    sys.stdout.flush()
