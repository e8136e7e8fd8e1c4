"""A hand uncovered on a shared device, and when it is covered again."""

from dataclasses import dataclass
from typing import Self

from tables.state import TableState


@dataclass(frozen=True)
class Reveal:
    seat: int
    deal_seq: int
    actions_before: int

    @classmethod
    def of(cls, seat: int, table: TableState) -> Self:
        return cls(seat, table.deal_seq, len(table.play.history) if table.play else 0)

    def lasts(self, table: TableState) -> bool:
        """Judged from the history, since a socket may skip states."""
        if not table.play or table.deal_seq != self.deal_seq:
            return False
        turns = [seat for seat, _ in table.play.history[self.actions_before :]]
        if self.seat not in turns:
            return True
        return all(seat == self.seat for seat in [*turns[turns.index(self.seat) :], table.play.turn])
