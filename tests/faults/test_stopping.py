import asyncio
from contextlib import suppress

from tables.live.tasks import cancel_all


def test_a_task_that_swallows_its_cancellation_is_still_ended():
    async def stubborn():
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    async def stop_it():
        task = asyncio.create_task(stubborn())
        await asyncio.sleep(0)
        await asyncio.wait_for(cancel_all([task]), 60)
        return task.cancelled()

    assert asyncio.run(stop_it())
