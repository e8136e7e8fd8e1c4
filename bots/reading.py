"""Reading a view that came from outside, where any field may be wrong."""

import re

from msgspec import DecodeError, json
from msgspec.structs import replace

from engine.errors import RuleError, quoted
from engine.games import GAMES, find_game
from engine.imagining import imagine
from engine.play import legal, new_game
from engine.table_form import read_options
from engine.view import View


class BadView(ValueError):
    pass


def read_view(line: str) -> View:
    """A view of a seat whose turn it is, and which the rules could have led to."""
    try:
        view = json.decode(line, type=View)
        view = replace(view, game=find_game(view.game).key)
        _check_table(view)
        _check_course(view)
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
    played = [action.split()[-1] for _, action in view.history if action.startswith(("play ", "skip "))]
    for card in (view.upcard, *view.hand, *played):
        if card not in game.pack(options):
            raise BadView(f"{quoted(card)} is not a card in this game's pack.")
        if [*view.hand, *played].count(card) > 1:
            raise BadView(f"The card {card} appears twice.")


def _check_course(view: View) -> None:
    """Each step of the history must be one that was due, and the last must lead to this turn."""
    game = GAMES[view.game]
    for step, (seat, action) in enumerate(view.history):
        state = imagine(replace(view, history=view.history[:step], hand=()))
        if seat >= state.options.seats:
            continue
        if state.turn != seat:
            raise BadView(f"Step {step + 1} of `history` is out of turn.")
        if action != "discard" and not re.fullmatch(game.phase_named[state.phase].grammar, action):
            raise BadView(f"Step {step + 1} of `history`, {quoted(action)}, is not an action at that point.")
    state = imagine(view)
    if state.turn != view.seat:
        raise BadView("`history` does not lead to this seat's turn.")
    held = len(imagine(replace(view, hand=())).hands[view.seat])
    if len(view.hand) != held and not game.phase_named[state.phase].blind:
        raise BadView(f"`hand` should have {held} cards at this point.")
    if sorted(view.legal) != sorted(legal(state)):
        raise BadView(f"`legal` should be {list(legal(state))}.")
