"""A season's running totals. Games are only ever added, so a game is taken out by starting again from before it."""

from collections.abc import Collection, Sequence
from heapq import nlargest
from itertools import combinations

from msgspec import Struct

from clubs.standings import ratings
from clubs.standings.games import Side

MOST_MARKS = 48
GAMES_TOGETHER = 2  # before two are called a partnership
EVEN_GAMES = 4  # added to each partnership's record, so that 9 wins in 10 beat 2 in 2


class Record(Struct, array_like=True, gc=False):
    games: int = 0
    wins: int = 0
    loners: int = 0
    rated: int = 0


class Mark(Struct, frozen=True, array_like=True):
    """Where everyone stood after some number of games."""

    games: int
    wins: dict[int, int]
    ratings: dict[int, int]


class Partnership(Struct, frozen=True):
    members: tuple[int, int]
    games: int
    wins: int


class Ledger(Struct):
    games: int = 0
    first_at: float = 0
    last_at: float = 0
    records: dict[int, Record] = {}
    skills: dict[int, ratings.Skill] = {}
    # By the lower member id and then the higher. Plain numbers, since a large club has tens of thousands.
    games_together: dict[int, dict[int, int]] = {}
    wins_together: dict[int, dict[int, int]] = {}
    marks: list[Mark] = []
    games_a_mark: int = 1

    def add(self, sides: Sequence[Side], at: float) -> None:
        if rated := ratings.is_rated(sides):
            self.skills.update(ratings.after(self.skills, sides))
        for side in sides:
            self._add_side(side, rated)
        self.games, self.first_at, self.last_at = self.games + 1, self.first_at or at, at
        if not self.games % self.games_a_mark:
            self.marks.append(self._mark())
        if len(self.marks) == MOST_MARKS:
            self.marks, self.games_a_mark = self.marks[1::2], 2 * self.games_a_mark

    def _add_side(self, side: Side, rated: bool) -> None:
        for player in side.players:
            if player.member:
                record = self.records.setdefault(player.member, Record())
                record.games += 1
                record.wins += side.won
                record.loners += player.loners
                record.rated += rated
        for one, other in combinations(sorted(side.members), 2):
            for counts in (self.games_together, self.wins_together)[: 1 + side.won]:
                partners = counts.setdefault(one, {})
                partners[other] = partners.get(other, 0) + 1

    def _mark(self) -> Mark:
        wins = {member: record.wins for member, record in self.records.items()}
        return Mark(self.games, wins, {each: ratings.shown(skill) for each, skill in self.skills.items()})

    def course(self) -> list[Mark]:
        """Evenly spaced through the season, and then today."""
        return self.marks + [self._mark()] * bool(self.games % self.games_a_mark)

    def rating(self, member: int) -> int | None:
        return ratings.shown(self.skills[member]) if member in self.skills else None

    def ranks(self, among: Collection[int]) -> dict[int, int]:
        """Best first: by rating, then those with none, and equals by wins. Whoever is level in both shares a rank."""

        def merit(member: int) -> tuple[bool, int, int]:
            return member in self.skills, self.rating(member) or 0, self.records[member].wins

        order = sorted(sorted(self.records.keys() & among), key=merit, reverse=True)
        first_with: dict[object, int] = {}
        return {member: first_with.setdefault(merit(member), rank) for rank, member in enumerate(order, 1)}

    def best_partnerships(self, among: Collection[int], most: int) -> list[Partnership]:
        found = (
            ((wins + EVEN_GAMES / 2) / (games + EVEN_GAMES), games, -one, -other, wins)
            for one, partners in self.wins_together.items()
            for other, wins in partners.items()
            if (games := self.games_together[one][other]) >= GAMES_TOGETHER and one in among and other in among
        )
        return [Partnership((-one, -other), games, wins) for _, games, one, other, wins in nlargest(most, found)]
