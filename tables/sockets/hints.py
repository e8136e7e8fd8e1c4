"""Sharp's advice to the person whose turn it is."""

import logging

from engine.visibility import view_of
from tables.bot_process.client import BotFailed
from tables.bot_process.jobs import Advise
from tables.changes.seats import own_seat
from tables.live.current import the_hub
from tables.protocol.broadcast import can_hint
from tables.protocol.outgoing import Hint
from tables.state import TableState
from web.refusals import Refusal, TryAgain

log = logging.getLogger(__name__)


async def hint_for(table: TableState, person: str, seat: int, revealed: int | None) -> Hint:
    own_seat(table, person, seat)
    if not can_hint(table, person):
        raise Refusal("no_hints", "Hints are off at this table.")
    if not table.play or table.turn != seat:
        raise Refusal("not_your_turn", "It is not your turn.")
    if len(table.seats_of(person)) > 1 and revealed != seat:
        raise Refusal("covered", "Show that hand first.")
    try:
        hint = await the_hub().bots.ask(Advise(view_of(table.play, seat)), dict[str, str])
    except BotFailed as failure:
        log.error("A hint failed: %s", failure)
        raise TryAgain("No hint came to mind. Try again.") from None
    return Hint(table.seq, hint["action"], hint["reason"])
