"""The one place where secrets are kept: a view is built field by field from what its seat may know."""

from collections.abc import Sequence

from engine.cards import JOKER, sort_hand, suit_of
from engine.games import GAMES
from engine.said import said
from engine.state import State
from engine.table_form import offered
from engine.view import Choice, View
from engine.words import who


def view_of(state: State, seat: int | None, seq: int = 0) -> View:
    """A seat's view of a dealt hand or, for None, a watcher's."""
    game, turn, trump = GAMES[state.game], state.turn, state.trump
    hand = () if seat is None else sort_hand(state.hands[seat], trump)
    choices: Sequence[Choice] = ()
    prompt = waiting = ""
    refusals: dict[str, str] = {}
    if turn is not None:
        phase = game.phase_named[state.phase]
        waiting = f"{{{turn}}} {phase.doing}"
        if seat == turn:
            hand = () if phase.blind else hand
            choices, prompt = phase.choices(game, state, turn), phase.prompt(game, state, turn)
            allowed = [choice.card for choice in choices]
            refusals = {
                card: phase.refusal(game, state, turn, f"play {card}") or "No card can be played yet."
                for card in hand
                if card not in allowed
            }
        elif seat in state.out:
            refusals = dict.fromkeys(hand, "You are sitting out this hand.")
        else:
            refusals = dict.fromkeys(hand, f"It is {who(turn)}'s turn.")
    history = _history_seen_by(state, seat)
    return View(
        seq=seq,
        game=state.game,
        options=offered(state.game, state.options),
        seat=seat,
        hand_number=state.hand_number,
        dealer=state.dealer,
        turn=turn,
        upcard=state.upcard,
        trump=trump,
        maker=state.maker,
        alone=state.alone,
        hand=hand,
        legal=tuple([choice.action for choice in choices]),
        history=history,
        tricks=state.tricks,
        scores=state.scores,
        winners=state.winners,
        phase=state.phase,
        prompt=prompt,
        waiting=waiting,
        choices=tuple(choices),
        refusals=refusals,
        trumps=tuple([card for card in hand if suit_of(card, trump) == trump or card == JOKER]),
        upcard_state=state.upcard_state,
        said=_said(state),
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
    )


def _history_seen_by(state: State, seat: int | None) -> tuple[tuple[int, str], ...]:
    history = state.history
    if state.discard is None or seat == state.dealer:
        return history
    at = history.index((state.dealer, f"discard {state.discard}"))
    return (*history[:at], (state.dealer, "discard"), *history[at + 1 :])


def _said(state: State) -> tuple[str, ...]:
    bids, first_trick = state.history, state.taken[0].plays if state.taken else state.trick
    if first_trick:
        leader, card = first_trick[0]
        bids = bids[: bids.index((leader, f"play {card}"))]
    return said(bids, len(state.scores), state.dealer, state.upcard_state == "taken" and not state.forced)
