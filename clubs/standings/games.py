"""A game as the standings see it, wherever it was played."""

from collections.abc import Sequence

from msgspec import Struct


class Player(Struct, frozen=True, gc=False):
    member: int | None = None  # None for a guest or a bot
    bot: bool = False  # a bot played most of the hands, though the seat may be a member's
    loners: int = 0  # hands in which they took every trick alone
    party_player: int | None = None  # their id at a party


class Side(Struct, frozen=True, gc=False):
    players: tuple[Player, ...]
    score: int
    won: bool  # of several sides if they share the win, and of none in a tie

    @property
    def members(self) -> list[int]:
        return [player.member for player in self.players if player.member]


def mostly_bots(hands_by_bots: int, hands: int) -> bool:
    """A stand-in for a hand or two, while a phone was locked, leaves it a game among people."""
    return 2 * hands_by_bots > hands


def by_score(teams: Sequence[tuple[Player, ...]], scores: Sequence[int], low_wins: bool = False) -> tuple[Side, ...]:
    best, tied = min(scores) if low_wins else max(scores), len(set(scores)) == 1
    return tuple(Side(team, score, score == best and not tied) for team, score in zip(teams, scores, strict=True))
