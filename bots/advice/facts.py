"""What can be said for a card from what the seat has seen. Each sentence is certain, whatever the other hands hold."""

from bots.position import Position
from engine.actions import Action
from engine.cards import LOW
from engine.words import SUIT_NAMES


def fact_about(position: Position, action: Action, side: str) -> str:
    """`side` names the seat's own: "Your side". There may be nothing to say."""
    if action.verb == "discard":
        return _about_discard(position, action.card)
    if action.verb == "give":
        return _about_gift(position, action.card)
    if action.verb != "play":
        return ""
    return _about_follow(position, action.card, side) if position.state.trick else _about_lead(position, action.card)


def _about_discard(position: Position, card: str) -> str:
    suit = position.suit(card)
    can_trump = suit != position.trump and position.in_suit(position.trump, position.hand)
    if can_trump and position.in_suit(suit, position.hand) == [card] and not position.climbs(position.seat):
        return f"This leaves no {SUIT_NAMES[suit]} in the hand, so they can be trumped."
    return ""


def _about_gift(position: Position, card: str) -> str:
    is_best_trump = position.suit(card) == position.trump and card == position.playable[-1]
    return "There is no higher trump in the hand." if is_best_trump else ""


def _about_lead(position: Position, card: str) -> str:
    suit = position.suit(card)
    kind = "trump" if suit == position.trump else SUIT_NAMES[suit].removesuffix("s")
    better = "lower" if position.trump == LOW else "higher"
    return "" if position.higher(card) else f"Nobody else can have a {better} {kind}."


def _about_follow(position: Position, card: str, side: str) -> str:
    winners = [each for each in position.playable if position.takes_lead(each)]
    if card in winners and not position.yet_to_play:
        weakest = "highest" if position.trump == LOW else "lowest"
        return f"It is the {weakest} card that wins the trick." if card == winners[0] else "It wins the trick."
    if card in winners:
        return (
            "It trumps the trick." if position.suit(card) != position.led else "It beats what has been played so far."
        )
    if position.winning[0] in position.side:
        return f"{side} is winning this trick so far." if position.yet_to_play else f"{side} already has this trick."
    return "It does not try for this trick." if winners else "No card that may be played can win this trick."
