"""The last few tricks, solved with all cards open in the layouts that fit one seat's view."""

from bots.endings.ending import Ending
from bots.endings.layouts import Layouts
from bots.endings.open_play import lines_of_play
from bots.position import Position
from engine.known_state import known_state
from engine.view import View

MOST_TRICKS = 3
LIMIT = 20_000  # distinct layouts
DRAWS = 300  # these miss a difference that shows in one layout in twenty about once in five million times
MOST_LINES = 6**4  # in one layout: those of four players with three cards each


def solve(view: View, limit: int = LIMIT) -> Ending | None:
    """Over every layout. None unless the turn is to play to one of the last three tricks, within the limit.

    A layout with more than MOST_LINES counts for that much more.
    """
    position = Position(known_state(view))
    if not _is_ending(position):
        return None
    return _exact(position, min(limit, limit * MOST_LINES // lines_of_play(position)))


def sample(view: View) -> Ending | None:
    """Like `solve`, from a fixed number of draws. A difference that it shows is real, but it may miss a rare one."""
    position = Position(known_state(view))
    return _sampled(position) if _is_ending(position) else None


def mended(position: Position, card: str) -> str:
    """This card or, if others are never worse and sometimes better, the best of those. Cheap enough for a turn."""
    if not _is_ending(position) or lines_of_play(position) > MOST_LINES:
        return card
    ending = _exact(position, DRAWS) or _sampled(position)
    if ending is None:
        return card
    return max((other for other in ending.cards if ending.beats(other, card)), key=ending.mean, default=card)


def _is_ending(position: Position) -> bool:
    state = position.state
    is_to_play = state.phase == "play" and state.turn == position.seat
    return is_to_play and position.game.has_bots and 0 < len(position.hand) <= MOST_TRICKS


def _exact(position: Position, limit: int) -> Ending | None:
    layouts = Layouts(position, merging=True)
    if not 0 < layouts.count <= limit:
        return None
    hands, weights = layouts.every()
    return Ending(layouts, hands, weights, int(weights.sum()))


def _sampled(position: Position) -> Ending | None:
    layouts = Layouts(position, merging=False)
    return Ending(layouts, *layouts.drawn(DRAWS), layouts.count) if layouts.count else None
