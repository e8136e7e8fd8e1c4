"""How hard a puzzle is."""

from msgspec import Struct

from bots.position import Position
from bots.puzzles import Proof

RARELY = 1 / 20  # a card that costs less often than this is hardly wrong
OFTEN = 1 / 4


class Level(Struct, frozen=True):
    name: str
    detail: str
    difficulties: range
    least_tricks: int = 2  # with fewer to go, none is that hard


LEVELS = {
    1: Level("Warm-up", "Play as you were taught", range(2)),
    2: Level("Steady", "Count the cards, and look ahead", range(2, 4)),
    3: Level("Tricky", "Your first thought may be wrong", range(4, 5)),
    4: Level("Expert", "Three tricks to go, and a trap", range(5, 7), least_tricks=3),
}


def difficulty(position: Position, card: str, subtle: bool) -> int:
    """From 0 to 6, if this card is the best. It is `subtle` if a wrong card seldom costs."""
    return (len(position.hand) > 2) + (len(position.legal) > 2) + subtle + 3 * (card != obvious(position))


def suits(level: Level, position: Position, proof: Proof) -> bool:
    rarest = min(mistake.share for mistake in proof.mistakes.values())
    return rarest >= RARELY and difficulty(position, proof.card, rarest < OFTEN) in level.difficulties


def could_suit(level: Level, position: Position, card: str) -> bool:
    return any(difficulty(position, card, subtle) in level.difficulties for subtle in (False, True))


def obvious(position: Position) -> str:
    """Lead your highest card, play third hand high, and beat an opponent cheaply. Otherwise play your lowest."""
    cards = position.playable
    if not position.state.trick:
        return cards[-1]
    winners, (winner, card) = [each for each in cards if position.takes_lead(each)], position.winning
    if winner not in position.side:
        return (winners or cards)[0]
    is_needed = position.yet_to_play and position.higher(card) and position.in_suit(position.led, winners)
    return cards[-1] if is_needed else cards[0]
