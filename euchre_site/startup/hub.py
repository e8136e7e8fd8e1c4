"""Starts this process's hub, with its bots. Import it once Django is set up."""

import asyncio
import time
from contextlib import suppress

from django.conf import settings

from euchre_site.startup.failing import fail
from euchre_site.startup.tuning import calm_the_collector
from tables.bot_process.client import BotFailed
from tables.live.current import start_hub
from tables.live.hub import Hub
from tables.models import Table
from tables.store.leases import PROCESS_SECONDS, others_have_another_key
from web.refusals import TryAgain

RECENT_SECONDS = 3600


async def ready_hub(with_worker: bool, with_pages: bool = False) -> Hub:
    hub = start_hub(with_worker)
    await _require_one_key(hub)
    if with_worker and with_pages and await _is_restarting(hub):
        hub.start_bots()  # Open pages should not wait for Sharp, which after an upgrade must be compiled again.
    elif with_worker:
        note = "Preparing the Sharp bot. It is compiled at the first start, which takes a moment."
        slow = asyncio.get_running_loop().call_later(4, lambda: print(note, flush=True))
        try:
            await hub.bots.start()
        except BotFailed as failure:
            await hub.close()
            fail(f"the bots could not be loaded: {failure}.")
        slow.cancel()
    calm_the_collector()
    return hub


async def _is_restarting(hub: Hub) -> bool:
    with suppress(TryAgain):
        return await hub.database.run(Table.objects.filter(changed_at__gt=time.time() - RECENT_SECONDS).exists)
    return False


async def _require_one_key(hub: Hub) -> None:
    """A private link made with one secret key would be refused by every process that has another."""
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
