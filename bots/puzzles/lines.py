"""Playing a position out through the engine, to show what comes of an action."""

from collections.abc import Callable

from bots.levels import choose
from bots.puzzles import Proof
from engine.events import Event
from engine.games import GAMES
from engine.play import decide, legal
from engine.state import State, apply
from engine.visibility import view_of

Events = tuple[Event, ...]


def by_normal(state: State) -> str:
    assert state.turn is not None
    return choose("normal", view_of(state, state.turn))


def played_on(state: State, action: str, player: Callable[[State], str] = by_normal) -> Events:
    events: Events = ()
    while True:
        step = decide(state, action)
        events, state = events + step, apply(state, step)
        if state.turn is None:
            return events
        action = player(state)


def played_best(start: State, action: str, proof: Proof) -> Events:
    """Both sides of Euchre play as well as open cards allow, except that after the best card its seat keeps to the
    proof. Among equals, each plays what Normal would."""
    seat, is_best = start.turn, action == f"play {proof.card}"
    assert seat is not None

    def allowed(state: State) -> tuple[str, ...]:
        actions, then = legal(state), f"play {proof.then}"
        return (then,) if is_best and state.turn == seat and then in actions else actions

    def worth(state: State, action: str) -> float:
        state = apply(state, decide(state, action))
        if state.turn is None:
            return lead_of(state, seat)
        return (max if state.turn % 2 == seat % 2 else min)(worth(state, each) for each in allowed(state))

    def player(state: State) -> str:
        assert state.turn is not None
        actions, sign = allowed(state), 1 if state.turn % 2 == seat % 2 else -1
        if len(actions) == 1:
            return actions[0]
        natural = by_normal(state)
        return max(actions, key=lambda each: (sign * worth(state, each), each == natural))

    return played_on(start, action, player)


def lead_of(state: State, seat: int) -> float:
    """How much nearer the goal this seat is than the average of the other sides."""
    game = GAMES[state.game]
    standings = [game.standing(state.options, score) for score in state.scores]
    rivals = [standings[side[0]] for side in game.sides(state.options) if seat not in side]
    return standings[seat] - sum(rivals) / len(rivals)


def does_better(state: State, one: Events, than: Events) -> bool:
    assert state.turn is not None
    return lead_of(apply(state, one), state.turn) > lead_of(apply(state, than), state.turn)
