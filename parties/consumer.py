"""One socket at one party."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from parties import limits
from parties.changes import at_tables, hosting, rounds
from parties.changes.parts import require_host
from parties.live import seater
from parties.live.room import PartyRoom
from parties.live.rooms import ROOMS
from parties.protocol.broadcast import Broadcast
from parties.protocol.incoming import AboutPlayer, AboutRound, AboutTable, HostLink, JoinParty, carry_out, read_message
from parties.state import PartyState, Seating, Stamp
from parties.store.loading import find_party, load, was_carried_out
from parties.store.saving import Stored, Work, change_table, save, save_finished
from people.faces import read_face
from people.identity import person_of, remember_name
from people.names import read_name
from tables.live.current import the_hub
from tables.protocol.incoming import Message
from tables.sockets.guest_socket import GuestSocket
from tables.state import NOBODY
from web.callers import Caller
from web.limits import check_count
from web.refusals import Refusal

SEATINGS_TRIED = 3


class PartyConsumer(GuestSocket):
    room: PartyRoom
    stamp_shown: Stamp = (-1, 0)
    progress_shown = ""

    @asynccontextmanager
    async def admitted(self, typed_code: str) -> AsyncIterator[None]:
        party, person = await the_hub().database.run(partial(_admit, self.caller, typed_code))
        self.person = NOBODY if self.is_screen else person
        if person not in party.people:
            check_count(ROOMS.viewers_of(party.code), limits.PAGES_A_PARTY, "pages are open at this party")
        with ROOMS.viewed_by(self, party) as self.room:
            await self.show(self.room.broadcast)
            yield

    async def recognize(self) -> None:
        person = await the_hub().database.run(partial(person_of, self.caller))
        if person != self.person:
            self.room.advance(await the_hub().database.run(partial(load, self.room.party.code)))
            self.person, self.stamp_shown = person, (-1, 0)
            await self.show(self.room.broadcast)

    def follows_progress(self) -> bool:
        return self.is_screen or self.person in self.room.party.hosts

    async def show(self, broadcast: Broadcast) -> None:
        if broadcast.party.stamp > self.stamp_shown:
            self.stamp_shown, self.progress_shown = broadcast.party.stamp, ""
            await self.send(broadcast.for_person(self.person))

    async def show_progress(self, message: str) -> None:
        if message != self.progress_shown:
            self.progress_shown = message
            await self.send(message)

    async def handle(self, fields: dict[str, Any]) -> None:
        message = read_message(fields)
        if self.is_screen:
            raise Refusal("big_screen", "The board only shows the party. Join from a phone.")
        if self.caller.is_new:
            raise Refusal("no_cookie", "A cookie keeps your place, and none was sent. Allow cookies and reload.")
        new_round = message if isinstance(message, AboutRound) and message.type == "start_round" else None
        async with limits.CHANGES.turn(self.caller):
            await self.recognize()
            (limits.HOSTS_CHANGES if self.person in self.room.party.hosts else limits.GUESTS_CHANGES).spend(self.person)
            if not new_round:
                await self._change(message, partial(_work, message, self.person))
        if new_round:
            await self._start_round(new_round)
        link = None
        if isinstance(message, HostLink):
            party = self.room.party
            require_host(party, self.person)  # again, since a repeated message has not been judged
            link = await self.link_to(f"/p/{party.code}#host={hosting.link_token(party)}")
        await self.acknowledge(message, link=link)

    async def _change(self, message: Message, work: Work) -> None:
        await self.room.change(self.receipt_for(message), work)
        await self.show(self.room.broadcast)

    async def _start_round(self, message: AboutRound) -> None:
        """The party is not locked while it is seated, so the seating is checked against it as it is stored."""
        receipt, person = self.receipt_for(message), self.person
        for _ in range(SEATINGS_TRIED):
            async with limits.CHANGES.turn(self.caller):
                is_repeat = await the_hub().database.run(partial(was_carried_out, self.room.party, receipt))
                await self.room.reload()
            seen = self.room.party
            work: Work = _nothing
            if not is_repeat and rounds.needs_seating(seen, person, message.round):
                limits.ROUNDS.spend(person)
                async with limits.SEATINGS.turn(self.caller):
                    work = partial(_start, person, seen, await seater.seat(seen))
            with suppress(rounds.Overtaken):
                async with limits.CHANGES.turn(self.caller):
                    return await self._change(message, work)
        raise rounds.Overtaken


def _admit(caller: Caller, typed_code: str) -> tuple[PartyState, str]:
    return find_party(caller, typed_code), person_of(caller)


def _work(message: Message, person: str, party: PartyState) -> Stored:
    now = time.time()
    match message:
        case AboutTable(type="end_table"):
            code = at_tables.table_to_end(party, person, message.round, message.table)
            return change_table(party, code, at_tables.ended_after_its_hand)
        case AboutPlayer(type="bot_in"):
            code, seat = at_tables.seat_of(party, person, message.player)
            return change_table(party, code, lambda table: at_tables.with_bot_in(table, seat, now))
        case Message(type="finish"):
            return save_finished(party, carry_out(message, person, party, now))
        case JoinParty() if not party.player_of(person):
            remember_name(person, read_name(message.name), read_face(message.face))
    return save(party, carry_out(message, person, party, now))


def _start(person: str, seen: PartyState, seatings: list[Seating], party: PartyState) -> Stored:
    return save(party, rounds.start(party, person, seen, seatings, time.time()))


def _nothing(party: PartyState) -> Stored:
    return Stored(party, [])
