"""What the step-through is told of a game, whether it was played here or read from a record."""

from collections.abc import Collection, Sequence
from typing import Literal

from msgspec import Struct

from engine.games import GAMES
from engine.options import Options
from engine.state import State
from engine.table_form import describe
from engine.view import Summary
from tables.history.cast import cast_of
from tables.kinds.kind import KindInfo
from tables.models import Game
from tables.protocol import outgoing
from tables.protocol.surroundings import told_players
from tables.state import Player

Progress = Literal["playing", "finished", "abandoned"]


class PlayedHand(Struct, frozen=True):
    summary: Summary | None  # None for a hand that a record leaves unfinished
    known: Sequence[int]  # the seats whose cards are all given
    players: Sequence[Player]


class Chapter(Struct, frozen=True):
    number: int
    summary: Summary | None
    known: Sequence[int]
    players: list[outgoing.Player]
    seating: list[int]  # by seat, an index into the story's `cast`


class SideScore(Struct, frozen=True):
    players: list[outgoing.Player]  # of the last hand; nobody for Solitaire's deck
    score: int | None  # None before a hand is scored
    won: bool


class Story(Struct, frozen=True, kw_only=True):
    game_name: str
    goal: str
    house_rules: str
    sides: Sequence[Sequence[int]]
    is_standard: bool  # so it has a record
    jokers: Sequence[str]  # their names, where the game has its own
    names: Sequence[str]  # in the last hand
    mine: Sequence[int]  # the seats that the reader's browser had in any hand
    hands: Sequence[Chapter]
    cast: list[outgoing.Player]
    me: int | None  # the reader, in `cast`
    standings: list[SideScore]
    progress: Progress | None = None  # these three are None for a record
    started_at: int | None = None
    kind: KindInfo | None = None
    no_proof: str | None = None  # why a table's game has none
    warnings: Sequence[str] = ()  # reasons to doubt a record's score


def story_of(start: State, hands: Sequence[PlayedHand], winners: Collection[int], reader: str | None = None) -> Story:
    game, told = GAMES[start.game], describe(start.game, start.options)
    cast = cast_of([hand.players for hand in hands])
    last = hands[-1].players if hands else ()
    scores = next((hand.summary.scores for hand in reversed(hands) if hand.summary), ())
    held = [
        (seat, seating[seat], player.companion)
        for hand, seating in zip(hands, cast.seating, strict=True)
        for seat, player in enumerate(hand.players)
        if reader and player.person == reader
    ]
    return Story(
        game_name=game.name,
        goal=told.goal,
        house_rules=told.house_rules,
        sides=told.sides,
        is_standard=game.has_records,
        jokers=game.rules.jokers,
        names=[player.name for player in last],
        mine=sorted({seat for seat, _, _ in held}),
        hands=[
            Chapter(number, hand.summary, hand.known, told_players(hand.players), seating)
            for number, (hand, seating) in enumerate(zip(hands, cast.seating, strict=True), 1)
        ],
        cast=told_players(cast.members),
        me=next((member for _, member, companion in held if not companion), None),
        standings=standings(told.sides, last, scores, winners),
    )


def standings(
    sides: Sequence[Sequence[int]], players: Sequence[Player], scores: Sequence[int], winners: Collection[int]
) -> list[SideScore]:
    return [
        SideScore(
            told_players([player for seat, player in enumerate(players) if seat in side]),
            scores[side[0]] if scores else None,
            side[0] in winners,
        )
        for side in sides
    ]


def progress_of(game: Game) -> Progress:
    return "finished" if game.finished_at else "abandoned" if game.abandoned_at else "playing"


def before_play(game: str, options: Options) -> State:
    """A deal brings its own scores, so any hand can be folded onto this."""
    return State(game=game, options=options, scores=())
