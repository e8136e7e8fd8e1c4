"""Help for anyone at the table: how the cards rank in this hand, and why the last trick was won."""

from functools import lru_cache

from engine.cards import JOKERS, LOW, SUITS, left_bower
from engine.games import Game
from engine.options import Options
from engine.phases.bidding import ORDER
from engine.state import State
from engine.view import Trick, TrumpOrder
from engine.words import SUIT_NAMES, card_name, listed, one_of

TWINS = "Of two alike, the first played wins."


def trump_order(game: Game, state: State) -> TrumpOrder:
    """For this hand's trump or, in the first round of bidding, for the suit on offer."""
    if state.trump is None and state.phase == ORDER.name:
        return _order(game, state.options, game.turned_suit(state), is_made=False)
    return _order(game, state.options, state.trump, is_made=True)


def why_last_trick_won(game: Game, state: State) -> str:
    """Of this hand's latest trick or, before there is one, the last of the hand before."""
    if state.taken:
        return _why_won(game, state.taken[-1], state.trump)
    last = state.last_hand
    return _why_won(game, last.last_trick, last.trump) if last and last.last_trick else ""


@lru_cache(maxsize=1024)
def _order(game: Game, options: Options, trump: str | None, is_made: bool) -> TrumpOrder:
    pack, ranking = game.pack(options), game.ranking
    twins = [TWINS] if len(set(pack)) < len(pack) else []
    if trump is None:
        return TrumpOrder("Any trump suit, best first:", (), _in_any_suit(game, pack))
    if trump not in SUITS:
        ranks = ", ".join(map(_rank, ranking.sort_hand({card for card in pack if card[1] == SUITS[0]}, trump)))
        note = f"There are no bowers. Best first, each suit runs {ranks}."
        return TrumpOrder("No trump, and low wins." if trump == LOW else "No trump.", (), " ".join([note, *twins]))
    trumps = ranking.sort_hand(set(ranking.trumps_in(pack, trump)), trump)
    notes = []
    if jokers := [f"the {game.card_name(card)}" for card in trumps if card in JOKERS]:
        notes.append(f"T{listed(jokers)[1:]} {'is a trump' if len(jokers) == 1 else 'are trumps'} too.")
    if (left := left_bower(trump)) and left in trumps:
        notes.append(f"The jacks are the right and left bowers: the {card_name(left)} counts as {one_of(trump)}.")
    heading = "Trumps, best first" if is_made else f"If {SUIT_NAMES[trump]} are trump, best first"
    return TrumpOrder(heading, tuple((card[0], card[1]) for card in trumps), " ".join([*notes, *twins]))


def _in_any_suit(game: Game, pack: tuple[str, ...]) -> str:
    titled = game.ranking.top_trumps(SUITS[0])
    bowers = {"Right bower": "its jack", "Left bower": "the other jack of its color"}
    top = [bowers.get(title) or f"the {game.card_name(card)}" for card, title in titled.items() if card in pack]
    rest = game.ranking.sort_hand({card for card in pack if card[1] == SUITS[0] and card not in titled}, SUITS[0])
    return f"{', '.join(top)}, then {_rank(rest[0])} down to {_rank(rest[-1])}."


def _rank(card: str) -> str:
    return card_name(card).partition(" ")[0]


@lru_cache(maxsize=4096)  # asked again for each card of the next trick
def _why_won(game: Game, trick: Trick, trump: str | None) -> str:
    suit_of, cards = game.ranking.suit_of, [card for _, card in trick.plays]
    if len(cards) == 1:
        return "The deck ran out before it found a card to play."
    best = dict(trick.plays)[trick.winner]
    led, suit, name = suit_of(cards[0], trump), suit_of(best, trump), f"The {game.card_name(best)}"
    title = game.ranking.top_trumps(trump).get(best, "")
    if title.endswith("bower"):
        name += f", the {title.lower()},"
    is_only = sum(suit_of(card, trump) == suit for card in cards) == 1
    which = "only" if is_only else "lowest" if trump == LOW else "highest"
    if suit == trump:
        ruffed = f", and any trump beats {one_of(led)}" if led != trump else ""
        told = f"{name} was the {which} trump played{ruffed}."
    else:
        untrumped = "nobody played a trump" if trump and trump in SUITS else "no other suit could win"
        noun = SUIT_NAMES[led].removesuffix("s")
        told = f"{SUIT_NAMES[led].capitalize()} were led, and {untrumped}. {name} was the {which} {noun} played."
    return f"{told} {TWINS}" if cards.count(best) > 1 else told
