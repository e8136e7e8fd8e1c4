"""What a seat may see of a state.

The watcher's view is built field by field from what anyone may know. A seat's view adds its own cards and choices.
"""

from functools import lru_cache

from msgspec.structs import replace

from engine.actions import Action, parse_action
from engine.contract import contract_of
from engine.games import GAMES
from engine.options import Options
from engine.phases.claims import claim_order
from engine.rules.scoring import in_the_barn
from engine.state import State
from engine.table_form import offered
from engine.view import Track, View
from engine.visibility.speech import bubbles

Secrets = list[tuple[int, Action]]  # the actions that not everyone may see, by their place in the history


def view_of(state: State, seat: int | None, seq: int = 0) -> View:
    """A seat's view of a dealt hand or, for None, a watcher's."""
    public, secrets = _public_view(state, seq)
    if seat is None:
        return public
    game, trump = GAMES[state.game], state.trump
    phase = game.phase_named[state.phase] if seat == state.turn else None
    hand = () if phase and phase.blind else game.ranking.sort_hand(state.hands[seat], trump)
    trumps, titles = game.ranking.trumps_in(hand, trump), game.ranking.top_trumps(trump)
    own = replace(
        public,
        seat=seat,
        hand=hand,
        trumps=trumps,
        titles={card: titles[card] for card in trumps if card in titles},
        history=_history(state, secrets, seat),
        refusals={} if phase else dict.fromkeys(hand, _why_wait(state, seat)),
    )
    if not phase:
        return own

    choices = tuple(phase.choices(game, state, seat))
    allowed = [choice.card for choice in choices]
    return replace(
        own,
        legal=tuple([choice.action for choice in choices]),
        choices=choices,
        prompt=phase.prompt(game, state, seat),
        refusals={card: phase.why_not(game, state, seat, card) for card in hand if card not in allowed},
        can_claim=bool(claim_order(game, state, seat)),
    )


@lru_cache(maxsize=16)  # every seat asks about the same state, one after another
def _public_view(state: State, seq: int) -> tuple[View, Secrets]:
    game, turn, maker = GAMES[state.game], state.turn, state.maker
    actions = [parse_action(text) for _, text in state.history]
    secrets = [(at, action) for at, action in enumerate(actions) if action.audience != "everyone"]
    view = View(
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
        history=_history(state, secrets, None),
        tricks=state.tricks,
        scores=state.scores,
        winners=state.winners,
        redeals=state.redeals,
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
        winning=game.ranking.trick_winner(state.trick, state.trump) if state.trick else None,
        makers=() if maker is None else game.side(state.options, contract_of(state), maker),
        hand_size=game.hand_size(state.options),
        track=_track(state.game, state.options),
        barn=in_the_barn(game, state.options, state.scores),
        contract=game.how_trump_was_made(state) if state.trump else "",
    )
    return view, secrets


@lru_cache(maxsize=1024)
def _track(game_key: str, options: Options) -> Track:
    game = GAMES[game_key]
    goal, other_goal = (None, None) if options.hands else game.goals(options)
    return Track(game.starting_score, goal, other_goal, options.hands)


def _history(state: State, secrets: Secrets, viewer: int | None) -> tuple[tuple[int, str], ...]:
    history = state.history
    for at, action in secrets:
        actor = history[at][0]
        if not action.is_seen_by(viewer, actor, state.maker):
            history = (*history[:at], (actor, action.verb), *history[at + 1 :])
    return history


def _why_wait(state: State, seat: int) -> str:
    if state.turn is None:
        return "The hand is over."
    return "You are sitting out this hand." if seat in state.out else f"It is {{{state.turn}}}'s turn."
