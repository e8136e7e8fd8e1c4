"""Playing the tricks."""

from collections.abc import Sequence
from functools import lru_cache

from engine.actions import Action
from engine.cards import CARD_PATTERN, JOKERS
from engine.contract import contract_of
from engine.events import PartnerShown, Played, TrickWon
from engine.phases.discard import card_choices, not_held
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.rules.phase import Phase
from engine.rules.scoring import score_hand
from engine.state import State
from engine.view import Choice
from engine.words import SUIT_NAMES, one_of


def open_play(game: Rules, move: Move) -> None:
    move.ask(game.first_leader(move.state.options, contract_of(move.state)), PLAY.name)


def play_card(game: Rules, move: Move, seat: int, card: str) -> int:
    """Returns the seat that is winning the trick so far."""
    trick = move.state.trick
    winning = game.ranking.trick_winner((*trick, (seat, card)), move.state.trump) if trick else seat
    move.add(Played(seat, card, winning))
    return winning


class Play(Phase):
    name = "play"
    grammar = f"play {CARD_PATTERN}"
    doing = "is playing"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        return _card_choices(game, state.hands[seat], state.trick[0][1] if state.trick else None, state.trump)

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        card = action.card
        winner = play_card(game, move, seat, card)
        if card == move.state.called:
            move.add(PartnerShown(seat))
        following = move.state.left_of(seat)
        if following != move.state.trick[0][0]:
            move.ask(following, self.name)
            return
        move.add(TrickWon(winner))
        if len(move.state.taken) < game.hand_size(move.state.options):
            move.ask(winner, self.name)
        else:
            score_hand(game, move)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        if not state.trick:
            return "Lead a card"
        hand, lead = state.hands[seat], state.trick[0][1]
        led = game.ranking.suit_of(lead, state.trump)
        if game.ranking.following(hand, lead, state.trump):
            return f"Play {one_of(led)}"
        free = len(game.playable(hand, lead, state.trump)) == len(hand)
        return f"No {SUIT_NAMES[led]} to follow with: play {'any card' if free else 'a trump'}"

    def refusal(self, game: Rules, state: State, seat: int, action: Action) -> str | None:
        if action.verb != "play":
            return "The bidding is over: play a card."
        held = action.card in state.hands[seat]
        return self.why_not(game, state, seat, action.card) if held else not_held(game, action.card)

    def why_not(self, game: Rules, state: State, seat: int, card: str) -> str:
        ranking, trump, lead = game.ranking, state.trump, state.trick[0][1]
        led, following = ranking.suit_of(lead, trump), ranking.following(state.hands[seat], lead, trump)
        opening = f"{SUIT_NAMES[led].capitalize()} were led."
        if not following:
            return f"{opening} You have none, so you must play a trump."
        if card[1] == led:
            return f"{opening} Your {game.card_name(card)} counts as {one_of(ranking.suit_of(card, trump))}."
        if all(each[1] != led for each in following):
            best = ranking.sort_hand(following, trump)[0]
            return f"{opening} Your {game.card_name(best)} counts as {one_of(led)}."
        if lead[1] != led:
            return f"{opening} The {game.card_name(lead) if lead in JOKERS else 'left bower'} counts as {one_of(led)}."
        return f"{opening} You have {one_of(led)}, so you must follow suit."


@lru_cache(maxsize=4096)  # asked for the view, and again when the move comes
def _card_choices(game: Rules, hand: tuple[str, ...], lead: str | None, trump: str | None) -> tuple[Choice, ...]:
    return tuple(card_choices(game, "play", game.playable(game.ranking.sort_hand(hand, trump), lead, trump)))


PLAY = Play()
