"""How one member has fared with and against each of the others."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from clubs.standings.games import Side


class Meetings(Struct):
    member: int  # the other
    games: int = 0
    wins: int = 0
    losses: int = 0  # A tie is neither, and nor is a game that a third side took from two opponents.


def meetings(member: int, games: Iterable[Sequence[Side]]) -> tuple[list[Meetings], list[Meetings]]:
    """With partners, and against opponents. The most often met come first."""
    partners: dict[int, Meetings] = {}
    opponents: dict[int, Meetings] = {}
    for sides in games:
        own = next(side for side in sides if member in side.members)
        for side in sides:
            if side is own:
                met, won, lost = partners, own.won, not own.won and any(each.won for each in sides)
            else:
                met, won, lost = opponents, own.won and not side.won, side.won and not own.won
            for other in set(side.members) - {member}:
                line = met.setdefault(other, Meetings(other))
                line.games += 1
                line.wins += won
                line.losses += lost
    return _in_order(partners), _in_order(opponents)


def _in_order(met: dict[int, Meetings]) -> list[Meetings]:
    return sorted(met.values(), key=lambda line: (-line.games, -line.wins, line.member))
