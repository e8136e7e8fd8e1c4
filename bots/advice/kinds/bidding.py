"""Reasons for calling, passing and the other choices before play. One sentence is on the hand, and one on the table."""

from msgspec.structs import replace

from bots.advice.kinds import Groups
from bots.advice.kinds.holdings import Holding, strengths, top_cards, weaknesses
from bots.advice.turn import Turn, number
from engine.cards import SAME_COLOUR, SUITS, left_bower
from engine.phases.auction import standing_bid
from engine.words import SUIT_NAMES, listed

HOPELESS, STRONG = 1.7, 2.9  # a hand's worth, in tricks of five

# Taking it on


def climbs_by_failing(turn: Turn) -> str | None:
    if not turn.wants_penalty or turn.worth(turn.plan) > HOPELESS + 0.5:
        return None
    return f"At {turn.state.scores[turn.seat]}, falling short takes you toward {turn.options.target}."


def blocks_a_loner(turn: Turn) -> str | None:
    dealer = turn.state.dealer
    if not (turn.is_first_round and turn.game.bids_alone) or turn.action.alone or dealer in turn.team:
        return None
    euchre = turn.game.points(turn.options, turn.contract_by(turn.seat), turn.split(turn.seat, 0))[dealer]
    march = turn.game.points(turn.options, turn.contract_by(dealer, True), turn.split(dealer, turn.hand_size))[dealer]
    to_go = turn.options.target - turn.state.scores[dealer] if turn.options.hands is None else march + 1
    if turn.worth(turn.plan) > HOPELESS or to_go <= euchre:
        return None
    if to_go <= march:
        return f"It blocks a loner, which could win the game; a euchre costs only {euchre}."
    return f"It blocks a loner, worth {march}; a euchre costs only {euchre}."


def longest_suit(turn: Turn) -> str | None:
    if turn.declining or turn.plan not in SUITS or not turn.action.suit or not Holding(turn).is_short:
        return None
    is_longest = all(_length(turn, suit) <= _length(turn, turn.plan) for suit in turn.calls if suit in SUITS)
    return "You must call something, and no suit gives you more trumps." if is_longest else None


def stuck(turn: Turn) -> str | None:
    is_dealers_turn = turn.seat == turn.state.dealer and turn.state.phase in ("name", "bid")
    return "As dealer you are stuck, and may not pass." if is_dealers_turn and not turn.declining else None


def lone_march(turn: Turn) -> str | None:
    if not turn.action.alone or turn.action.verb == "defend":
        return None
    if _march_wins(turn):
        return "A march would win the game without going alone."
    points = turn.game.points(turn.options, turn.contract_by(turn.seat, True), turn.split(turn.seat, turn.hand_size))
    return f"A march alone scores {points[turn.seat]}."


def no_need_to_go_alone(turn: Turn) -> str | None:
    return "A march wins the game without going alone." if _might_go_alone(turn) and _march_wins(turn) else None


def has_losers(turn: Turn) -> str | None:
    if not _might_go_alone(turn) and not (turn.action.verb in ("call", "together") and turn.making):
        return None
    hand = Holding(turn)
    losers = [card for card in turn.holding if card not in (*hand.trumps, *hand.tops)]
    losers.sort(key=lambda card: turn.ranking.strength(card, turn.plan))
    losers = losers[len(turn.holding) - turn.hand_size :]  # a dealer will put one away
    return f"Alone, {turn.the(losers[0], turn.plan)} could cost the march." if losers else None


def partner_picks_up(turn: Turn) -> str | None:
    if not turn.is_first_round or turn.would_pick_up or turn.state.dealer not in turn.team:
        return None
    return f"Your partner picks up {_turned(turn)}."


def dealer_picks_up(turn: Turn) -> str | None:
    if not turn.is_first_round or turn.state.dealer in turn.team:
        return None
    if _is_big(turn):
        return f"It does hand the dealer {_turned(turn)}."
    below = [card for card in set(turn.pack) if card[1] == turn.plan and _rank(turn, card) < _rank(turn, turn.on_offer)]
    return f"The dealer picks up only {_turned(turn)}." if len(below) < 2 else None


def calls_next(turn: Turn) -> str | None:
    if turn.plan != _next_suit(turn) or turn.state.phase != "name" or turn.state.dealer in turn.team:
        return None
    return "It is next, the color in which the dealer looks weak."


def crosses_for_partner(turn: Turn) -> str | None:
    dealer, following = turn.state.dealer, _next_suit(turn)
    if not (following and turn.state.phase == "name") or dealer == turn.seat or dealer not in turn.team:
        return None
    crosses = turn.plan in SUITS and turn.plan not in (following, SAME_COLOUR[following])
    return "Your partner turned down the other color, so may like this one." if crosses else None


def outbids_partner(turn: Turn) -> str | None:
    return "It takes the bid from your partner." if turn.action.bid and _partner_has_bid(turn) else None


def bids_the_least(turn: Turn) -> str | None:
    is_least = turn.bids[:1] == [turn.action] and turn.action.bid in range(turn.hand_size)
    return "No lower bid is open, and extra tricks still score." if is_least else None


def one_trick_will_do(turn: Turn) -> str | None:
    return "One trick is all that you need." if turn.action.verb == "stay" else None


# Declining


def leaves_partners_bid(turn: Turn) -> str | None:
    return "Your partner has the bid already." if turn.bids and _partner_has_bid(turn) else None


def fears_a_set(turn: Turn) -> str | None:
    least = turn.bids[0].bid if turn.bids else None
    if not isinstance(least, int) or not standing_bid(turn.state):
        return None
    contract = replace(turn.contract_by(turn.seat), bid=least)
    lost = -turn.game.points(turn.options, contract, turn.split(turn.seat, 0))[turn.seat]
    return f"You would have to bid {least}, and being set costs {lost}."


def keeps_it_from_the_dealer(turn: Turn) -> str | None:
    if not turn.is_first_round or turn.state.dealer in turn.team or not _is_big(turn):
        return None
    return f"Ordering it up would hand the dealer {_turned(turn)}."


def waits_for_a_better_suit(turn: Turn) -> str | None:
    if not turn.is_first_round or turn.wants_penalty:
        return None
    lengths = {suit: _length(turn, suit) for suit in SUITS}
    best = max(SUITS.replace(turn.plan, ""), key=lambda suit: (lengths[suit], turn.strength(suit).count(turn.hand)))
    if lengths[best] < max(turn.majority, len(Holding(turn).trumps) + 1):
        return None
    aside = ", which is next" if best == _next_suit(turn) else ""
    return f"You would have {number(lengths[best])} trumps in {SUIT_NAMES[best]}{aside}."


def partner_may_pick_up(turn: Turn) -> str | None:
    return f"Your partner can still pick up {_turned(turn)}." if partner_picks_up(turn) else None


def bower_in_every_suit(turn: Turn) -> str | None:
    guarded = all(f"J{suit}" in turn.hand or left_bower(suit) in turn.hand for suit in SUITS)
    return "Whatever suit is called, you hold a bower." if turn.state.phase == "name" and guarded else None


def sticks_the_dealer(turn: Turn) -> str | None:
    state = turn.state
    if state.phase != "name" or state.left_of(turn.seat) != state.dealer or not turn.options.stick_the_dealer:
        return None
    return None if turn.game.redeals_left(state, state.dealer) else "That sticks the dealer, who must call."


# Before the bidding


def swaps_low_cards(turn: Turn) -> str:
    offered = turn.game.turned_suit(turn.state)
    if trumps := [turn.the(card) for card in turn.action.cards if card[1] == offered]:
        return f"Nines and tens seldom win, though {listed(trumps)} could be trump."
    return "Nines and tens seldom win, and none of these is in the turned suit."


def ace_no_face(turn: Turn) -> str:
    return "You have one ace and no face card, so no bower in any suit."


def _turned(turn: Turn) -> str:
    return turn.the(turn.state.turned_card, turn.plan)


def _length(turn: Turn, trump: str) -> int:
    return sum(turn.ranking.suit_of(card, trump) == trump for card in turn.hand)


def _rank(turn: Turn, card: str | None) -> int:
    return turn.ranking.strength(card, turn.plan) if card else 0


def _is_big(turn: Turn) -> bool:
    """Whether the turned card is an ace or better."""
    card = turn.state.turned_card
    return card in turn.ranking.top_trumps(turn.plan) or card[0] == "A"


def _next_suit(turn: Turn) -> str | None:
    """The other suit of the turned card's color, in a game where the two share their bowers."""
    turned = turn.state.upcard
    has_bowers = "JH" in turn.ranking.top_trumps("H")
    return SAME_COLOUR.get(turned[1]) if turned and has_bowers and turn.game.has_bots else None


def _partner_has_bid(turn: Turn) -> bool:
    standing = standing_bid(turn.state)
    return standing is not None and standing[0] in turn.team


def _might_go_alone(turn: Turn) -> bool:
    offered = any(action.alone and action.verb != "defend" for action in turn.legal)
    return offered and turn.worth(turn.plan) >= STRONG


def _march_wins(turn: Turn) -> bool:
    return turn.game.bids_alone and turn.wins_the_game(turn.contract_by(turn.seat), turn.hand_size)


TAKING_ON: Groups = (
    (strengths, top_cards),
    (
        climbs_by_failing,
        blocks_a_loner,
        lone_march,
        no_need_to_go_alone,
        longest_suit,
        stuck,
        partner_picks_up,
        calls_next,
        crosses_for_partner,
        has_losers,
        dealer_picks_up,
        outbids_partner,
        bids_the_least,
        one_trick_will_do,
    ),
)
DECLINING: Groups = (
    (weaknesses, top_cards),
    (
        leaves_partners_bid,
        fears_a_set,
        keeps_it_from_the_dealer,
        waits_for_a_better_suit,
        partner_may_pick_up,
        bower_in_every_suit,
        sticks_the_dealer,
    ),
)
KEEPING: Groups = ((strengths,),)
SWAPPING: Groups = ((swaps_low_cards,),)
THROWING_IN: Groups = ((ace_no_face,),)
