"""Playing the five tricks."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.cards import CARD_PATTERN, HAND_SIZE, JOKER, playable, sort_hand, suit_of, trick_winner
from engine.contract import contract_of
from engine.events import PartnerShown, Played, TrickWon
from engine.move import Move
from engine.phases.discard import card_choice, not_held
from engine.phases.phase import Phase
from engine.scoring import score_hand
from engine.state import State
from engine.view import Choice
from engine.words import SUIT_NAMES, card_name, one_of

if TYPE_CHECKING:
    from engine.game import Game


def open_play(move: Move) -> None:
    move.ask(move.game.first_leader(move.state.options, contract_of(move.state)), PLAY)


def play_card(move: Move, seat: int, card: str) -> int:
    """Returns the seat that is winning the trick so far."""
    trick = move.state.trick
    winning = trick_winner((*trick, (seat, card)), move.state.trump) if trick else seat
    move.add(Played(seat, card, winning))
    return winning


class Play(Phase):
    name = "play"
    grammar = f"play {CARD_PATTERN}"
    doing = "is playing"

    def choices(self, game: "Game", state: State, seat: int) -> Sequence[Choice]:
        return [card_choice("play", card) for card in _playable(state, seat)]

    def resolve(self, move: Move, seat: int, action: str) -> None:
        card = action[-2:]
        winner = play_card(move, seat, card)
        if card == move.state.called:
            move.add(PartnerShown(seat))
        following = move.state.left_of(seat)
        if following != move.state.trick[0][0]:
            move.ask(following, self)
            return
        move.add(TrickWon(winner))
        if len(move.state.taken) < HAND_SIZE:
            move.ask(winner, self)
        else:
            score_hand(move)

    def prompt(self, game: "Game", state: State, seat: int) -> str:
        if not state.trick:
            return "Lead a card"
        led = suit_of(state.trick[0][1], state.trump)
        if any(suit_of(card, state.trump) == led for card in state.hands[seat]):
            return f"Play {one_of(led)}"
        return f"No {SUIT_NAMES[led]} to follow with: play any card"

    def refusal(self, game: "Game", state: State, seat: int, action: str) -> str | None:
        if not action.startswith("play"):
            return "The bidding is over: play a card."
        card = action[-2:]
        return self.why_not(state, seat, card) if card in state.hands[seat] else not_held(card)

    def why_not(self, state: State, seat: int, card: str) -> str:
        lead = state.trick[0][1]
        led = suit_of(lead, state.trump)
        opening = f"{SUIT_NAMES[led].capitalize()} were led."
        if card[1] == led:
            return f"{opening} Your {card_name(card)} counts as {one_of(suit_of(card, state.trump))}."
        if led == state.trump and all(each[1] != led for each in state.hands[seat]):
            return f"{opening} Your {card_name(_playable(state, seat)[0])} counts as {one_of(led)}."
        if lead[1] != led:
            return f"{opening} The {'joker' if lead == JOKER else 'left bower'} counts as {one_of(led)}."
        return f"{opening} You have {one_of(led)}, so you must follow suit."


def _playable(state: State, seat: int) -> Sequence[str]:
    lead = state.trick[0][1] if state.trick else None
    return playable(sort_hand(state.hands[seat], state.trump), lead, state.trump)


PLAY = Play()
