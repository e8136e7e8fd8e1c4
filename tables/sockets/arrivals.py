"""Sockets are let in a few at a time, so that a move never waits behind a crowd, or behind one restless caller."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

from tables import limits
from web.callers import Caller
from web.fair_queue import AtOnce, FairQueue, Waiting

ARRIVALS = FairQueue(
    "connections",
    AtOnce(in_all=16, an_address=4, a_browser=1),
    Waiting(in_all=5000, an_address=limits.SOCKETS_AN_ADDRESS),
    patience=7,  # a page gives up after 8 s
)


@asynccontextmanager
async def in_turn(caller: Caller, admitted: AbstractAsyncContextManager[None]) -> AsyncIterator[None]:
    """The turn lasts only until the socket has been let in."""
    async with AsyncExitStack() as stack:
        async with ARRIVALS.turn(caller):
            await stack.enter_async_context(admitted)
        yield
