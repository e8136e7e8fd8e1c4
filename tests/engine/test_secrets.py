"""Nothing in a view depends on a card that its reader cannot see."""

import random
import re
from itertools import islice

import msgspec
import pytest
from msgspec.structs import replace

from engine.actions import parse_action
from engine.errors import IllegalAction
from engine.play import decide
from engine.state import apply
from engine.visibility import seen_by, view_of
from tests.engine.positions import EVERY_GAME, after, dealing, dealt, random_games


def cards_in(value):
    return set(re.findall(r"\b(?:[2-9TJQKA][CDHS]|J[KM])\b", msgspec.json.encode(value).decode()))


def redealt(state, seat, rng):
    """The same public hand, with every card that the seat cannot see moved at random."""
    blind = state.phase == "name_blind"
    others = [each for each in range(len(state.hands)) if each != seat or (blind and each == state.dealer)]
    unseen = [*state.hidden, *(card for each in others for card in state.hands[each])]
    unseen += [card for each, card in state.discards if each != seat]
    moved = iter(rng.sample(unseen, len(unseen)))

    def other_card(actor, action):
        verb = action.split()[0]
        secret = seat != actor and (verb == "discard" or (verb == "give" and seat != state.maker))
        return f"{verb} {rng.choice(unseen)}" if secret else action

    return replace(
        state,
        hands=tuple(
            tuple(islice(moved, len(hand))) if each in others else hand for each, hand in enumerate(state.hands)
        ),
        hidden=tuple(islice(moved, len(state.hidden))),
        discards=tuple((each, card if each == seat else next(moved)) for each, card in state.discards),
        history=tuple((actor, other_card(actor, action)) for actor, action in state.history),
    )


@pytest.mark.parametrize("game", EVERY_GAME)
def test_redealing_the_cards_a_seat_cannot_see_leaves_its_view_identical(game):
    rng = random.Random(1)
    for _, _, state in random_games(game, 60 if game == "euchre" else 15):
        for seat in (None, *range(state.options.seats)):
            assert view_of(redealt(state, seat, rng), seat) == view_of(state, seat)


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_view_names_no_card_that_its_reader_may_not_know(game):
    for _, _, state in random_games(game, 30, hands=1):
        public = {state.upcard, state.called, *(card for _, card in state.shown)}
        public |= {action[-2:] for _, action in state.history if action.startswith("play")}
        for seat in (None, *range(state.options.seats)):
            view = view_of(state, seat)
            own = set() if seat is None else {*state.hands[seat], *(choice.card for choice in view.choices)}
            own |= {action[-2:] for actor, action in state.history if actor == seat}
            own |= {action[-2:] for _, action in state.history if action.startswith("give") and seat == state.maker}
            assert cards_in(view) <= public | own


@pytest.mark.parametrize("game", EVERY_GAME)
def test_events_name_no_card_that_their_reader_does_not_see_before_or_after(game):
    for before, events, state in random_games(game, 40 if game == "euchre" else 8, hands=2):
        for seat in (None, *range(state.options.seats)):
            views = [view_of(each, seat) for each in (before, state) if each.hands]
            assert cards_in(seen_by(events, seat)) <= cards_in(views)


def test_two_unseen_cards_changing_places_changes_nothing_for_a_player_or_a_watcher():
    mine = "JD TH AS 9C TC"
    one = after(dealt(cards=[mine, "KS", "QS", "AC"]), "trump H, discard AC, JD")
    other = after(dealt(cards=[mine, "AC", "QS", "KS"]), "trump H, discard KS, JD")
    assert view_of(one, 0) == view_of(other, 0)
    assert view_of(one, None) == view_of(other, None)


def test_only_the_dealer_sees_the_discard():
    state = after(dealt(cards=["", "", "", "AC"]), "trump H, discard AC")
    assert [view_of(state, seat).history[-1][1] for seat in (0, 1, 2, 3, None)] == [
        *("discard", "discard", "discard", "discard AC", "discard")
    ]


def test_a_watcher_has_no_hand_and_nothing_to_do():
    view = view_of(dealt(), None)
    assert (view.hand, view.legal, view.choices, view.prompt, view.refusals) == ((), (), (), "", {})


def test_refusing_a_card_does_not_say_where_it_is():
    for hands in (["JD TH AS 9C TC", "KS"], ["JD TH AS 9C TC"]):
        state = after(dealt(cards=hands, hidden="KS" * (len(hands) == 1)), "pass x4, trump C")
        with pytest.raises(IllegalAction, match=r"^The king of spades is not in your hand\.$"):
            decide(state, "play KS")


@pytest.mark.parametrize(
    ("text", "viewers"), [("play 9C", [0, 1, 2, 3, None]), ("discard 9C", [2]), ("give 9C", [0, 2])]
)
def test_an_action_says_who_may_see_its_card(text, viewers):
    action = parse_action(text)
    assert [seat for seat in (0, 1, 2, 3, None) if action.is_seen_by(seat, actor=2, maker=0)] == viewers


def test_steps_told_together_give_each_seat_only_its_own_secrets():
    state, events = dealing(cards=["9C TC 9D", "", "", "AC"], hidden="AS KS QS", farmers_hand=True)
    for action in ("swap 9C 9D TC", "trump H", "discard AC"):
        events += decide(apply(state, events), action)
    told = [cards_in(seen_by(events, seat)) - {"9H", "9C", "9D", "TC"} for seat in (0, 1, 3, None)]
    assert told == [{"AS", "KS", "QS"}, set(), {"AC"}, set()]


def test_the_secret_partner_is_named_only_once_the_called_card_is_played():
    for _, _, state in random_games("call-queen", 15):
        played_by = [seat for seat, action in state.history if action == f"play {state.called}"]
        view = view_of(state, None)
        assert [view.partner] == (played_by or [None])
        assert set(view.makers) == {state.maker, *played_by} - {None}


def test_every_seat_is_asked_about_a_farmers_hand_even_if_nobody_has_one():
    hands = ["9C TC JC QC KC", "9D TD JD QD KD", "9S TS JS QS KS", "AC AD AS AH KH"]
    state = after(dealt(cards=hands, farmers_hand=True), "keep x3")
    assert (state.turn, state.phase) == (3, "swap")


def test_a_view_carries_the_seq_that_it_was_asked_for():
    state = dealt()
    assert [view_of(state, 0, seq).seq for seq in (4, 5)] == [4, 5]
