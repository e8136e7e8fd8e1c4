"""Reasons for a card played to a trick that someone else led."""

from bots.advice.kinds import Groups
from bots.advice.kinds.parting import PARTING
from bots.advice.turn import Turn
from engine.words import SUIT_NAMES

# With no choice


def last_card(turn: Turn) -> str | None:
    return "It is your last card." if len(turn.hand) == 1 else None


def must_follow(turn: Turn) -> str | None:
    if not turn.state.trick or turn.suit(turn.card) != turn.led:
        return None
    if turn.card[1] != turn.led:
        return f"{_led(turn).capitalize()} were led, and it counts as one, so you must follow with it."
    return f"You must follow suit, and have no other {turn.noun(turn.card)} to choose."


def must_trump(turn: Turn) -> str | None:
    is_bound = len(set(turn.hand)) > 1
    return f"You have no {_led(turn)}, so you must trump." if is_bound else None


def twins(turn: Turn) -> str:
    return "Your two cards are the same."


# A card that does not take the lead


def ducks_for_a_penalty(turn: Turn) -> str | None:
    is_choice = turn.wants_penalty and turn.winning_cards
    return "It stays under the trick, and a penalty needs you to lose." if is_choice else None


def partner_has_it(turn: Turn) -> str | None:
    is_won = turn.partner_is_winning and turn.is_safe(turn.winning[1])
    return "Your partner already has this trick." if is_won else None


def partner_is_winning(turn: Turn) -> str | None:
    return f"Your partner is winning with {_best(turn)}." if turn.partner_is_winning else None


def cannot_win(turn: Turn) -> str | None:
    if turn.winning_cards:
        return None
    if turn.winning[1] in turn.playable:
        return f"You can only tie {_best(turn)}, and the first one played wins."
    return f"You cannot beat {_best(turn)}."


def leaves_it_to_partner(turn: Turn) -> str | None:
    """Unless the partner is known to have nothing that could take it."""
    later = [seat for seat in turn.partners if seat in turn.yet_to_play]
    ways = {turn.suit(card) for card in turn.threats(turn.winning[1], later)}
    verb = "beat" if turn.led in ways else "trump"
    return f"Your partner plays after you, and may {verb} {_best(turn)}." if ways else None


def lets_it_go(turn: Turn) -> str:
    return f"You could beat {_best(turn)}, but this lets it go."


# A card that does


def cannot_stay_under(turn: Turn) -> str | None:
    if not turn.partner_is_winning or turn.winning_cards != turn.playable or turn.card != turn.playable[0]:
        return None
    return "You have to go over your partner, and this is the cheapest way."


def takes_partners_trick(turn: Turn) -> str | None:
    is_won = turn.partner_is_winning and turn.is_safe(turn.winning[1])
    return "Your partner already had this trick, so this only takes over the lead." if is_won else None


def covers_for_partner(turn: Turn) -> str | None:
    if not turn.partner_is_winning:
        return None
    outcome = "no opponent can beat this" if turn.is_safe(turn.card) else "this goes over it"
    return f"Your partner's {_best(turn).removeprefix('the ')} may not hold, and {outcome}."


def cheapest_sure_winner(turn: Turn) -> str | None:
    safe = [card for card in turn.winning_cards if turn.is_safe(card)]
    if safe[:1] != [turn.card]:
        return None
    if _ruffs(turn):
        which = "this is your cheapest trump that is" if len(safe) > 1 else "this trump is"
        return f"You have no {_led(turn)}, and {which} sure to win."
    if turn.yet_to_play:
        return f"It beats {_best(turn)}, and no opponent can top it."
    return f"You play last, and it is your {'cheapest' if len(safe) > 1 else 'only'} card that wins."


def wins_with_more_than_needed(turn: Turn) -> str | None:
    if not turn.is_safe(turn.card):
        return None
    cheapest = next(card for card in turn.winning_cards if turn.is_safe(card))
    return f"It is sure to win, though {turn.the(cheapest)} would do too."


def overtrumps(turn: Turn) -> str | None:
    if not _ruffs(turn) or not turn.is_trump(turn.winning[1]):
        return None
    return f"It overtrumps {_best(turn)}, though {turn.still_out(turn.above(turn.card))}."


def trumps_low(turn: Turn) -> str | None:
    if not _ruffs(turn) or turn.card != turn.winning_cards[0]:
        return None
    which = "cheapest" if turn.kept_trumps else "only"
    return f"You have no {_led(turn)}, and your {which} trump wins unless it is overtrumped."


def trumps_high(turn: Turn) -> str | None:
    if not _ruffs(turn):
        return None
    cheapest = turn.winning_cards[0]
    if turn.above(cheapest) == turn.above(turn.card):
        return f"You have no {_led(turn)}, and this trump is the equal of {turn.the(cheapest)}."
    return f"You have no {_led(turn)}, and this is harder to overtrump than {turn.the(cheapest)}."


def tops_the_suit(turn: Turn) -> str | None:
    if turn.above(turn.card):
        return None
    return f"Nobody else has a higher {turn.noun(turn.card)}, so only a trump can beat it."


def beats_it_so_far(turn: Turn) -> str:
    return f"It beats {_best(turn)}, though {turn.still_out(turn.above(turn.card))}."


# What a sure trick settles


def stops_the_loner(turn: Turn) -> str | None:
    return "That stops the loner's march." if _is_new_trick(turn) and turn.faces_lone_march else None


def decides_the_hand(turn: Turn) -> str | None:
    """Only where two sides share all the tricks, so that one's quota is the other's failure."""
    is_two_sided = set(turn.game.side(turn.options, turn.contract, turn.rivals[0])) == set(turn.seats) - set(turn.side)
    if not _is_new_trick(turn) or turn.tricks_needed != 1 or not is_two_sided or turn.state.needs:
        return None
    if turn.making:
        return "That is the last trick that you need."
    return "That sets the bid." if turn.state.bid else "That is the euchre."


def _is_new_trick(turn: Turn) -> bool:
    return turn.is_safe(turn.card) and not (turn.partner_is_winning and turn.is_safe(turn.winning[1]))


def _ruffs(turn: Turn) -> bool:
    return turn.suit(turn.card) != turn.led


def _led(turn: Turn) -> str:
    return SUIT_NAMES[turn.led]


def _best(turn: Turn) -> str:
    return turn.the(turn.winning[1])


FORCED: Groups = ((last_card, must_follow, must_trump, twins),)
LOSING: Groups = (
    (ducks_for_a_penalty, partner_has_it, partner_is_winning, cannot_win, leaves_it_to_partner, lets_it_go),
    PARTING,
)
WINNING: Groups = (
    (
        cannot_stay_under,
        takes_partners_trick,
        covers_for_partner,
        cheapest_sure_winner,
        wins_with_more_than_needed,
        overtrumps,
        trumps_low,
        trumps_high,
        tops_the_suit,
        beats_it_so_far,
    ),
    (stops_the_loner, decides_the_hand),
)
