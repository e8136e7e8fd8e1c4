"""Who gets the next turn, and who is refused."""

import asyncio
import random

import pytest

from web.callers import Caller
from web.fair_queue import AtOnce, FairQueue, Waiting
from web.refusals import Refusal

ONE = AtOnce(1, 1, 1)
ROOMY = Waiting(1000, 1000)


@pytest.fixture(autouse=True)
def _limits_on(settings):
    settings.RATE_LIMITS = True


def caller(name):
    """A name such as "a1" is browser 1 at address a."""
    return Caller("", name, is_new=False, address=name[0], from_elsewhere=False)


def outcomes(names, at_once=ONE, waiting=ROOMY):
    """They all come together. Gives who was served, in order, and who was refused."""
    served, refused = [], []

    async def come(queue, name):
        try:
            async with queue.turn(caller(name)):
                served.append(name)
                await asyncio.sleep(0)
        except Refusal as refusal:
            refused.append((name, refusal.status))

    async def all_come():
        queue = FairQueue("things", at_once, waiting, patience=60)
        await asyncio.gather(*(come(queue, name) for name in names.split()))

    asyncio.run(all_come())
    return " ".join(served), refused


def test_addresses_take_turns_however_many_cookies_one_has():
    assert outcomes("a1 a2 a3 a4 b1 b1 c1") == ("a1 b1 c1 a2 b1 a3 a4", [])


def test_an_addresss_turns_go_round_its_browsers():
    assert outcomes("a1 a1 a1 a1 a2 a3") == ("a1 a2 a3 a1 a1 a1", [])


def test_at_a_full_address_the_browser_with_most_waiting_is_refused():
    assert outcomes("a1 a1 a1 a1 a2", waiting=Waiting(9, 2)) == ("a1 a2 a1", [("a1", 429)] * 2)


def test_in_a_full_queue_the_address_with_most_waiting_is_refused():
    assert outcomes("a1 a2 a3 a4 b1", waiting=Waiting(3, 3)) == ("a1 b1 a2 a3", [("a4", 503)])


def test_nobody_can_take_every_turn_and_a_wait_has_an_end():
    async def turns():
        queue = FairQueue("things", AtOnce(4, 2, 1), ROOMY, patience=0.01)
        places = [queue.join(caller(name)) for name in ("a1", "a1", "a2", "a3", "b1")]
        return await asyncio.gather(*(place.turn for place in places), return_exceptions=True)

    assert [refusal and refusal.status for refusal in asyncio.run(turns())] == [None, 503, None, 503, None]


def test_no_turn_is_lost_or_doubled_whoever_gives_up():
    rng, inside, most = random.Random(1), [], []

    async def come(queue, name):
        async with queue.turn(caller(name)):
            inside.append(name)
            most.append(len(inside))
            try:
                await asyncio.sleep(0)
            finally:
                inside.remove(name)

    async def crowd():
        queue, tasks = FairQueue("things", AtOnce(3, 2, 1), Waiting(12, 6), patience=60), []
        for _ in range(400):
            tasks += [asyncio.create_task(come(queue, rng.choice("abc") + rng.choice("123"))) for _ in range(3)]
            rng.choice(tasks[-12:]).cancel()
            await asyncio.sleep(0)
        await asyncio.gather(*tasks, return_exceptions=True)
        return [queue.join(caller(name)).turn.done() for name in ("a1", "b1", "c1", "d1")]

    assert asyncio.run(crowd()) == [True, True, True, False]
    assert max(most) == 3
