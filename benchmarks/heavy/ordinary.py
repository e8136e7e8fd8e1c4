"""The people who should not notice: one at a table with three bots, and one who opens the home page."""

import asyncio
import time

import httpx

from benchmarks.rig.players import PATIENCE_SECONDS, Table

PAUSE_SECONDS = 0.05  # before each move
BROWSING_SECONDS = 0.25  # between pages


def bystander(port: int, begins: float, ends: float) -> tuple[list[float], list[float]]:
    """In a process of its own. The seconds from each move to the next turn, and those that each page took."""

    async def play(table: Table) -> list[float]:
        seconds: list[float] = []
        while not seconds or time.time() < ends:
            await asyncio.sleep(PAUSE_SECONDS)
            began = time.perf_counter()
            await table.move()
            await table.await_person()
            seconds.append(time.perf_counter() - began)
        return seconds

    async def browse(http: httpx.AsyncClient) -> list[float]:
        seconds: list[float] = []
        while not seconds or time.time() < ends:
            await asyncio.sleep(BROWSING_SECONDS)
            seconds.append((await http.get(f"http://127.0.0.1:{port}/")).raise_for_status().elapsed.total_seconds())
        return seconds

    async def both() -> tuple[list[float], list[float]]:
        async with httpx.AsyncClient(trust_env=False, verify=False, timeout=PATIENCE_SECONDS) as http:
            table = await Table.open(http, [port], people=1)
            await asyncio.sleep(begins - time.time())
            return await asyncio.gather(play(table), browse(http))

    return asyncio.run(both())
