"""Sharp's advice to the person whose turn it is."""

import logging

from engine.seeing import view_of
from tables.changes.seats import own_seat
from tables.live.picture import can_hint
from tables.live.running import the_hub
from tables.refusals import Refusal, TryAgain
from tables.state import TableState
from tables.thinking.jobs import Advise
from tables.thinking.thinker import ThinkingFailed

log = logging.getLogger(__name__)


async def hint_for(table: TableState, guest: str, seat: int, revealed: int | None) -> dict[str, object]:
    own_seat(table, guest, seat)
    if not can_hint(table, guest):
        raise Refusal("no_hints", "Hints are off at this table.")
    if not table.play or table.turn != seat:
        raise Refusal("not_your_turn", "It is not your turn.")
    if len(table.seats_of(guest)) > 1 and revealed != seat:
        raise Refusal("covered", "Show that hand first.")
    try:
        hint = await the_hub().thinker.ask(Advise(view_of(table.play, seat)), dict[str, object])
    except ThinkingFailed as failure:
        log.error("A hint failed: %s", failure)
        raise TryAgain("No hint came to mind. Try again.") from None
    return {"seq": table.seq, **hint}
