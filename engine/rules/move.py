"""The working-out of one step of play."""

from engine.events import Asked, Event
from engine.state import State, apply


class Move:
    """Gathers a step's events. `state` keeps up with them, so each rule sees what the one before it did."""

    __slots__ = ("events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: tuple[Event, ...] = ()

    def add(self, *events: Event) -> None:
        self.events += events
        self.state = apply(self.state, events)

    def ask(self, seat: int, phase_name: str) -> None:
        self.add(Asked(seat, phase_name))
