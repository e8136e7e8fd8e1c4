"""Reading a view that came from outside, where any field may be wrong."""

import re

from msgspec import DecodeError, json
from msgspec.structs import replace

from bots.position import able_to_call
from engine.actions import parse_action
from engine.cards import UNKNOWN
from engine.errors import RuleError, quoted
from engine.games import GAMES, find_game
from engine.known_state import known_state
from engine.play import legal, new_game
from engine.state import State
from engine.table_form import read_options
from engine.view import View

LARGEST_NUMBER = 100_000


class BadView(ValueError):
    pass


def read_view(line: str) -> View:
    """A view of a seat whose turn it is, and which the rules could have led to."""
    try:
        view = json.decode(line, type=View)
        view = replace(view, game=find_game(view.game).key)
        _check_table(view)
        _check_history(view)
        _check_turn(view)
    except (DecodeError, RuleError) as error:
        raise BadView(str(error)) from error
    except RecursionError as error:
        raise BadView("The JSON is nested too deeply.") from error
    return view


def _check_table(view: View) -> None:
    game, options = GAMES[view.game], read_options(view.game, view.options)
    seats = len(new_game(view.game, options).scores)
    if len(view.scores) != seats or len(view.tricks) != seats:
        raise BadView(f"`scores` and `tricks` must each list {seats} seats.")
    if view.seat is None or view.seat != view.turn or not view.legal:
        raise BadView("It is not this seat's turn, so there is nothing to choose.")
    for seat in (view.seat, view.dealer, *(seat for seat, _ in view.history)):
        if seat not in range(seats):
            raise BadView(f"There is no seat {seat} at this table.")
    if max(map(abs, (*view.scores, view.hand_number))) > LARGEST_NUMBER:
        raise BadView(f"`scores` and `hand_number` must be within {LARGEST_NUMBER:,} of zero.")
    if game.turns_a_card != (view.upcard is not None):
        raise BadView(f"`upcard` must be {'a card' if game.turns_a_card else 'null'} in {game.name}.")
    named = [card for _, text in view.history for card in parse_action(text).cards]
    for card in (*([] if view.upcard is None else [view.upcard]), *view.hand, *named):
        if card not in game.pack(options):
            raise BadView(f"{quoted(card)} is not a card in this game's deck.")


def _check_history(view: View) -> None:
    """Each step must have been its seat's to take."""
    game = GAMES[view.game]
    for step, (seat, action) in enumerate(view.history):
        state = known_state(replace(view, history=view.history[:step], hand=()))
        if seat >= state.options.seats:  # the engine's own move, which `_check_turn` compares
            continue
        if state.turn != seat:
            raise BadView(f"Step {step + 1} of `history` is out of turn.")
        if parse_action(action).cards:  # which cards the seat could name is not known
            was_open = bool(re.fullmatch(game.phase_named[state.phase].grammar, action))
        else:
            # Another seat's secret card is left out, and the stand-in for its hand knows none.
            was_open = not {action, f"{action} {UNKNOWN}"}.isdisjoint(legal(able_to_call(state)))
        if not was_open:
            raise BadView(f"Step {step + 1} of `history`, {quoted(action)}, is not an action at that point.")


def _check_turn(view: View) -> None:
    """The history must lead to the turn that the other fields describe."""
    state, seat = known_state(replace(view, hand=())), view.turn
    if seat is None or state.turn != seat or len(state.history) != len(view.history):
        raise BadView("`history` does not lead to this seat's turn.")
    for field in ("trump", "maker", "alone", "tricks"):
        if getattr(view, field) != getattr(state, field):
            raise BadView(f"`{field}` should be {getattr(state, field)!r} after that `history`.")
    held = 0 if GAMES[view.game].phase_named[state.phase].blind else len(state.hands[seat])
    if len(view.hand) != held:
        raise BadView(f"`hand` should have {held} cards at this point.")
    _check_cards(view, state)
    if sorted(view.legal) != sorted(allowed := legal(known_state(view))):
        raise BadView(f"`legal` should be {list(allowed)}.")


def _check_cards(view: View, state: State) -> None:
    plays = [*state.trick, *state.shown, *(play for trick in state.taken for play in trick.plays)]
    cards = [*view.hand, *(card for _, card in plays), *(card for _, card in state.discards if card != UNKNOWN)]
    out_of_play = state.upcard_state != "taken" and state.options.seats > 1
    if view.upcard and (out_of_play or (view.upcard in view.hand and view.seat != view.dealer)):
        cards.append(view.upcard)
    pack = GAMES[view.game].pack(state.options)
    for card in cards:
        if (copies := cards.count(card)) > pack.count(card):
            raise BadView(f"The card {card} appears {'twice' if copies == 2 else f'{copies} times'}.")
