"""Normal counts its hand to bid, plays by a careful player's rules of thumb, and works out the last two tricks."""

from bots import endings
from bots.hand_strength import hand_strength
from bots.normal import bidding, play
from bots.position import Position
from engine.actions import Action

SOLVED = 2  # tricks


def choose(position: Position) -> Action:
    if position.option("play"):
        card = play.choose(position)
        return position.with_card(endings.mended(position, card) if len(position.hand) <= SOLVED else card)
    if position.chooses_card:
        return position.with_card(_part_with(position))
    return bidding.choose(position)


def _part_with(position: Position) -> str:
    if position.climbs(position.seat) or position.option("give"):
        return position.playable[-1]
    if position.winning_bid:  # every trick is wanted, so the card likeliest to lose one goes
        risks = zip(position.hand, position.estimate(position.trump).risks(position.hand, position.unseen), strict=True)
        return max(
            risks, key=lambda each: (position.suit(each[0]) != position.trump, each[1], -position.rank(each[0]))
        )[0]
    return hand_strength(position.ranking, position.pack, position.trump).best_discard(position.hand)
