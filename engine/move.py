"""The working-out of one step of play."""

from typing import TYPE_CHECKING

from engine.events import Acted, Asked, Event
from engine.state import State, apply

if TYPE_CHECKING:
    from engine.game import Game
    from engine.phases.phase import Phase


class Move:
    """Gathers a step's events. `state` keeps up with them, so each rule sees what the one before it did."""

    __slots__ = ("events", "game", "state")

    def __init__(self, game: "Game", state: State) -> None:
        self.game = game
        self.state = state
        self.events: tuple[Event, ...] = ()

    def add(self, *events: Event) -> None:
        self.events += events
        self.state = apply(self.state, events)

    def ask(self, seat: int, phase: "Phase") -> None:
        self.add(Asked(seat, phase.name))

    def act(self, seat: int, action: str) -> None:
        """Adds an action and its outcomes, trusting that it is legal."""
        self.add(Acted(seat, action))
        self.game.phase_named[self.state.phase].resolve(self, seat, action)
