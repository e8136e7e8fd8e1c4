"""Ends tasks for certain."""

import asyncio
from collections.abc import Collection

GRACE_SECONDS = 1


async def cancel_all(tasks: Collection[asyncio.Task[None]]) -> None:
    """Asks until they are done: on Python 3.11 `wait_for`, which Redis's client uses, can swallow a cancellation."""
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=GRACE_SECONDS)
