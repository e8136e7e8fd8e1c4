"""Plays the bots' turns. The database says which are due; a message only wakes the worker early."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from engine.view import View
from engine.visibility import view_of
from tables.bot_process.client import BotFailed
from tables.bot_process.jobs import Choose
from tables.changes.playing import act
from tables.live import metrics
from tables.live.hub import Hub
from tables.live.relay import WORKERS
from tables.store.leases import claim_turns, release_turn
from web.refusals import Refusal, TryAgain

log = logging.getLogger(__name__)

POLL_SECONDS = 1
# Few enough to think through well within their leases, leaving the rest for other workers.
UNDECIDED_TURNS = 16


class Worker:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._turns: set[tuple[str, int]] = set()
        self._undecided: set[tuple[str, int]] = set()
        self._backlog = False

    async def run(self) -> None:
        hub = self._hub
        if hub.relay:
            await hub.relay.follow(WORKERS)
        while True:
            hub.bot_due.clear()
            try:
                await self._claim()
            except Refusal:
                pass  # the database thread has reported the outage
            except Exception:
                log.exception("Looking for bots' turns failed.")
            with suppress(TimeoutError):
                await asyncio.wait_for(hub.bot_due.wait(), POLL_SECONDS)

    async def _claim(self) -> None:
        room_for = UNDECIDED_TURNS - len(self._undecided)
        turns = await self._hub.database.run(partial(claim_turns, room_for, frozenset(self._turns))) if room_for else []
        self._backlog = len(turns) == room_for
        for turn in turns:
            self._turns.add(turn)
            self._undecided.add(turn)
            self._hub.spawn(self._take(turn))

    async def _take(self, turn: tuple[str, int]) -> None:
        try:
            await self._persist(turn)
        except Refusal:
            pass  # someone moved first, or came back to the seat
        except asyncio.CancelledError:
            # This process is stopping, and another need not wait out the lease.
            with suppress(Refusal):
                await self._hub.database.run(partial(release_turn, *turn))
            raise
        except Exception:
            log.exception("A bot's turn failed.")
        finally:
            self._decided(turn)
            self._turns.remove(turn)

    async def _persist(self, turn: tuple[str, int]) -> None:
        """Holding on through an outage spares the table the wait for our own lease to lapse."""
        while True:
            with suppress(TryAgain):
                return await self._play(*turn)
            await asyncio.sleep(POLL_SECONDS)

    async def _play(self, code: str, seq: int) -> None:
        async with self._hub.open(code) as room:
            if room.table.seq < seq or not room.table.level_due:
                await room.reload()
            table = room.table
            seat, level, due_at = table.turn, table.level_due, table.due_at
            if table.seq != seq or not table.play or seat is None or not level or due_at is None:
                return
            # Deciding first and waiting after means that how long it took tells the others nothing.
            action = await self._decide(level, view_of(table.play, seat))
            self._decided((code, seq))
            await asyncio.sleep(max(0, due_at - time.time()))
            await room.change(lambda now: act(now, None, seat, seq, action))
            metrics.BOT_DELAY_SECONDS.observe(time.time() - due_at)
            if room.table.level_due:
                await asyncio.sleep(POLL_SECONDS)  # held open, so that the next bot's turn need not load it again

    async def _decide(self, level: str, view: View) -> str:
        try:
            action = await self._hub.bots.ask(Choose(level, view), str)
            if action not in view.legal:
                raise BotFailed("it chose an illegal action")
        except BotFailed as failure:
            log.error("A %s bot failed, so a simple legal move was made for it: %s", level, failure)
            return "pass" if "pass" in view.legal else view.legal[0]
        return action

    def _decided(self, turn: tuple[str, int]) -> None:
        self._undecided.discard(turn)
        if self._backlog:
            self._hub.bot_due.set()
