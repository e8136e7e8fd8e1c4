"""What a table's message says of everything but the play. No card is in it."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2s
from operator import attrgetter

import msgspec

from engine.games import GAMES
from engine.table_form import describe, offered
from tables.kinds.registry import kind_of, own_fields
from tables.kinds.shuffling import seal_of
from tables.protocol import outgoing, questions
from tables.state import Occupant, Player, Settings, TableState
from web.page_version import page_version

# All that is read here, unless someone is away or a question is open.
_facts = attrgetter(
    "seats", "gathering", "settings", "kind", "terms", "status", "game_number", "next_secret", "last_players"
)


def can_hint(table: TableState, person: str) -> bool:
    people = table.people
    return person in people and (table.settings.hints or len(people) == 1) and kind_of(table).allows(person, "hints")


def told_players(players: Sequence[Player]) -> list[outgoing.Player]:
    return [outgoing.Player(each.name, each.face, each.role) for each in players]


def device_of(code: str, person: str | None) -> str | None:
    """The same for all of a person's seats and lines at one table, and no use at any other."""
    return person and blake2s(f"{code} {person}".encode(), digest_size=4).hexdigest()


class Surroundings:
    def __init__(self, table: TableState, now: float) -> None:
        self._table, self._now, gathering = table, now, table.gathering
        self._facts = None if gathering.away_since or gathering.has_questions else _facts(table)
        self._encoded: dict[str, tuple[list[int], bytes]] = {}
        self._seats = [self._seat(occupant) if occupant else None for occupant in table.seats]
        self._settings, self._sides = _settings(table.settings)
        lines = sorted(gathering.tally, key=lambda line: -line.wins)
        self._tally = [outgoing.Tally(line.name, line.wins, line.games, line.face, line.bot) for line in lines]
        self._last_players = told_players(table.last_players)
        kind = kind_of(table)
        self._kind = kind.info(table.status == "finished")
        self._seal = None if kind.shares_packs() else seal_of(table.next_secret)
        fields = own_fields(kind, in_listing=False)
        self._own_fields = msgspec.json.encode(fields)[1:-1] + b"," if fields else b""

    def still_fit(self, table: TableState) -> bool:
        return self._facts == _facts(table)

    def encoded_for(self, person: str) -> tuple[list[int], bytes]:
        """Their seats, and their message up to where the play's fields go."""
        if known := self._encoded.get(person):
            return known
        told = self.told_to(person)
        encoded = told.mine, msgspec.json.encode(told)[:-1] + b"," + self._own_fields
        if told.mine:  # there is no end to the watchers who may come and go
            self._encoded[person] = encoded
        return encoded

    def told_to(self, person: str) -> outgoing.AroundThePlay:
        table = self._table
        mine, joining, moved = [], None, []
        for seat, occupant in enumerate(table.seats):
            if not occupant:
                continue
            if occupant.person == person:
                mine.append(seat)
            if occupant.latecomer and occupant.latecomer.person == person:
                joining = seat
            for former in occupant.formers:
                if former.person == person:
                    moved.append(outgoing.MovedSeat(seat, former.may_take_back))
        return outgoing.AroundThePlay(
            code=table.code,
            kind=self._kind,
            status=table.status,
            mine=mine,
            seats=self._seats,
            settings=self._settings,
            sides=self._sides,
            game_number=table.game_number,
            seal=self._seal,
            tally=self._tally,
            can_hint=can_hint(table, person),
            requests=questions.requests(table, person),
            joining=joining,
            moved=moved,
            abandoning=questions.abandoning(table, person, self._now),
            nudge=questions.nudge(table, person, self._now),
            last_players=self._last_players,
            last_mine=[seat for seat, each in enumerate(table.last_players) if each.person == person],
            ping_every=outgoing.PING_EVERY_SECONDS,
            version=page_version(),
        )

    def _seat(self, occupant: Occupant) -> outgoing.Seat:
        away_since = self._table.gathering.away_since.get(occupant.person or "")
        return outgoing.Seat(
            name=occupant.name,
            label=occupant.label,
            bot=None if occupant.person else occupant.level,
            away_for=None if away_since is None else max(0, int(self._now - away_since)),
            stand_in=occupant.level if occupant.person else None,
            next=occupant.latecomer.name if occupant.latecomer else None,
            face=occupant.face,
            companion=occupant.companion,
            device=device_of(self._table.code, occupant.person),
            stays_out=occupant.stays_out,
            next_away=bool(occupant.latecomer and occupant.latecomer.person in self._table.gathering.away_since),
        )


@lru_cache(maxsize=1024)
def _settings(settings: Settings) -> tuple[outgoing.Settings, tuple[tuple[int, ...], ...]]:
    description = describe(settings.game, settings.options)
    told = outgoing.Settings(
        game=settings.game,
        game_name=GAMES[settings.game].name,
        options=offered(settings.game, settings.options),
        bots=settings.bots,
        pace=settings.pace,
        hints=settings.hints,
        goal=description.goal,
        house_rules=description.house_rules,
    )
    return told, description.sides
