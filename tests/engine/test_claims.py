"""A claim is offered exactly when it cannot fail. The check here deals the unseen cards out, and tries every play."""

from collections import Counter
from functools import cache
from itertools import combinations, islice, permutations

import pytest
from msgspec.structs import replace

from engine.errors import IllegalAction
from engine.events import Claimed
from engine.games import GAMES
from engine.games.call_queen import CALLING_ORDER
from engine.play import decide
from engine.state import apply
from engine.visibility import seen_by, view_of
from tests.engine.positions import EVERY_GAME, after, dealt, random_games

WITH_CLAIMS = [game for game in EVERY_GAME if game != "solitaire"]


@cache
def leads(game):
    states = [state for _, _, state in random_games(game, 40 if game == "eights" else 70)]
    return [state for state in states if state.phase == "play" and not state.trick]


def fits(state, seat, hand):
    """Whether everything that was seen could have happened with this seat holding these cards now."""
    game, held = GAMES[state.game], list(hand)
    for trick in reversed(state.taken):
        card = dict(trick.plays)[seat]
        held.append(card)
        if trick.plays[0][0] != seat and card not in game.playable(held, trick.plays[0][1], state.trump):
            return False
    if state.called:
        kept = {rank + state.trump for rank in CALLING_ORDER.partition(state.called[0])[0]}
        if not (kept <= set(held) and state.called not in held if seat == state.maker else kept.isdisjoint(held)):
            return False
    return seat == state.dealer or state.upcard not in hand


def possible_hands(state):
    """Each hand that another player could hold, with the ways to deal the rest, for all that the leader has seen."""
    me = state.turn
    unseen = Counter([*state.hidden, *(card for seat, hand in enumerate(state.hands) if seat != me for card in hand)])
    unseen += Counter(card for seat, card in state.discards if seat != me)
    unseen -= Counter(card for _, card in state.shown)

    def share(seats, cards):
        if not seats:
            yield []
            return
        for hand in combinations(cards.elements(), len(state.hands[me])):
            if fits(state, seats[0], hand):
                for rest in share(seats[1:], cards - Counter(hand)):
                    yield [hand, *rest]

    rivals = [seat for seat in range(len(state.hands)) if seat not in (me, *state.out)]
    for first, seat in enumerate(rivals):
        for hand in sorted(set(combinations(sorted(unseen.elements()), len(state.hands[me])))):
            others = rivals[:first] + rivals[first + 1 :]
            if fits(state, seat, hand):
                yield hand, share(others, unseen - Counter(hand))


def can_win_a_trick(state, hand, order):
    if not order:
        return False
    game = GAMES[state.game]
    for card in set(game.playable(hand, order[0], state.trump)):
        rest = list(hand)
        rest.remove(card)
        if game.ranking.trick_winner([(0, order[0]), (1, card)], state.trump) or can_win_a_trick(
            state, rest, order[1:]
        ):
            return True
    return False


def can_fail(state, order):
    """Whether some player could hold a hand that takes a trick, while the rest hold hands that fit too."""
    return any(
        can_win_a_trick(state, hand, order) and next(rest, None) is not None for hand, rest in possible_hands(state)
    )


def offered(state):
    return view_of(state, state.turn).can_claim


@pytest.mark.parametrize("game", WITH_CLAIMS)
def test_a_claim_that_is_offered_cannot_fail_in_any_layout_that_fits(game):
    claims = [state for state in leads(game) if offered(state) and len(state.hands[state.turn]) <= 3]
    assert claims
    for state in claims:
        assert not can_fail(state, decide(state, "claim")[0].cards)


@pytest.mark.parametrize("game", WITH_CLAIMS)
def test_a_claim_is_withheld_only_if_every_order_can_fail(game):
    withheld = (state for state in leads(game) if len(state.hands[state.turn]) in (2, 3) and not offered(state))
    for state in islice(withheld, 200):
        assert all(can_fail(state, order) for order in permutations(state.hands[state.turn]))


@pytest.mark.parametrize("game", WITH_CLAIMS)
def test_a_claim_is_the_same_as_playing_the_cards_out(game):
    for state in filter(offered, leads(game)):
        events, claimer = decide(state, "claim"), state.turn
        end, played = apply(state, events), state
        for _, action in end.history[len(state.history) :]:
            played = after(played, action)
        assert replace(played, claimer=claimer) == end
        assert end.tricks[claimer] == state.tricks[claimer] + len(state.hands[claimer])
        assert "claim" not in view_of(state, claimer).legal


def test_the_cards_go_trumps_first_and_the_others_give_their_lowest():
    state = after(dealt(cards=["AS JH KH JD AH", "QH TH KS 9S 9C"], up="9D"), "pass x4, trump H")
    events = decide(state, " Claim")
    assert events[0] == Claimed(0, ("JH", "JD", "AH", "KH", "AS"))
    assert seen_by(events, None)[0].cards == events[0].cards
    assert [text[-2:] for seat, text in apply(state, events).history[5:] if seat == 1] == ["TH", "QH", "9S", "9C", "KS"]


def test_a_suit_that_nobody_followed_counts_but_a_lucky_layout_does_not():
    hands = ["JH JD AS AC AD", "9S TS JS QS KS", "9C TC JC QC KC", "9D TD QD KD 9H"]
    state = after(dealt(cards=hands, up="TH", hidden="AH KH QH"), "trump H, discard 9D")
    assert not offered(state)
    state = after(state, "JH 9S 9C 9H, JD TS TC TH")
    assert not offered(state), "the dealer has no more trumps, but has not shown it"
    hands[3] = "9D TD QD KD TH"
    state = after(dealt(cards=hands, up="9H", hidden="AH KH QH"), "trump H, discard 9H, JH 9S 9C TH, JD TS TC 9D")
    assert offered(state)


@pytest.mark.parametrize(
    "state",
    [
        dealt(cards=["JH JD AH KH QH"]),
        after(dealt(cards=["9C", "JH JD AH KH QH"]), "trump H, discard 9H, 9C"),
        after(dealt(cards=["9C"]), "trump H, discard 9H"),
        after(dealt("solitaire", cards=["JH JD AH KH QH"]), "trump H"),
    ],
    ids=["bidding", "following", "unsure", "solitaire"],
)
def test_a_claim_that_was_not_offered_is_refused(state):
    assert not offered(state)
    with pytest.raises(IllegalAction, match="claim"):
        decide(state, "claim")


def test_only_the_seat_on_lead_learns_of_the_offer_and_one_card_is_just_played():
    state = after(dealt(cards=["JH JD AH KH QH"]), "trump H, discard 9H")
    assert [view_of(state, seat).can_claim for seat in (0, 1, 2, 3, None)] == [True, False, False, False, False]
    while len(state.taken) < 4:
        state = after(state, view_of(state, state.turn).legal[0])
    assert not offered(state)


def test_cards_shown_in_a_farmers_swap_are_known_to_be_out_of_play():
    # With the nine and ten of hearts gone, nobody can have more than two trumps.
    state = dealt(cards=["JH JD AH AS AC", "9H TH 9C"], up="9D", farmers_hand=True)
    state = after(state, "keep, swap 9C 9H TH, pass x4, trump H")
    assert offered(state)
    assert not offered(replace(state, shown=()))


def test_the_turned_card_is_out_of_play_once_the_dealer_who_took_it_has_no_trump():
    hands = ["JH JD KH AS AC", "9H TH 9S TS JS", "QH 9C TC JC QC", "9D TD QD KD AD"]
    assert offered(after(dealt(cards=hands, up="AH"), "trump H, discard AH, JH 9H QH 9D, JD TH 9C TD"))


def test_a_called_card_shows_that_the_maker_has_those_before_it_and_lacks_that_one():
    state = after(dealt("call-queen", ["QH TH AS KS QS"], up="AH"), "trump H, discard AH, call 9H")
    assert [list(GAMES["call-queen"].ruled_out(state, seat)) for seat in (0, 1)] == [["9H"], ["QH", "TH"]]
