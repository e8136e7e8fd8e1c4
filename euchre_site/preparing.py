"""What the commands that use the database do first."""

import asyncio
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from filelock import FileLock

import bots

if TYPE_CHECKING:
    from tables.live.hub import Hub

MIGRATION_LOCK = 0x657563687265  # "euchre"
OPEN_FILES = 10_240  # the most that macOS grants, where the hard limit claims to be infinite


def fail(reason: object) -> NoReturn:
    sys.exit(f"euchre: {' '.join(str(reason).split())}")


def set_up_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "euchre_site.settings"  # the shell may have another project's
    try:
        django.setup()
    except ImproperlyConfigured as error:
        fail(error)
    if not os.access(Path(bots.__file__).parent, os.W_OK):
        os.environ.setdefault("NUMBA_CACHE_DIR", str(settings.DATA_DIR / "cache"))


def require_many_processes(what: str) -> None:
    if not settings.REDIS_URL:
        fail(f"{what} needs REDIS_URL: without Redis, processes cannot tell each other about moves.")


def migrate() -> None:
    """Processes that start together take turns, and all but the first find nothing to do."""
    try:
        with connection.wrap_database_errors, _migration_lock():
            call_command("migrate", verbosity=0, skip_checks=True)
    except DatabaseError as error:
        where = "in DATABASE_URL" if settings.DATABASE_URL else settings.DATABASES["default"]["NAME"]
        fail(f"cannot use the database {where}: {error}")
    finally:
        connection.close()


@contextmanager
def _migration_lock() -> Iterator[None]:
    if not settings.DATABASE_URL:
        with FileLock(settings.DATA_DIR / "migrating.lock"):
            yield
        return
    # A connection outside the pool: it fails with the real cause, and closing it lets go of the lock.
    params = connection.get_connection_params()
    with connection.Database.connect(**params, autocommit=True) as holder:  # type: ignore[attr-defined]
        holder.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield


def tune_process() -> None:
    """Call before daphne is imported, which makes the event loop."""
    if sys.platform != "win32":
        import resource

        import uvloop

        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
        # Daphne stops accepting, silently, at the open-file limit.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def start_process(with_worker: bool) -> "Hub":
    from tables.bot_process.client import BotFailed
    from tables.live.current import start_hub

    hub = start_hub(with_worker)
    await _require_one_key(hub)
    if with_worker:
        note = "Preparing the Sharp bot. It is compiled at the first start, which takes a moment."
        slow = asyncio.get_running_loop().call_later(4, lambda: print(note, flush=True))
        try:
            await hub.bots.start()
        except BotFailed:
            await hub.close()
            fail("the bots could not be loaded; the cause is above.")
        slow.cancel()
    # Full collections over thousands of long-lived sockets were most of the slowest moves' time.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    return hub


async def _require_one_key(hub: "Hub") -> None:
    """A private link made with one secret key would be refused by every process that has another."""
    from tables.store.leases import PROCESS_SECONDS, others_have_another_key
    from web.refusals import TryAgain

    with suppress(TryAgain):  # on a full disk the tables can still be looked at
        await hub.renew_lease()
        if not settings.REDIS_URL:
            return
        if await hub.database.run(others_have_another_key):
            await hub.close()
            fail(
                "another process on this database has a different secret key. Give them all one EUCHRE_SECRET_KEY."
                f" To change the key, stop every process first; one that was killed counts for {PROCESS_SECONDS} s."
            )
