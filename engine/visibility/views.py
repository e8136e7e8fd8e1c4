"""What a seat may see of a state.

The watcher's view is built field by field from what anyone may know. A seat's view adds its own cards and choices.
"""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.actions import Action, parse_action
from engine.cards import Ranking
from engine.contract import contract_of
from engine.games import GAMES, Game
from engine.options import Options, Value
from engine.phases.auction import bids_made
from engine.phases.claims import claim_order
from engine.rules.scoring import in_the_barn
from engine.state import State
from engine.table_form import offered
from engine.view import Track, View
from engine.visibility.help import trump_order, why_last_trick_won
from engine.visibility.speech import bubbles

Secrets = list[tuple[int, Action]]  # the actions that not everyone may see, by their place in the history


def view_of(state: State, seat: int | None, seq: int = 0) -> View:
    """A seat's view of a dealt hand or, for None, a watcher's."""
    _, public, secrets, insiders = _public(state, seq)
    if seat is None:
        return public
    game = GAMES[state.game]
    phase = game.phase_named[state.phase] if seat == state.turn else None
    hand, trumps, titles = _arranged(game.ranking, () if phase and phase.blind else state.hands[seat], state.trump)
    history = _history(state, secrets, seat) if seat in insiders else public.history
    given = _just_given(state, secrets) if seat == state.maker else ()
    waits = {} if phase else dict.fromkeys(hand, _why_wait(state, seat))
    own = replace(
        public, seat=seat, hand=hand, trumps=trumps, titles=titles, history=history, given=given, refusals=waits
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


@lru_cache(maxsize=4096)  # a move changes only one hand
def _arranged(
    ranking: Ranking, cards: tuple[str, ...], trump: str | None
) -> tuple[tuple[str, ...], tuple[str, ...], dict[str, str]]:
    hand, titles = ranking.sort_hand(cards, trump), ranking.top_trumps(trump)
    trumps = ranking.trumps_in(hand, trump)
    return hand, trumps, {card: titles[card] for card in trumps if card in titles}


class _Public(NamedTuple):
    state: State
    view: View
    secrets: Secrets
    insiders: set[int | None]  # no other seat may see any of them


# Every seat asks about the same state, one after another. Hashing a state would cost more than this saves.
_latest: deque[_Public] = deque(maxlen=1)


def _public(state: State, seq: int) -> _Public:
    if _latest and (latest := _latest[0]).state is state and latest.view.seq == seq:
        return latest
    secrets, insiders = [], set()
    for at, (actor, text) in enumerate(state.history):
        if (action := parse_action(text)).audience != "everyone":
            secrets.append((at, action))
            insiders |= {actor, state.maker}
    latest = _Public(state, _public_view(state, seq, secrets), secrets, insiders)
    _latest.append(latest)
    return latest


def _public_view(state: State, seq: int, secrets: Secrets) -> View:
    game, turn, maker = GAMES[state.game], state.turn, state.maker
    options, hand_size, track, barn = _for_the_hand(game, state.options, state.scores)
    return View(
        seq=seq,
        game=state.game,
        options=options,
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
        hand_size=hand_size,
        track=track,
        barn=barn,
        contract=game.how_trump_was_made(state) if state.trump else "",
        bids=bids_made(state) if game.bids_for_tricks else (),
        outlook=game.outlook(state),
        jokers=tuple(game.ranking.joker_names.values()),
        stands_for=state.stands_for,
        trump_order=trump_order(game, state),
        why_won=why_last_trick_won(game, state),
    )


@lru_cache(maxsize=1024)
def _for_the_hand(
    game: Game, options: Options, scores: tuple[int, ...]
) -> tuple[dict[str, Value], int, Track, tuple[int, ...]]:
    """What stays the same for a whole hand."""
    ends = game.goals(options)
    goal, other_goal = (None, None) if options.hands else ends
    midway = None if ends[1] is None else (ends[0] + ends[1]) // 2
    track = Track(game.starting_score, goal, other_goal, options.hands, midway)
    return offered(game.key, options), game.hand_size(options), track, in_the_barn(game, options, scores)


def _history(state: State, secrets: Secrets, viewer: int | None) -> tuple[tuple[int, str], ...]:
    history = state.history
    for at, action in secrets:
        actor = history[at][0]
        if not action.is_seen_by(viewer, actor, state.maker):
            history = (*history[:at], (actor, action.verb), *history[at + 1 :])
    return history


def _just_given(state: State, secrets: Secrets) -> tuple[str, ...]:
    """What the maker's partners gave, until the maker has played a card."""
    if state.taken or any(seat == state.maker for seat, _ in state.trick):
        return ()
    return tuple(action.card for _, action in secrets if action.verb == "give")


def _why_wait(state: State, seat: int) -> str:
    if state.turn is None:
        return "The hand is over."
    return "You are sitting out this hand." if seat in state.out else f"It is {{{state.turn}}}'s turn."
