"""Sharp's advice to the person whose turn it is."""

import asyncio
import logging

from engine.visibility import view_of
from tables.bot_process.client import BotFailed
from tables.bot_process.jobs import Advise
from tables.changes.seats import own_seat
from tables.live.current import the_hub
from tables.protocol.outgoing import Hint
from tables.protocol.surroundings import can_hint
from tables.state import TableState
from web.callers import Caller
from web.fair_queue import AtOnce, FairQueue, Waiting
from web.refusals import Refusal, TryAgain

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5  # A page gives up on a socket that has not answered in 2.5 s.
HINTS = FairQueue("hints", AtOnce(2, 1, 1), Waiting(in_all=128, an_address=32), patience=PATIENCE_SECONDS)


async def hint_for(table: TableState, caller: Caller, person: str, seat: int, revealed: int | None) -> Hint:
    own_seat(table, person, seat)
    if not can_hint(table, person):
        raise Refusal("no_hints", "Hints are off at this table.")
    if not table.play or table.turn != seat:
        raise Refusal("not_your_turn", "It is not your turn.")
    if len(table.seats_of(person)) > 1 and revealed != seat:
        raise Refusal("covered", "Show that hand first.")
    _, still_starting = await asyncio.wait([the_hub().start_bots()], timeout=PATIENCE_SECONDS)
    if still_starting:
        raise TryAgain("Hints are not ready yet. Try again in a moment.")
    try:
        async with HINTS.turn(caller):
            hint = await the_hub().bots.ask(Advise(view_of(table.play, seat)), dict[str, str])
    except BotFailed as failure:
        log.error("A hint failed: %s", failure)
        raise TryAgain("No hint came to mind. Try again.") from None
    return Hint(table.seq, hint["action"], hint["reason"])
