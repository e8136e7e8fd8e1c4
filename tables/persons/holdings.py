"""What a person has at tables: in a few words, and in full for their download."""

from collections import defaultdict
from typing import Any

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.dispatch import receiver
from msgspec import convert

from people.names import counted
from people.signals import describing, exporting, weighing_recovery
from tables.models import Game, HandPlayer, Seat, Table
from tables.state import Gathering

GAMES_WORTH_KEEPING = 2


@receiver(describing)
def describe(person: str, **_: object) -> list[str]:
    playing = _playing(person).values("table").distinct().count()
    return counted(playing, "game in play", "games in play") + counted(_finished(person).count(), "finished game")


@receiver(weighing_recovery)
def weigh(person: str, **_: object) -> bool | None:
    if finished := len(_finished(person)[:GAMES_WORTH_KEEPING]):
        return finished == GAMES_WORTH_KEEPING or None
    return False if _playing(person).exists() else None


@receiver(exporting)
def export(person: str, **_: object) -> dict[str, Any]:
    seats = Seat.objects.filter(person=person).order_by("pk").values_list("table__code", "number", "occupant__label")
    return {
        "seats": [{"table": code, "seat": seat, "name": str(name)} for code, seat, name in seats],
        "games": _games(person),
        "chat": _chat(person),
    }


def _playing(person: str) -> QuerySet[Seat]:
    return Seat.objects.filter(person=person, table__status="playing")


def _finished(person: str) -> QuerySet[Any, Any]:
    hands = HandPlayer.objects.filter(person=person, hand__game__finished_at__isnull=False)
    return hands.values("hand__game").distinct()


def _games(person: str) -> list[dict[str, Any]]:
    theirs = HandPlayer.objects.filter(person=person)
    hands = defaultdict(list)
    fields = ("hand__game", "hand__number", "seat", "name", "role", "companion", "hand__summary__points")
    for game, *hand in theirs.order_by("hand", "seat").values_list(*fields):
        hands[game].append(dict(zip(("number", "seat", "name", "role", "companion", "points"), hand, strict=True)))
    games = Game.objects.filter(pk__in=theirs.values("hand__game")).select_related("table").order_by("pk")
    return [
        {
            "page": f"/t/{game.table.code}/games/{game.number}",
            "game": game.key,
            "options": game.options,
            "started_at": game.started_at,
            "finished_at": game.finished_at,
            "scores": game.scores,
            "winners": game.winners,
            "hands": hands[game.pk],
        }
        for game in games.defer("table__gathering", "table__settings", "table__terms")
    ]


def _chat(person: str) -> list[dict[str, Any]]:
    tables = Table.objects.alias(text=Cast("gathering", TextField())).filter(text__contains=person).order_by("pk")
    return [
        {"table": code, "kind": line.kind, "text": line.text}
        for code, gathering in tables.values_list("code", "gathering")
        for line in convert(gathering, Gathering).talk
        if line.person == person
    ]
