"""Long thinking for a view, kept away from the process that live tables wait on."""

import logging
from typing import TypeVar

from asgiref.sync import async_to_sync
from django.db import connection

from tables.bot_process.client import BotFailed
from tables.bot_process.jobs import Job
from tables.live.current import the_hub
from web.lanes import THINKING, step_aside
from web.refusals import TryAgain

T = TypeVar("T")
log = logging.getLogger(__name__)


def ask_in_background(job: Job, kind: type[T]) -> T:
    async def ask() -> T:
        return await the_hub().background_bots.ask(job, kind)

    step_aside(THINKING)
    connection.close()  # back to the pool, for the wait
    try:
        return async_to_sync(ask)()
    except BotFailed as failure:
        log.error("%s failed: %s", type(job).__name__, failure)
        raise TryAgain("That could not be worked out just now. Try again in a moment.") from None
