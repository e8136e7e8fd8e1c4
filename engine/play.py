"""Starting a game, dealing, and turning an action into events."""

import re
from collections.abc import Sequence

from engine.actions import CLAIM, parse_action, tidied
from engine.errors import IllegalAction, MalformedAction, quoted
from engine.events import Claimed, Dealt, Event
from engine.games import GAMES, Game, find_game
from engine.options import Options
from engine.phases.claims import claim_order
from engine.rules.move import Move
from engine.state import State
from engine.words import listed


def new_game(game_key: str, options: Options) -> State:
    game = find_game(game_key)
    seats = sum(map(len, game.sides(options)))
    return State(game=game.key, options=options, scores=(game.starting_score,) * seats)


def pack(state: State) -> tuple[str, ...]:
    return GAMES[state.game].pack(state.options)


def deal(state: State, shuffled: Sequence[str], first_dealer: int) -> tuple[Event, ...]:
    """Seat 0 gets the first hand's worth of cards, seat 1 the next and so on. Any turned card comes after them."""
    if not state.awaits_deal:
        raise IllegalAction("It is not time to deal.")
    if sorted(shuffled) != sorted(pack(state)):
        raise IllegalAction("Those cards are not this game's deck.")
    game = GAMES[state.game]
    size = game.hand_size(state.options)
    dealt, rest = shuffled[: state.options.seats * size], tuple(shuffled[state.options.seats * size :])
    hands = tuple(tuple(dealt[seat * size :][:size]) for seat in range(len(state.scores)))
    upcard, hidden = (rest[0], rest[1:]) if game.turns_a_card else (None, rest)
    if state.thrown_in:
        number, dealer = state.hand_number, state.dealer
    else:
        number, dealer = state.hand_number + 1, game.next_dealer(state, first_dealer)
    move = Move(state)
    move.add(Dealt(number, dealer, state.scores, hands, upcard, hidden, state.redeals))
    game.after_deal(move)
    return move.events


def legal(state: State) -> tuple[str, ...]:
    if state.turn is None:
        return ()
    game = GAMES[state.game]
    return tuple([choice.action for choice in game.phase_named[state.phase].choices(game, state, state.turn)])


def decide(state: State, text: str) -> tuple[Event, ...]:
    """What comes of an action by the seat whose turn it is."""
    if state.turn is None:
        raise IllegalAction("The game is over." if state.finished else "The cards have not been dealt yet.")
    game, allowed, move = GAMES[state.game], legal(state), Move(state)
    clean = text if text in allowed else tidied(text)
    if clean in allowed:
        game.act(move, state.turn, parse_action(clean))
    elif clean == CLAIM:
        _claim(game, move, state.turn)
    elif any(re.fullmatch(each.grammar, clean) for each in game.phases):
        reason = game.phase_named[state.phase].refusal(game, state, state.turn, parse_action(clean))
        raise IllegalAction(reason or f"{quoted(clean)} is not allowed now. {_choose(allowed)}")
    else:
        raise MalformedAction(f"{quoted(text)} is not an action in {game.name}. {_choose(allowed)}")
    return move.events


def _claim(game: Game, move: Move, claimer: int) -> None:
    """The claimer leads each card in turn, and every other seat gives its lowest legal card."""
    if not game.allows_claims:
        raise IllegalAction(f"There is no claiming in {game.name}.")
    cards, trump = claim_order(game, move.state, claimer), move.state.trump
    if not cards:
        raise IllegalAction("You can claim only on your lead, with two cards or more that are sure to win.")
    move.add(Claimed(claimer, cards))
    while (seat := move.state.turn) is not None:
        plays = [parse_action(text) for text in legal(move.state)]
        lowest = min(plays, key=lambda play: game.ranking.strength(play.card, trump))
        game.act(move, seat, plays[0] if seat == claimer else lowest)


def _choose(allowed: Sequence[str]) -> str:
    return f"Choose {listed(map(repr, allowed), 'or')}."
