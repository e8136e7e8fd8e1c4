"""Normal's choice of card."""

from bots.position import Position


def choose(position: Position) -> str:
    if position.climbs(position.seat) and position.tricks_needed > 0:
        return _duck(position)
    card = _follow(position) if position.state.trick else _lead(position)
    return cheapest_equal(position, card)


def cheapest_equal(position: Position, card: str) -> str:
    """The lowest card in hand that no live card separates from this one."""
    suit, rank = position.suit(card), position.rank
    live = position.in_suit(suit, [*position.unseen, *(played for _, played in position.state.trick)])
    if not position.state.trick:
        return card  # a lead from the top shows partner that the trick is safe
    return next(
        equal
        for equal in position.in_suit(suit, position.playable)
        if equal == card or not any(rank(equal) <= rank(other) <= rank(card) for other in live)
    )


def _lead(position: Position) -> str:
    cards = position.playable
    trumps = position.in_suit(position.trump, cards)
    plain = [card for card in cards if card not in trumps]
    if trumps and (not plain or _should_lead_trump(position, trumps, plain)):
        return _trump_to_lead(position, trumps)
    safe = [card for card in plain if not _would_be_ruffed(position, position.suit(card), position.rivals)]
    if winners := [card for card in safe if not position.higher(card)]:
        # The more of its suit that is out, the likelier an ace is to get round.
        return max(winners, key=lambda card: (_unseen_like(position, card), position.rank(card)))
    if position.making and (len(position.side) == 1 or position.state.alone or len(cards) <= 2):
        return max(plain, key=lambda card: (-position.higher(card), position.rank(card)))
    return _least_useful(position, safe or plain)


def _should_lead_trump(position: Position, trumps: list[str], plain: list[str]) -> bool:
    state = position.state
    has_top = not position.higher(trumps[-1])
    losers = sum(bool(position.higher(card)) for card in plain)
    if not position.may_hold(position.rivals, position.trump):
        # Nothing is left to draw, but running trumps may make a rival throw the wrong card.
        partner_has_trumps = position.may_hold(position.partners, position.trump)
        return len(plain) == 1 and not partner_has_trumps and (position.making or not losers)
    if not position.making:
        if has_top and position.tricks_needed == 1 and len(position.side) > 1:
            return True
        strips_partner = position.may_hold(position.partners, position.trump)
        return has_top and (len(trumps) >= 3 or not (losers or strips_partner))
    rounds_drawn = sum(position.suit(plays[0][1]) == position.trump for plays in position.tricks_so_far)
    if state.maker != position.seat:
        return not rounds_drawn or (has_top and not losers)
    if has_top:
        return len(trumps) >= 2 or losers < len(plain) or position.tricks_needed <= 0
    if state.alone and len(trumps) >= 2 and (position.tricks_taken == len(state.taken) or not losers):
        return True  # or a winner will be ruffed
    if position.tricks_needed == 1:
        return False  # let them come to our trumps
    return len(trumps) >= 3 or (len(trumps) == 2 and not rounds_drawn and losers < len(plain))


def _trump_to_lead(position: Position, trumps: list[str]) -> str:
    top = trumps[-1]
    if not position.higher(top) or position.state.maker != position.seat:
        return top
    # Keep the best trump back, to be master once the one above it has been forced out.
    return trumps[0] if position.partners or len(trumps) < 3 else trumps[-2]


def _follow(position: Position) -> str:
    cards = position.playable
    winners = [card for card in cards if position.takes_lead(card)]
    losers = [card for card in cards if card not in winners]
    behind = [seat for seat in position.yet_to_play if seat in position.rivals]
    leader, best = position.winning
    if not winners or (leader in position.side and not _needs_help(position, best, winners, behind)):
        return _least_useful(position, losers or cards)
    if not behind:
        return winners[0]
    if position.suit(winners[0]) != position.led:
        return _ruff(position, winners, behind)
    if masters := [card for card in winners if not position.higher(card)]:
        return masters[0]
    partner_behind = len(behind) < len(position.yet_to_play)
    if position.led == position.trump and (partner_behind or position.higher(winners[-1]) == 1):
        # Second hand plays low, and a second-best trump keeps its guard.
        return cards[0] if partner_behind else winners[0]
    return winners[-1]


def _needs_help(position: Position, partners_card: str, winners: list[str], behind: list[int]) -> bool:
    """Whether a partner who is winning so far is likely to be beaten, and we can do better."""
    suit = position.suit(partners_card)
    if not behind or not position.higher(partners_card) or not position.may_hold(behind, suit):
        return False
    if position.suit(winners[-1]) != suit:
        return True
    gain = position.higher(partners_card) - position.higher(winners[-1])
    return gain > 0 and (suit != position.trump or (not position.higher(winners[-1]) and gain > 1))


def _ruff(position: Position, winners: list[str], behind: list[int]) -> str:
    masters = [card for card in winners if not position.higher(card)]
    if masters and len(winners) > 1 and position.may_hold(behind, position.trump):
        # A top trump is spare if the others can still draw those above the low one, and a guard too.
        if len(masters) > min(position.higher(winners[0]) + 1, _unseen_like(position, winners[0])):
            return masters[0]
        if _would_be_ruffed(position, position.led, behind):
            return masters[0] if position.tricks_needed == 1 else winners[0]
    plain = [card for card in position.playable if position.suit(card) != position.trump]
    partner_is_last = position.yet_to_play[-1] in position.side
    if winners == masters and plain and partner_is_last and position.higher(position.winning[1]):
        return _least_useful(position, plain)  # a top trump will win later anyway, and partner may take this one
    return winners[0]


def _least_useful(position: Position, cards: list[str]) -> str:
    has_trumps = bool(position.in_suit(position.trump, position.hand))

    def use(card: str) -> float:
        suit = position.suit(card)
        if suit == position.trump:
            return 100 + position.rank(card)
        held = position.in_suit(suit, position.hand)
        worth = (10, 3, 1.5, 1)[min(position.higher(card), 3)] + position.rank(card) / 100
        if len(held) == 1 and has_trumps:
            return worth - 1.2  # a void is a chance to ruff
        if card != held[0] and len(held) == 2 and position.higher(held[0]) == 1:
            return worth + 0.7  # it guards a king
        return worth - 0.3 * (card != held[0])

    return min(cards, key=use)


def _duck(position: Position) -> str:
    """Sheds the highest card that will lose."""
    cards = position.playable
    if not position.state.trick:
        return max(cards, key=lambda card: (position.higher(card), -position.rank(card)))
    losers = [card for card in cards if not position.takes_lead(card)]
    return losers[-1] if losers else cards[0] if position.yet_to_play else cards[-1]


def _unseen_like(position: Position, card: str) -> int:
    return len(position.in_suit(position.suit(card), position.unseen))


def _would_be_ruffed(position: Position, suit: str, seats: list[int]) -> bool:
    return any(not position.may_hold([seat], suit) and position.may_hold([seat], position.trump) for seat in seats)
