"""What follows from any change, whoever made it, and from time passing."""

from msgspec.structs import replace

from tables.changes.abandoning import settle_vote
from tables.changes.bot_timing import schedule
from tables.changes.seat_moves import forget_spent_links
from tables.changes.seat_requests import drop_overtaken
from tables.changes.waiting import settle_nudge
from tables.state import TableState


def with_questions_settled(table: TableState, now: float) -> TableState:
    """Gives the same table back if no request, vote or nudge has been decided or has lapsed."""
    if not table.gathering.has_questions:
        return table
    return drop_overtaken(settle_nudge(settle_vote(table, now), now), now)


def with_consequences(old: TableState, new: TableState, now: float) -> TableState:
    moved_at = new.moved_at if new.seq == old.seq else now
    return replace(schedule(old, forget_spent_links(new), now), version=old.version + 1, moved_at=moved_at)
