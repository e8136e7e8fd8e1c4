"""What Sharp scores in the person's seat, worked out once for each day."""

import asyncio
import logging
from contextlib import suppress
from datetime import date

from asgiref.sync import async_to_sync

from daily.models import DailyDeal
from daily.results import margin_of
from daily.tries import GAME, OPTIONS
from engine.table_form import read_options
from tables.bot_process.client import BotFailed
from tables.bot_process.jobs import PlayOut
from tables.live.current import the_hub
from web.lanes import LINGERING, step_aside
from web.refusals import Refusal, TryAgain

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 3
LEVELS = ["sharp", "normal", "normal", "normal"]

# One job for each day, however many people are waiting for it.
_under_way: dict[date, asyncio.Task[None]] = {}


def sharp_margin(deal: DailyDeal) -> int | None:
    """None while a busy server is still at it: the board is worth showing without."""
    if deal.sharp_margin is None:
        with suppress(Refusal):
            step_aside(LINGERING)
            _wait_a_little(deal)
        deal.refresh_from_db(fields=["sharp_margin"])
    return deal.sharp_margin


@async_to_sync
async def _wait_a_little(deal: DailyDeal) -> None:
    if deal.day not in _under_way:
        _under_way[deal.day] = the_hub().spawn(_work_out(deal))
    await asyncio.wait([_under_way[deal.day]], timeout=PATIENCE_SECONDS)


async def _work_out(deal: DailyDeal) -> None:
    hub, job = the_hub(), PlayOut(GAME, read_options(GAME, OPTIONS), LEVELS, deal.first_dealer, deal.packs)
    try:
        deal.sharp_margin = margin_of(await hub.background_bots.ask(job, list[int]))
        await hub.database.run(lambda: deal.save(update_fields=["sharp_margin"]))
    except (BotFailed, TryAgain) as failure:
        log.error("Sharp's margin for the Daily Deal was not stored: %s", failure)
    finally:
        del _under_way[deal.day]
