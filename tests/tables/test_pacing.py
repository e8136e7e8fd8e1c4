"""An address that floods is slowed, and nobody else is."""

import asyncio
from types import SimpleNamespace

import pytest

from tables.sockets import pacing
from tables.sockets.pacing import MESSAGES_A_SECOND, TURNS, Pacing
from web.callers import Caller


def caller(address, browser=0):
    return Caller("", str(browser), is_new=False, address=address, from_elsewhere=False)


@pytest.fixture
def clock(settings, monkeypatch):
    settings.RATE_LIMITS = True
    clock = SimpleNamespace(now=10, monotonic=lambda: clock.now)
    monkeypatch.setattr(pacing, "time", clock)
    return clock


def flooded_by(address):
    paced = Pacing()
    for _ in range(MESSAGES_A_SECOND + 1):
        assert not paced.is_flooding(caller(address))
        paced.count(caller(address))
    return paced


def most_at_once(paced, address, is_move):
    inside, counts = set(), []

    async def send(browser):
        async with paced.turn(caller(address, browser), is_move):
            inside.add(browser)
            counts.append(len(inside))
            await asyncio.sleep(0)
            inside.remove(browser)

    async def all_send():
        await asyncio.gather(*map(send, range(20)))

    asyncio.run(all_send())
    assert len(counts) == 20
    return max(counts)


def test_moves_take_turns_only_in_a_flood_and_other_changes_always_do(clock):
    paced = flooded_by("a")
    assert most_at_once(paced, "a", is_move=True) == TURNS.at_once.an_address
    assert most_at_once(paced, "b", is_move=True) == 20
    assert most_at_once(paced, "b", is_move=False) == TURNS.at_once.an_address


def test_a_flood_is_over_after_a_quiet_second(clock):
    paced, flooding = flooded_by("a"), []
    for clock.now in (10, 11, 12):
        flooding.append(paced.is_flooding(caller("a")))
    assert flooding == [True, True, False]
