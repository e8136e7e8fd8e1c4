"""`euchre worker`"""

import argparse
import asyncio
import signal

from prometheus_client import start_http_server

from euchre_site.preparing import fail, migrate, require_many_processes, set_up_django, start_process, tune_process


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--metrics-port", type=int, help="serve Prometheus figures on this port, with no token")
    parser.add_argument("--metrics-host", default="127.0.0.1", help="default: %(default)s")


def run(args: argparse.Namespace) -> int:
    tune_process()
    set_up_django()
    require_many_processes("euchre worker")
    migrate()
    asyncio.run(_work(args.metrics_host, args.metrics_port))
    return 0


async def _work(metrics_host: str, metrics_port: int | None) -> None:
    hub, stopping, loop = await start_process(with_worker=True), asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    try:
        if metrics_port:
            start_http_server(metrics_port, metrics_host)
        print("The worker is ready.", flush=True)
        await stopping.wait()
    except (OSError, OverflowError) as error:
        fail(f"cannot serve metrics on {metrics_host} port {metrics_port}: {error}")
    finally:
        await hub.close()
