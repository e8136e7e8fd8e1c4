"""A bot's choice, or a simple legal move if it fails."""

import logging
import traceback

from bots.levels import choose
from engine.view import View
from tables.bot_process.client import BotFailed, BotProcess
from tables.bot_process.jobs import Choose
from tables.state import Level

log = logging.getLogger(__name__)

# These do a fixed, small amount of work, which costs less than the trip to another process would.
QUICK_LEVELS = ("easy", "normal")


async def decide(level: Level, view: View, process: BotProcess) -> str:
    try:
        action = _decide_here(level, view) if level in QUICK_LEVELS else await process.ask(Choose(level, view), str)
        if action not in view.legal:
            raise BotFailed("it chose an illegal action")
    except BotFailed as failure:
        log.error("A %s bot failed, so a simple legal move was made for it: %s", level, failure)
        return "pass" if "pass" in view.legal else view.legal[0]
    return action


def _decide_here(level: Level, view: View) -> str:
    try:
        return choose(level, view)
    except Exception:
        raise BotFailed(traceback.format_exc()) from None
