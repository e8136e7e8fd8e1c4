"""The people and bots who played in a game, and which seat each had in each hand."""

from collections.abc import Sequence

from msgspec import Struct

from people.names import likeness
from tables.state import Player


class Cast(Struct, frozen=True):
    members: list[Player]  # in the order that they came, each as they were in their last hand
    seating: list[list[int]]  # by hand and then by seat, an index into `members`

    def names_in(self, seat: int) -> list[str]:
        """Everyone who had this seat, the first of them first."""
        return [self.members[member].name for member in dict.fromkeys(hand[seat] for hand in self.seating)]


def identity(player: Player) -> tuple[str | None, bool, str]:
    """A person is themselves under any name. A companion and a bot are known by theirs."""
    by_name = player.companion or not player.person
    return player.person, player.role == "bot", likeness(player.name) if by_name else ""


def cast_of(hands: Sequence[Sequence[Player]]) -> Cast:
    cast, known = Cast([], []), dict[object, int]()
    for players in hands:
        seated: list[int] = []
        for seat, player in enumerate(players):
            member = known.get(identity(player))
            if cast.seating and _is_same(cast.members[cast.seating[-1][seat]], player):
                member = cast.seating[-1][seat]
            if member is None or member in seated:
                member = len(cast.members)
            cast.members[member : member + 1] = [player]
            known[identity(player)] = member
            seated.append(member)
        cast.seating.append(seated)
    return cast


def _is_same(before: Player, now: Player) -> bool:
    """One name in one seat is one player, even if the seat has moved to another browser."""
    return before.name == now.name and (before.role == "bot") == (now.role == "bot")
