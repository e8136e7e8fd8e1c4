"""Reasons for a lead."""

from bots.advice.kinds import Groups
from bots.advice.turn import Turn
from engine.cards import SUITS
from engine.words import SUIT_NAMES


def leads_to_lose(turn: Turn) -> str | None:
    above = turn.above(turn.card)
    if not turn.wants_penalty or not above:
        return None
    return f"You are climbing toward {turn.options.target} and want to lose it: {turn.still_out(above)}."


# A trump


def last_trumps(turn: Turn) -> str | None:
    return None if _trumps_are_out(turn) else "No opponent has a trump left, so it is a sure trick."


def draws_with_the_best(turn: Turn) -> str | None:
    if turn.above(turn.card):
        return None
    if turn.kept_winners and not turn.wants_penalty:
        return f"Nothing can beat it, and drawing trump makes {turn.the(turn.kept_winners[0])} safer."
    return "Nothing can beat it, and it draws trump."


def trump_for_partner(turn: Turn) -> str | None:
    maker = turn.state.maker
    if maker not in turn.partners or turn.is_out_of(maker, turn.trump):
        return None
    return "Your partner called it, so a trump lead helps to draw the other side's."


def only_trumps(turn: Turn) -> str | None:
    if len(turn.kept_trumps) < len(turn.kept) or turn.rank(turn.kept[0]) <= turn.rank(turn.card):
        return None
    return f"You have only trumps, and this saves {turn.the(turn.kept[0])}."


def forces_out_a_trump(turn: Turn) -> str | None:
    above = turn.above(turn.card)
    theirs = turn.threats(turn.card, turn.rivals)
    if len(above) > 2 or not theirs or not turn.kept_trumps:
        return None
    return f"It draws trump, and may force out {turn.the(min(theirs, key=turn.rank))}."


def draws_with_a_low_one(turn: Turn) -> str | None:
    if not turn.kept_trumps or turn.above(turn.kept_trumps[0]) == turn.above(turn.card):
        return None
    is_low = turn.rank(turn.card) < turn.rank(turn.kept_trumps[0])
    return f"It draws trump cheaply, and keeps {turn.the(turn.kept_trumps[0])} for later." if is_low else None


def draws_trump(turn: Turn) -> str:
    if turn.kept_winners:
        return f"It may lose, but drawing trump makes {turn.the(turn.kept_winners[0])} safer."
    return f"It draws trump, though {turn.still_out(turn.above(turn.card))}."


# Another suit


def sure_winner(turn: Turn) -> str | None:
    if turn.above(turn.card) or _trumps_are_out(turn):
        return None
    safe = "no opponent has a trump" if turn.trump in SUITS else "there is no trump"
    return f"{_nobody_higher(turn)}, and {safe}."


def through_a_void(turn: Turn) -> str | None:
    suit = turn.suit(turn.card)
    out = [seat for seat in turn.rivals if turn.is_out_of(seat, suit) and turn.may_have([seat], turn.trump)]
    if not out:
        return None
    who = "The maker" if turn.state.maker in out else "Another player" if turn.has_secret_partner else "An opponent"
    return f"{who} is out of {SUIT_NAMES[suit]}, and would have to spend a trump to take it."


def off_ace(turn: Turn) -> str | None:
    suit = turn.suit(turn.card)
    was_led = any(turn.suit(plays[0][1]) == suit for plays in turn.tricks_so_far)
    if turn.card[0] != "A" or turn.trump not in SUITS or was_led:
        return None
    return f"An off ace has its best chance the first time that {SUIT_NAMES[suit]} are led."


def best_of_its_suit(turn: Turn) -> str | None:
    return None if turn.above(turn.card) else f"{_nobody_higher(turn)}, so only a trump can beat it."


def partner_may_trump(turn: Turn) -> str | None:
    suit = turn.suit(turn.card)
    able = any(turn.is_out_of(seat, suit) and turn.may_have([seat], turn.trump) for seat in turn.partners)
    return f"Your partner is out of {SUIT_NAMES[suit]}, and may be able to trump it." if able else None


def saves_a_stopper(turn: Turn) -> str | None:
    return f"It keeps {turn.the(turn.stoppers[0])} back, to stop the loner later." if turn.stoppers else None


def singleton(turn: Turn) -> str | None:
    if not turn.may_trump_the_suit:
        return None
    return f"It is your only {turn.noun(turn.card)}, so you can trump that suit from now on."


def saves_trumps(turn: Turn) -> str | None:
    trumps = turn.kept_trumps
    if not trumps:
        return None
    if len(trumps) == 2 and len(turn.above(trumps[0])) == 1:
        return f"Staying off trump keeps {turn.the(trumps[0])} guarded."
    return f"Staying off trump saves {turn.the(trumps[0]) if len(trumps) == 1 else 'your trumps'} for a later trick."


def sets_up_a_suit(turn: Turn) -> str | None:
    above, behind = turn.above(turn.card), turn.in_suit(turn.suit(turn.card), turn.kept)
    if len(above) != 1 or not behind or turn.above(behind[0]) != above:
        return None
    return f"It may drive out {turn.the(above[0])}, and set up {turn.the(behind[0])}."


def saves_a_winner(turn: Turn) -> str | None:
    return f"It saves {turn.the(turn.kept_winners[0])} for a later trick." if turn.kept_winners else None


def nothing_sure(turn: Turn) -> str:
    lacks = "no trump and no sure winner" if turn.trump in SUITS else "no sure winner"
    if len(above := turn.above(turn.card)) == 1:
        return f"You have {lacks}, but only {turn.the(above[0])} tops this in its suit."
    hope = "your partner may take this one" if turn.threats(turn.card, turn.partners) else "this lead gives little away"
    return f"You have {lacks}, and {hope}."


def _trumps_are_out(turn: Turn) -> bool:
    return turn.may_have(turn.rivals, turn.trump)


def _nobody_higher(turn: Turn) -> str:
    return f"Nobody else has a {turn.higher_word} {turn.noun(turn.card)}"


A_TRUMP: Groups = (
    (
        leads_to_lose,
        last_trumps,
        draws_with_the_best,
        only_trumps,
        trump_for_partner,
        forces_out_a_trump,
        draws_with_a_low_one,
        draws_trump,
    ),
)
ANOTHER_SUIT: Groups = (
    (
        leads_to_lose,
        sure_winner,
        through_a_void,
        off_ace,
        best_of_its_suit,
        partner_may_trump,
        saves_a_stopper,
        singleton,
        sets_up_a_suit,
        saves_trumps,
        saves_a_winner,
        nothing_sure,
    ),
)
