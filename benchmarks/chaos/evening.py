"""The load: ordinary tables, and a club with a table, a party on phones, a party with real cards and entered games."""

import asyncio
import random
import secrets
from collections.abc import Coroutine, Sequence
from typing import Any

import httpx

from benchmarks.chaos.phones import Json, Pages, Phone
from benchmarks.chaos.pulse import GLANCE_SECONDS, Pulse
from benchmarks.chaos.tally import Game, Points, Score, Tally
from tests.faults.ledger import Move

# People at each ordinary table, and the bots in its other seats. Only Sharp uses the thinking process.
TABLES = {1: "normal", 2: "sharp", 4: "normal"}
MEMBERS = 8
AT_THE_PARTY_ON_PHONES = 6  # so two tables, and two bots
ROUNDS = 30
THINKING_SECONDS = 0.3  # at most
PARTY = {"name": "Friday", "format": "ladder", "rounds": ROUNDS, "pace": "instant"}


class Evening:
    """Each activity goes on until `closing`, and then finishes what it is doing."""

    def __init__(self, http: httpx.AsyncClient, ports: Sequence[int]) -> None:
        self.acknowledged, self.pulse = Tally(), Pulse()
        self.closing = False
        self.club = ""
        self.parties: list[str] = []
        self.members = [Phone(f"Member {number}", http, ports) for number in range(MEMBERS)]
        self._tables = [[Phone(f"Guest {seat}", http, ports) for seat in range(count)] for count in TABLES]

    async def found_club(self) -> None:
        keeper, *others = self.members
        self.club = (await keeper.post("/api/clubs", name="Tuesdays", player=keeper.name))["code"]
        for member in others:
            await member.post(f"/api/clubs/{self.club}/join", name=member.name)

    def ordinary_tables(self) -> list[Coroutine[Any, Any, None]]:
        return [self._keep_a_table(phones, bots=TABLES[len(phones)]) for phones in self._tables]

    def club_night(self) -> list[Coroutine[Any, Any, None]]:
        return [
            self._keep_a_table(self.members[-2:], club=self.club, options={"hands": 1}),
            self._keep_a_party(self.members[:AT_THE_PARTY_ON_PHONES], cards="phones", hands=1),
            self._keep_a_party(self.members, cards="real", hands=8),
            self._keep_entering_results(),
        ]

    async def get_going(self) -> None:
        """Until there are moves, and both parties have begun."""
        while not self.acknowledged.scores or not self.acknowledged.moves or len(self.parties) < 2:
            await asyncio.sleep(GLANCE_SECONDS)

    async def _keep_a_table(self, phones: Sequence[Phone], **settings: Any) -> None:
        code = (await phones[0].post("/api/tables", pace="instant", **settings))["code"]
        with Pages(phones, f"/ws/tables/{code}") as pages:
            for seat, page in enumerate(pages):
                await page.do(type="sit", name=phones[seat].name, seat=seat)
            number = 0
            while not self.closing:
                with self.pulse.step(f"table {code}"):
                    await pages[0].do(type="start", after_game=number)
                number += 1
                # The club's game is played out, so that no result can be on its way when the records are read.
                points = await self._play(code, number, pages, to_the_end="club" in settings)
                if points and "club" in settings:
                    self.acknowledged.add_result(code, 0, number, points)

    async def _play(self, code: str, number: int, pages: Pages, to_the_end: bool = True) -> Points | None:
        """One game's final score. A step is a person's move, and the bots' replies, reaching every page."""
        name = f"table {code}"
        with self.pulse.step(name):
            await pages.all_show(lambda table: table["game_number"] == number)
            people = {page.shown["mine"][0]: page for page in pages}
            await _settle(pages, people, after=0)
        while (seat := pages[0].shown["view"]["turn"]) is not None:
            if self.closing and not to_the_end:
                return None
            view = people[seat].shown["view"]
            move = Move(code, view["seq"], seat, random.choice(view["legal"]))
            with self.pulse.step(name):
                await people[seat].do(type="act", seat=seat, seq=move.seq, action=move.action)
                self.acknowledged.moves.append(move)
                await _settle(pages, people, after=move.seq)
            await _think()
        ours, theirs = pages[0].shown["view"]["scores"][:2]
        self.acknowledged.games.append(Game(code, number, (ours, theirs)))
        return ours, theirs

    async def _keep_a_party(self, phones: Sequence[Phone], **settings: Any) -> None:
        name = "the party on phones" if settings["cards"] == "phones" else "the party with real cards"
        while not self.closing:
            with self.pulse.step(name):
                code = (await phones[0].post("/api/parties", club=self.club, **PARTY, **settings))["code"]
            self.parties.append(code)
            with Pages(phones, f"/ws/parties/{code}") as pages:
                for phone, page in zip(phones, pages, strict=True):
                    with self.pulse.step(name):
                        await page.do(type="join", name=phone.name)
                for number in range(1, ROUNDS + 1):
                    await self._hold_round(name, phones, pages, number)
                    if self.closing:
                        break
                with self.pulse.step(name):
                    await pages[0].do(type="finish")

    async def _hold_round(self, name: str, phones: Sequence[Phone], pages: Pages, number: int) -> None:
        with self.pulse.step(name):
            await pages[0].do(type="start_round", round=number)
            await pages.all_show(lambda party: party["round"] == number)
        party, places = pages[0].shown, {page.shown["me"]: place for place, page in enumerate(pages)}
        if party["settings"]["cards"] == "real":
            points = [await self._score(name, pages, places, number, table) for table in party["tables"]]
        else:
            self.pulse.rest(name)
            async with asyncio.TaskGroup() as tables:
                games = [
                    tables.create_task(
                        self._sit_in(each["code"], [phones[places[one]] for one in each["seats"] if one])
                    )
                    for each in party["tables"]
                ]
            points = [game.result() for game in games]
        for table, scored in zip(party["tables"], points, strict=True):
            self.acknowledged.add_score(Score(party["code"], number, table["number"], scored))
        with self.pulse.step(name):
            await pages.all_show(lambda party: party["round_over"])

    async def _sit_in(self, code: str, phones: Sequence[Phone]) -> Points:
        with Pages(phones, f"/ws/tables/{code}") as pages:
            points = await self._play(code, 1, pages)
        self.pulse.rest(f"table {code}")
        assert points
        return points

    async def _score(self, name: str, pages: Pages, places: dict[int, int], number: int, table: Json) -> Points:
        """Two opponents agree on it, or the host enters it, corrects it, and sends the first message once more."""
        host, points = pages[0], _any_points()
        score = {"type": "score", "round": number, "table": table["number"]}
        if random.random() < 0.5:
            guests = [[pages[places[one]] for one in table["seats"][side::2] if places[one]] for side in (0, 1)]
            sendings = [(side[0], score | {"points": points}) for side in guests]
        else:
            slip = score | {"points": (points[0] + 1, points[1]), "id": secrets.token_hex(8)}
            sendings = [(host, slip), (host, score | {"points": points}), (host, slip)]
        for page, message in sendings:
            await _think()
            with self.pulse.step(name):
                await page.do(**message)
        return points

    async def _keep_entering_results(self) -> None:
        ids = [member["id"] for member in (await self.members[0].get(f"/api/clubs/{self.club}"))["members"]]
        while not self.closing:
            key, points, four = secrets.token_hex(8), _any_points(), random.sample(ids, 4)
            with self.pulse.step("entering the club's results"):
                path = f"/api/clubs/{self.club}/results"
                await random.choice(self.members).post(path, id=key, sides=[four[:2], four[2:]], scores=points)
            self.acknowledged.add_result("", 0, key, points)
            await _think()
            await _think()


async def _settle(pages: Pages, people: dict[int, Any], after: int) -> None:
    """Until every page shows the same later step, at which a person is to move or the game is over."""

    def is_settled(table: Json) -> bool:
        view = table["view"]
        return after < view["seq"] == pages[0].shown["view"]["seq"] and view["turn"] in (None, *people)

    await pages.all_show(is_settled)


async def _think() -> None:
    await asyncio.sleep(random.uniform(0, THINKING_SECONDS))


def _any_points() -> Points:
    return random.randint(0, 15), random.randint(0, 15)
