"""What a seat may see of a state.

The watcher's view is built field by field from what anyone may know. A seat's view adds its own cards and choices.
"""

from functools import lru_cache

from msgspec.structs import replace

from engine.cards import HAND_SIZE, sort_hand, trick_winner, trumps_in
from engine.contract import contract_of
from engine.games import GAMES
from engine.options import Options
from engine.state import State
from engine.table_form import offered
from engine.view import Track, View
from engine.visibility.speech import bubbles


def view_of(state: State, seat: int | None, seq: int = 0) -> View:
    """A seat's view of a dealt hand or, for None, a watcher's."""
    public = _public_view(state, seq)
    if seat is None:
        return public
    history = state.history if seat == state.dealer else public.history
    hand = sort_hand(state.hands[seat], state.trump)
    if seat != state.turn:
        refusals = dict.fromkeys(hand, _why_wait(state, seat))
        return replace(
            public, seat=seat, hand=hand, trumps=trumps_in(hand, state.trump), history=history, refusals=refusals
        )

    game = GAMES[state.game]
    phase = game.phase_named[state.phase]
    hand = () if phase.blind else hand
    choices = tuple(phase.choices(game, state, seat))
    allowed = [choice.card for choice in choices]
    return replace(
        public,
        seat=seat,
        hand=hand,
        trumps=trumps_in(hand, state.trump),
        history=history,
        legal=tuple([choice.action for choice in choices]),
        choices=choices,
        prompt=phase.prompt(game, state, seat),
        refusals={card: phase.why_not(state, seat, card) for card in hand if card not in allowed},
    )


@lru_cache(maxsize=16)  # every seat asks about the same state, one after another
def _public_view(state: State, seq: int) -> View:
    game, turn, maker = GAMES[state.game], state.turn, state.maker
    return View(
        seq=seq,
        game=state.game,
        options=offered(state.game, state.options),
        seat=None,
        hand_number=state.hand_number,
        dealer=state.dealer,
        turn=turn,
        upcard=state.upcard,
        trump=state.trump,
        maker=state.maker,
        alone=state.alone,
        hand=(),
        legal=(),
        history=_public_history(state),
        tricks=state.tricks,
        scores=state.scores,
        winners=state.winners,
        phase=state.phase,
        waiting="" if turn is None else f"{{{turn}}} {game.phase_named[state.phase].doing}",
        upcard_state=state.upcard_state,
        said=bubbles(state),
        trick=state.trick,
        taken=state.taken,
        held=tuple(map(len, state.hands)),
        stock=len(state.hidden),
        out=state.out,
        needs=state.needs,
        called=state.called,
        partner=state.partner,
        shown=state.shown,
        last_hand=state.last_hand,
        winning=trick_winner(state.trick, state.trump) if state.trick else None,
        makers=() if maker is None else game.side(state.options, contract_of(state), maker),
        hand_size=HAND_SIZE,
        track=_track(state.game, state.options),
    )


@lru_cache(maxsize=1024)
def _track(game_key: str, options: Options) -> Track:
    game = GAMES[game_key]
    goal, other_goal = (None, None) if options.hands else game.goals(options)
    return Track(game.starting_score, goal, other_goal, options.hands)


def _public_history(state: State) -> tuple[tuple[int, str], ...]:
    history = state.history
    if state.discard is None:
        return history
    at = history.index((state.dealer, f"discard {state.discard}"))
    return (*history[:at], (state.dealer, "discard"), *history[at + 1 :])


def _why_wait(state: State, seat: int) -> str:
    if state.turn is None:
        return "The hand is over."
    return "You are sitting out this hand." if seat in state.out else f"It is {{{state.turn}}}'s turn."
