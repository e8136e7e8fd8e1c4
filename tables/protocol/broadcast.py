"""The messages that show a table to one socket. Cards get into them only through `view_of`."""

import time
from functools import lru_cache
from typing import Any

import msgspec

from engine.games import GAMES
from engine.table_form import describe, offered
from engine.visibility import view_of
from tables.changes.seat_requests import awaited, deciders
from tables.state import Occupant, SeatRequest, Settings, TableState

encode = msgspec.json.Encoder().encode


def can_hint(table: TableState, guest: str) -> bool:
    if table.daily and table.daily.first_try:
        return False
    guests = table.guests
    return guest in guests and (table.settings.hints or len(guests) == 1)


class Broadcast:
    """What is the same for every socket is worked out once."""

    def __init__(self, table: TableState) -> None:
        self.table = table
        self._common = {
            "type": "table",
            "code": table.code,
            "status": table.status,
            "seats": msgspec.Raw(encode([occupant and self._seat(occupant) for occupant in table.seats])),
            **_settings(table.settings),
            "game_number": table.game_number,
            "tally": sorted(table.company.tally, key=lambda line: -line.wins),
            "daily": table.daily and {"date": table.daily.day},
        }

    def for_guest(self, guest: str, revealed: int | None) -> str:
        table = self.table
        mine, joining, moved = [], None, []
        for seat, occupant in enumerate(table.seats):
            if not occupant:
                continue
            if occupant.guest == guest:
                mine.append(seat)
            if occupant.latecomer and occupant.latecomer.guest == guest:
                joining = seat
            for former in occupant.formers:
                if former.guest == guest:
                    moved.append({"seat": seat, "can_take_back": former.may_take_back})
        shown = mine[0] if len(mine) == 1 else revealed if revealed in mine else None
        own = {
            "mine": mine,
            "can_hint": can_hint(table, guest),
            "requests": [self._request(request, guest) for request in table.company.requests],
            "joining": joining,
            "moved": moved,
            "view": table.play and view_of(table.play, shown, table.seq),
        }
        return encode(self._common | own).decode()

    def talk(self) -> str:
        return encode({"type": "talk", "lines": self.table.company.talk}).decode()

    def _seat(self, occupant: Occupant) -> dict[str, Any]:
        away_since = self.table.company.away_since.get(occupant.guest or "")
        return {
            "name": occupant.name,
            "label": occupant.label,
            "bot": None if occupant.guest else occupant.level,
            "away_for": None if away_since is None else max(0, int(time.time() - away_since)),
            "stand_in": occupant.level if occupant.guest else None,
            "next": occupant.latecomer and occupant.latecomer.name,
        }

    def _request(self, request: SeatRequest, guest: str) -> dict[str, Any]:
        waiting_for = awaited(self.table, request) or deciders(self.table, request)
        return {
            "request": request.number,
            "seat": request.seat,
            "name": request.name,
            "mine": request.guest == guest,
            "can_answer": guest in waiting_for,
            "waiting_for": sorted(seat for other in waiting_for for seat in self.table.seats_of(other)),
        }


@lru_cache(maxsize=1024)
def _settings(settings: Settings) -> dict[str, msgspec.Raw]:
    description = describe(settings.game, settings.options)
    words = {
        "game_name": GAMES[settings.game].name,
        "goal": description.goal,
        "house_rules": description.house_rules,
        "options": offered(settings.game, settings.options),
    }
    return {
        "settings": msgspec.Raw(encode(msgspec.to_builtins(settings) | words)),
        "sides": msgspec.Raw(encode(description.sides)),
    }
