"""`euchre serve`"""

import argparse
import socket
import sys
from functools import partial

import segno
from django.conf import settings

from euchre_site.preparing import fail, migrate, require_many_processes, set_up_django, tune_process
from web.links import lan_address

EVERY_ADDRESS = ("0.0.0.0", "::")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all, so phones can join)")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    parser.add_argument("--no-worker", action="store_true", help="leave the bots to `euchre worker`")


def run(args: argparse.Namespace) -> int:
    tune_process()
    set_up_django()
    if args.no_worker:
        require_many_processes("--no-worker")
    if not (settings.PAGE_DIR / "index.html").exists():
        fail(f"the page has not been built into {settings.PAGE_DIR}. Run `make run`.")
    host = _free_address(args.host, args.port)
    migrate()

    from euchre_site.launcher import Server

    Server(host, args.port, not args.no_worker, partial(_welcome, host, args.port)).serve()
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
    elif everywhere and (address := lan_address()):
        shared = f"http://{address}:{port}"
        print(f"  On your network:   {shared}\n")
    if shared:
        sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
        segno.make_qr(shared).terminal(compact=True, border=2)
    sys.stdout.flush()
