"""`euchre worker`"""

import argparse
import asyncio
import signal

from django.conf import settings
from prometheus_client import start_http_server

from euchre_site.startup.database import migrate
from euchre_site.startup.django_setup import require_redis, set_up_django
from euchre_site.startup.failing import fail
from euchre_site.startup.tuning import tune_process

before_django = tune_process


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--metrics-port", type=int, help="serve Prometheus figures on this port, with no token")
    parser.add_argument("--metrics-host", default="127.0.0.1", help="default: %(default)s")


def run(args: argparse.Namespace) -> int:
    set_up_django()
    require_redis("euchre worker")
    if args.metrics_port is not None:
        try:
            start_http_server(args.metrics_port, args.metrics_host)
        except (OSError, OverflowError) as error:
            fail(f"cannot serve metrics on {args.metrics_host} port {args.metrics_port}: {error}")
    migrate()
    asyncio.run(_work())
    return 0


async def _work() -> None:
    from euchre_site.startup.hub import ready_hub

    hub, stopping, loop = await ready_hub(with_worker=True), asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    # On SQLite, a worker with another data folder than its servers would wait for ever and say nothing.
    print(f"The worker is ready, on the database {settings.DATABASES['default']['NAME']}.", flush=True)
    await stopping.wait()
    await hub.close()
