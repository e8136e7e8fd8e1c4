"""Reasons for parting with a card that takes no trick: a discard, a gift to a loner, or a card thrown on a trick."""

from bots.advice.kinds import Groups, Kind
from bots.advice.turn import Turn, capital
from engine.words import SUIT_NAMES


def sheds_for_a_penalty(turn: Turn) -> str | None:
    """A climber gets rid of whatever might take a trick later."""
    if not turn.wants_penalty or turn.card == turn.playable[0]:
        return None
    return f"You are climbing toward {turn.options.target}, and this sheds a card that might win later."


def gives_up_a_trump(turn: Turn) -> str | None:
    had_a_choice = not all(map(turn.is_trump, turn.playable))
    return "This gives up a trump." if turn.is_trump(turn.card) and had_a_choice else None


def keeps_the_trumps(turn: Turn) -> str | None:
    others = [card for card in turn.playable if card != turn.card]
    if turn.is_trump(turn.card) or not all(map(turn.is_trump, others)):
        return None
    return f"This saves {turn.the(others[0]) if len(turn.kept_trumps) == 1 else 'your trumps'}."


def gives_up_a_winner(turn: Turn) -> str | None:
    card = turn.card
    if turn.above(card) or turn.is_trump(card) or card != turn.in_suit(turn.suit(card), turn.playable)[-1]:
        return None
    had_a_loser = any(turn.above(each) and not turn.is_trump(each) for each in turn.playable)
    return f"This gives up a {turn.noun(card)} that no other hand can top." if had_a_loser else None


def shorts_a_suit(turn: Turn) -> str | None:
    """Of no use with one trick to go, or where a card is about to be given in its place."""
    if turn.is_trump(turn.card) or not turn.may_trump_the_suit:
        return None
    if turn.state.phase == "make_room" or turn.wants_penalty:
        return None
    return f"This leaves you no {SUIT_NAMES[turn.suit(turn.card)]}, so you can trump them."


def keeps_a_stopper(turn: Turn) -> str | None:
    stoppers = [card for card in turn.stoppers if card in turn.playable]
    if not (stoppers and turn.state.trick) or turn.partner_is_winning:
        return None
    return f"Keeping {turn.the(stoppers[0])} may stop the loner."


def keeps_a_guard(turn: Turn) -> str | None:
    """A card with one above it lives through a round of its suit only if another can be played in its place."""
    if turn.making or turn.wants_penalty or not turn.state.trick or len(turn.kept) < 3:
        return None
    for card in turn.kept:
        suit = turn.in_suit(turn.suit(card), turn.kept)
        is_guarded = len(turn.above(card)) == 1 and len(suit) == 2 and suit[0] == card != suit[1]
        if is_guarded and suit[1] in turn.playable and turn.suit(card) != turn.suit(turn.card):
            return f"This keeps {turn.the(card)} guarded."
    return None


def cheapest_of_the_suit(turn: Turn) -> str | None:
    """Where only one suit may be played."""
    if len({turn.suit(card) for card in turn.playable}) > 1 or turn.card != turn.playable[0]:
        return None
    return f"This is your cheapest {turn.noun(turn.card)}, and saves {turn.the(turn.playable[-1])}."


def keeps_a_cheaper_one(turn: Turn) -> str | None:
    cheapest = turn.in_suit(turn.suit(turn.card), turn.playable)[0]
    if cheapest == turn.card:
        return None
    if turn.above(cheapest) == turn.above(turn.card):
        return f"This and {turn.the(cheapest)} are equals now."
    if turn.above(turn.card):
        return f"This and {turn.the(cheapest)} are both likely losers."
    return f"This keeps {turn.the(cheapest)}, a card to give up the lead with."


def keeps_the_winners(turn: Turn) -> str | None:
    if not turn.above(turn.card) or not turn.kept_winners or turn.wants_penalty:
        return None
    return f"This is a likely loser, and you keep {turn.the(turn.kept_winners[0])}."


def little_loss(turn: Turn) -> str | None:
    above = turn.above(turn.card)
    return capital(f"{turn.still_out(above)}, so this one may never win.") if above else None


def all_are_winners(turn: Turn) -> str:
    if turn.is_last_of_suit:
        return f"No other hand can top this {turn.noun(turn.card)}, but something has to go."
    return f"You can spare this, since {turn.the(turn.in_suit(turn.suit(turn.card), turn.kept)[0])} is as good."


# A gift


def gives_the_best_trump(turn: Turn) -> str | None:
    is_best = turn.is_trump(turn.card) and turn.card == turn.playable[-1]
    return "It is your best trump, and your partner needs every trick for the march." if is_best else None


def gives_a_winner(turn: Turn) -> str | None:
    if turn.is_trump(turn.card) or turn.card != max(turn.in_suit(turn.suit(turn.card), turn.pack), key=turn.rank):
        return None
    return f"No {turn.noun(turn.card)} is {turn.higher_word}, so it may be a trick for your partner."


def holds_back_a_trump(turn: Turn) -> str | None:
    return f"It keeps back {turn.the(turn.kept_trumps[0])}, and you are sitting out." if turn.kept_trumps else None


def has_no_trump_to_give(turn: Turn) -> str:
    return "You have no trump to give, and this is not the best card of its suit."


PARTING: tuple[Kind, ...] = (
    sheds_for_a_penalty,
    gives_up_a_trump,
    gives_up_a_winner,
    keeps_a_stopper,
    shorts_a_suit,
    keeps_the_trumps,
    cheapest_of_the_suit,
    keeps_a_cheaper_one,
    keeps_a_guard,
    keeps_the_winners,
    little_loss,
    all_are_winners,
)
DISCARDING: Groups = (PARTING,)
GIVING: Groups = ((gives_the_best_trump, gives_a_winner, holds_back_a_trump, has_no_trump_to_give),)
