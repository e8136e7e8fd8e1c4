"""One database's run: bursts of faults, each followed by a wait until everything is moving again."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import httpx
from rich.progress import Progress

from benchmarks.chaos.audit import Findings, audit
from benchmarks.chaos.evening import Evening
from benchmarks.chaos.faults import faults_of
from benchmarks.chaos.phones import ANSWER_SECONDS, Refused
from benchmarks.chaos.planting import plant
from benchmarks.chaos.schedule import Blow, Plan, bursts
from benchmarks.chaos.stage import Stage

STUCK_SECONDS = 60
GLANCE_SECONDS = 0.1


class Stuck(Exception):
    pass


class Burst(NamedTuple):
    blows: list[Blow]
    recovery_seconds: float


@dataclass
class Outcome:
    shape: str
    bursts: list[Burst] = field(default_factory=list)
    seconds: float = 0
    stuck: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # tracebacks, wrong refusals, and processes that ended
    findings: Findings | None = None

    @property
    def is_clean(self) -> bool:
        return bool(self.findings and self.findings.is_clean) and not self.stuck and not self.errors


async def weather(shape: str, plan: Plan, plants: list[str], bar: Progress) -> Outcome:
    outcome, row = Outcome(shape), bar.add_task(shape, total=plan.faults)
    with Stage(shape) as stage:
        await asyncio.to_thread(stage.start)
        began = time.monotonic()
        async with httpx.AsyncClient(trust_env=False, verify=False) as http:
            evening = Evening(http, stage.ports)
            try:
                async with asyncio.TaskGroup() as play:
                    await _or_stuck(evening.found_club(), "founding the club")
                    activities = [play.create_task(each) for each in evening.ordinary_tables() + evening.club_night()]
                    await _or_stuck(evening.get_going(), "the first moves")
                    for burst in bursts(faults_of(stage), plan):
                        await _strike(stage, burst, outcome)
                        outcome.bursts.append(Burst(burst, await _recover(stage, evening, http, burst)))
                        bar.advance(row, len(burst))
                    evening.closing = True
                    await _or_stuck(asyncio.wait(activities), "the last games")
            except* Stuck as stuck:
                outcome.stuck += [name for each in stuck.exceptions for name in each.args]
            except* Refused as refused:
                outcome.errors += [f"Refused: {each!r}" for each in refused.exceptions]
            outcome.seconds = time.monotonic() - began
            outcome.errors += stage.tracebacks()
            plant(stage.site.webs[0], evening.acknowledged, plants)
            with suppress(TimeoutError):
                outcome.findings = await asyncio.wait_for(audit(stage.site.webs[0], evening), STUCK_SECONDS)
    return outcome


async def _strike(stage: Stage, burst: list[Blow], outcome: Outcome) -> None:
    def hold(blow: Blow) -> None:
        with blow.fault.strike():
            time.sleep(blow.seconds)

    striking = asyncio.gather(*(asyncio.to_thread(hold, blow) for blow in burst))
    try:
        await asyncio.shield(striking)
    finally:
        # Even if play has failed meanwhile, so that there is a whole site to audit and nothing is left paused.
        await striking
        outcome.errors += [f"{name} ended by itself" for name in stage.died()]
        await asyncio.to_thread(stage.revive)


async def _recover(stage: Stage, evening: Evening, http: httpx.AsyncClient, burst: list[Blow]) -> float:
    """The seconds until every table and party and the club has taken a whole new step, and every process is well."""
    since, unwell = time.monotonic(), [web.url for web in stage.site.webs]
    try:
        async with asyncio.timeout(STUCK_SECONDS):
            await evening.pulse.catch_up(since)
            while unwell := [url for url in unwell if not await _is_well(http, url)]:
                await asyncio.sleep(GLANCE_SECONDS)
    except TimeoutError:
        cause = " and ".join(f"{blow.fault.name} for {blow.seconds:.1f} s" for blow in burst)
        raise Stuck(*(f"{name}, after {cause}" for name in evening.pulse.behind(since) or unwell)) from None
    return time.monotonic() - since


async def _is_well(http: httpx.AsyncClient, url: str) -> bool:
    with suppress(httpx.TransportError):
        reply = await http.get(f"{url}/healthz", timeout=ANSWER_SECONDS)
        return reply.is_success and reply.json().get("redis", "ok") == "ok"
    return False


async def _or_stuck(work: Awaitable[object], what: str) -> None:
    try:
        await asyncio.wait_for(work, STUCK_SECONDS)
    except TimeoutError:
        raise Stuck(what) from None
