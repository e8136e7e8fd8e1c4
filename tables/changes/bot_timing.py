"""When a bot moves. The wait depends on the pace and on what everyone saw, never on its cards."""

from msgspec.structs import replace

from engine.state import State
from tables.state import Pace, TableState

THINKING_SECONDS: dict[Pace, float] = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "instant": 0}
# The page holds these moments on screen; waiting them out keeps it from falling behind.
TRICK_SECONDS = 1.5
SUMMARY_SECONDS = 4.5
DEAL_SECONDS = 1.0


def schedule(old: TableState, new: TableState, now: float) -> TableState:
    if not (new.play and new.level_due):
        return new if new.due_at is None else replace(new, due_at=None)
    if new.seq == old.seq and old.due_at is not None:
        return new
    thinking = THINKING_SECONDS[new.settings.pace]
    pause = _pause(new.play) if thinking and new.seq != old.seq else 0
    return replace(new, due_at=now + thinking + pause)


def _pause(play: State) -> float:
    if not play.history:
        return DEAL_SECONDS + (TRICK_SECONDS + SUMMARY_SECONDS if play.last_hand else 0)
    return TRICK_SECONDS if play.taken and not play.trick else 0
