"""Starting a game, dealing, and turning an action into events."""

import re
from collections.abc import Sequence

from engine.actions import tidied
from engine.cards import HAND_SIZE
from engine.errors import IllegalAction, MalformedAction, quoted
from engine.events import Dealt, Event
from engine.games import GAMES, find_game
from engine.move import Move
from engine.options import Options
from engine.state import State
from engine.words import listed


def new_game(game_key: str, options: Options) -> State:
    game = find_game(game_key)
    seats = sum(map(len, game.sides(options)))
    return State(game=game.key, options=options, scores=(game.starting_score,) * seats)


def pack(state: State) -> tuple[str, ...]:
    return GAMES[state.game].pack(state.options)


def deal(state: State, shuffled: Sequence[str], first_dealer: int) -> tuple[Event, ...]:
    """Seat 0 gets the first five cards, seat 1 the next five and so on. The card after them is turned up."""
    if not state.awaits_deal:
        raise IllegalAction("It is not time to deal.")
    if sorted(shuffled) != sorted(pack(state)):
        raise IllegalAction("Those cards are not this game's pack.")
    game, dealt = GAMES[state.game], state.options.seats * HAND_SIZE
    hands = tuple(tuple(shuffled[:dealt][seat * HAND_SIZE :][:HAND_SIZE]) for seat in range(len(state.scores)))
    upcard, *hidden = shuffled[dealt:]
    move = Move(game, state)
    move.add(
        Dealt(state.hand_number + 1, game.next_dealer(state, first_dealer), state.scores, hands, upcard, tuple(hidden))
    )
    game.after_deal(move)
    return move.events


def legal(state: State) -> tuple[str, ...]:
    if state.turn is None:
        return ()
    game = GAMES[state.game]
    return tuple([choice.action for choice in game.phase_named[state.phase].choices(game, state, state.turn)])


def decide(state: State, action: str) -> tuple[Event, ...]:
    """What comes of an action by the seat whose turn it is."""
    if state.turn is None:
        raise IllegalAction("The game is over." if state.finished else "The cards have not been dealt yet.")
    game, allowed = GAMES[state.game], legal(state)
    if action not in allowed:
        clean = tidied(action)
        if not any(re.fullmatch(each.grammar, clean) for each in game.phases):
            raise MalformedAction(f"{quoted(action)} is not an action in {game.name}. {_choose(allowed)}")
        if clean not in allowed:
            reason = game.phase_named[state.phase].refusal(game, state, state.turn, clean)
            raise IllegalAction(reason or f"{quoted(clean)} is not allowed now. {_choose(allowed)}")
        action = clean
    move = Move(game, state)
    move.act(state.turn, action)
    return move.events


def _choose(allowed: Sequence[str]) -> str:
    return f"Choose {listed(map(repr, allowed), 'or')}."
