"""Normal counts its hand to bid, and plays by a careful player's rules of thumb."""

from bots.counting import best_discard, card_counts
from bots.normal import bidding, play
from bots.position import Position


def choose(position: Position) -> str:
    legal = position.legal
    if legal[0].startswith("play"):
        return f"play {play.choose(position)}"
    if legal[0].startswith("discard"):
        return f"discard {_discard(position)}"
    return bidding.choose(position)


def _discard(position: Position) -> str:
    if position.climbs(position.seat):
        return position.playable[-1]
    return best_discard(position.hand, position.trump, card_counts(position.pack, position.trump))
