"""Plays the bots' turns.

A table is handed over when a bot comes due, and kept until a person is to move. The database has the last word: it is
searched for the turns that nobody has taken, and it stores only one move at each seq.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from engine.visibility import view_of
from tables.changes.playing import act
from tables.live import metrics
from tables.live.beat import Beat
from tables.live.deciding import decide
from tables.live.hub import Hub
from tables.live.relay import Handover
from tables.live.room import Room
from tables.live.roster import Roster
from tables.live.turn_queues import Displaced, Ticket, TurnQueues
from tables.store.leases import DueTurn, claim_turn, due_turns
from web.refusals import Refusal, TryAgain

log = logging.getLogger(__name__)

LOOK_SECONDS = 1
OVERDUE_SECONDS = 1  # after which a turn is for any worker that can lease it
LONGEST_PAUSE_SECONDS = 60
FOUND_AT_A_LOOK = 200
EMPTY_TABLES_AT_A_LOOK = 32


class Worker:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._queues = TurnQueues()
        self._beat = Beat()
        self._in_hand: dict[str, Ticket] = {}
        self._roster = Roster(hub.name)

    async def run(self) -> None:
        relay = self._hub.relay
        if relay:
            await relay.listen_as_worker(self.take, self._roster.hear)
        while True:
            try:
                await self._look()
                if relay:
                    relay.announce_worker(self._hub.name)
            except Refusal:
                pass  # the database thread has reported the outage
            except Exception:
                log.exception("Looking for bots' turns failed.")
            await asyncio.sleep(LOOK_SECONDS)

    def take(self, handover: Handover) -> bool:
        """False if the table is another worker's."""
        table = handover.table
        if ticket := self._in_hand.get(table.code):
            if room := self._hub.rooms.get(table.code):
                room.advance(table)
        elif self._roster.is_ours(table.code):
            ticket = self._in_hand[table.code] = Ticket()
            self._hub.spawn(self._keep(table.code, ticket))
        else:
            return False
        ticket.hand(table)
        if handover.address:
            ticket.address, ticket.browser = handover.address, handover.browser
            ticket.move_up()
        return True

    async def _look(self) -> None:
        were_in_hand = set(self._in_hand)
        most = len(were_in_hand) + FOUND_AT_A_LOOK
        found = await self._hub.database.run(partial(due_turns, self._open_to_all_before(), most))
        found = [turn for turn in found if turn.code not in were_in_hand and turn.code not in self._in_hand]
        empty = [turn for turn in found if not turn.attended]
        for turn in [turn for turn in found if turn.attended] + empty[:EMPTY_TABLES_AT_A_LOOK]:
            ticket = self._in_hand[turn.code] = Ticket()
            self._hub.spawn(self._keep(turn.code, ticket, turn))

    def _open_to_all_before(self) -> float:
        """Without Redis nothing is handed over between processes, so no turn is waited for."""
        relay = self._hub.relay
        return time.time() - OVERDUE_SECONDS if relay and not relay.failing else time.time() + LONGEST_PAUSE_SECONDS

    def _is_contested(self, due_at: float) -> bool:
        """A lone worker that has fallen behind would only fall further for leasing its turns."""
        relay = self._hub.relay
        return bool(relay and (relay.failing or not self._roster.is_alone()) and due_at < self._open_to_all_before())

    async def _keep(self, code: str, ticket: Ticket, found: DueTurn | None = None) -> None:
        try:
            if found:
                await self._load(found, ticket)
            assert ticket.handed
            with self._hub.holding(ticket.handed) as room:
                await self._play_on(room, ticket)
        except Refusal:
            pass  # the turn stays in the database, where a later look finds it
        except Exception:
            log.exception("A bot's turn failed.")
        finally:
            del self._in_hand[code]

    async def _load(self, found: DueTurn, ticket: Ticket) -> None:
        with suppress(Displaced):  # by a handover, which brings the table with it
            async with self._queues.to_load(ticket, found.attended), self._hub.open(found.code) as room:
                if room.table.seq < found.seq or (room.table.seq == found.seq and not room.table.level_due):
                    await room.reload()
                if ticket.handed:
                    room.advance(ticket.handed)
                ticket.handed = room.table

    async def _play_on(self, room: Room, ticket: Ticket) -> None:
        while room.table.level_due:
            handed = ticket.handed
            with suppress(Displaced):
                # After another's move the table is theirs, unless it has since been handed to us again.
                if not await self._take_turn(room, ticket) and ticket.handed is handed:
                    return

    async def _take_turn(self, room: Room, ticket: Ticket) -> bool:
        async with self._queues.to_move(ticket, room.table):
            table = room.table
            seat, level, due_at = table.turn, table.level_due, table.due_at
            if not table.play or seat is None or not level or due_at is None:
                return False
            claim = partial(claim_turn, table.id, table.seq, due_at)
            if self._is_contested(due_at) and not await self._hub.database.run(claim):
                return False
            # Deciding first and waiting after means that how long it took tells the others nothing.
            action = await decide(level, view_of(table.play, seat), self._hub.bots)
            move = partial(self._move, room, seat, table.seq, action, due_at)
            if due_at <= time.time():
                return await move()  # in its place in the queue, or one caller's instant tables could crowd the saves
        return not await ticket.is_overtaken_within(due_at - time.time(), table) and await move()

    async def _move(self, room: Room, seat: int, seq: int, action: str, due_at: float) -> bool:
        await self._beat.wait(room.table.code)
        while True:
            try:
                await room.change(lambda now: act(now, None, seat, seq, action))
            except TryAgain:
                await asyncio.sleep(LOOK_SECONDS)
            except Refusal:
                return False  # someone moved first, or came back to the seat
            else:
                metrics.BOT_DELAY_SECONDS.observe(time.time() - due_at)
                return True
