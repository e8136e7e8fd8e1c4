"""Django's ASGI handler, with fair turns and a bound on threads. Unaided, it starts a thread for every request."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase

from web.callers import caller_in
from web.hosts import AnyHostRequest
from web.lanes import THREADS, VISIT, Visit
from web.limits import REFUSAL_SECONDS, SMALL_BODY_BYTES
from web.middleware import turn_away
from web.refusals import Refusal, TryAgain

SUSPICIOUS_SECONDS = 2  # without a reply, after which the database is asked whether it is there
SILENT_SECONDS = 3


class Gate(ASGIHandler):
    request_class = AnyHostRequest

    def __init__(self, ask_database: Callable[[], Awaitable[object]]) -> None:
        self.load_middleware(is_async=False)
        threads = ThreadPoolExecutor(THREADS, "request")
        self._in_a_thread = sync_to_async(self._respond, thread_sensitive=False, executor=threads)
        self._ask_database = ask_database
        self._asking: asyncio.Task[bool] | None = None
        self._working: set[asyncio.Task[HttpResponseBase]] = set()  # kept, since one may outlast its connection

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return None
        is_small = body.seek(0, os.SEEK_END) <= SMALL_BODY_BYTES
        body.seek(0)
        request, unreadable = self.create_request(scope, body)
        if request is None:
            assert unreadable
            return await self.send_response(unreadable, send)
        visit = Visit(caller_in(scope))
        work = asyncio.create_task(self._take_turn(visit, request, body))
        self._working.add(work)
        work.add_done_callback(self._working.discard)
        gone = asyncio.ensure_future(receive())
        try:
            while not (await asyncio.wait([work, gone], timeout=SUSPICIOUS_SECONDS, return_when="FIRST_COMPLETED"))[0]:
                if await self._database_is_silent() and not work.done():
                    visit.refuse(TryAgain())
                    return await self.send_response(turn_away(request, TryAgain()), send)
            if work.done():
                await self.send_response(work.result(), send)
            # A choice made just before leaving the page must still be kept. An upload has lost its room in memory.
            elif not (request.method == "POST" and is_small):
                visit.refuse(TryAgain())
        finally:
            gone.cancel()

    async def _take_turn(self, visit: Visit, request: Any, body: IO[bytes]) -> HttpResponseBase:
        VISIT.set(visit)
        try:
            await visit.wait_for(visit.place)
            reply = await self._in_a_thread(request)
        except Refusal as refusal:
            reply = turn_away(request, refusal)
        finally:
            visit.leave()
            body.close()
        if reply.status_code in (429, 503) and visit.was_refused:
            await asyncio.sleep(REFUSAL_SECONDS)
        return reply

    def _respond(self, request: Any) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=request.scope)
        reply = self.get_response(request)
        reply.close()  # which gives this thread's connection back
        return reply

    async def _database_is_silent(self) -> bool:
        """One question serves all who are waiting."""
        if not self._asking or self._asking.done():
            self._asking = asyncio.create_task(self._gets_no_answer())
        return await asyncio.shield(self._asking)

    async def _gets_no_answer(self) -> bool:
        try:
            await asyncio.wait_for(self._ask_database(), SILENT_SECONDS)
        except (TimeoutError, TryAgain):
            return True
        return False
