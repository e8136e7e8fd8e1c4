"""The general evaluator's parts, checked against the engine and against Normal."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from bots import normal
from bots.position import Position
from bots.sharp.general import bidders, sampling, solitaire
from bots.sharp.general.playouts import Playouts
from bots.sharp.general.stakes import Stakes
from bots.sharp.kernels.rules_of_thumb import NONE
from engine.actions import parse_action
from engine.contract import contract_of
from engine.games import GAMES
from engine.known_state import known_state
from engine.play import decide, legal
from engine.state import apply
from engine.visibility import view_of
from tests.bots.positions import EIGHTS, GAMES_WITH_BOTS, dealt, fewer, random_turns, staged


def seen(state):
    return Position(known_state(view_of(state, state.turn)))


def sample(view, count=600):
    """Cards as [layout, seat, place], with "" for an empty place."""
    position = Position(known_state(view))
    layouts, draws = sampling.sample(view, position, count, np.random.default_rng(0))
    return np.array([*position.pack, *[""] * NONE])[layouts[:, :-1].repeat(draws, axis=0)]


def holders(sampled, card):
    """How often each seat holds the card."""
    return (sampled == card).any(2).mean(0)


@pytest.mark.parametrize("game", [*GAMES_WITH_BOTS, EIGHTS])
def test_sampled_hands_fit_all_that_the_seat_has_seen(game):
    for state in random_turns(game, fewer(game, 6), seed=5):
        position = seen(state)
        if not position.hand:
            continue
        for layout in sample(view_of(state, state.turn), count=4):
            hands = [[card for card in hand if card] for hand in layout]
            assert [len(hand) for hand in hands] == [len(hand) for hand in state.hands]
            assert sorted(hands.pop(state.turn)) == sorted(state.hands[state.turn])
            assert not Counter(card for hand in hands for card in hand) - Counter(position.unseen)
            for seat, hand in zip((seat for seat in position.seats if seat != state.turn), hands, strict=True):
                assert not {position.suit(card) for card in hand} & position.voids[seat]


@pytest.mark.parametrize("game", [*GAMES, EIGHTS])
def test_every_card_that_another_seat_holds_counts_as_unseen(game):
    for state in random_turns(game, fewer(game, 10), seed=6):
        position = seen(state)
        for seat in set(position.seats) - {state.turn}:
            assert Counter(state.hands[seat]) <= Counter(position.unseen)


def test_a_maker_is_thought_to_hold_the_bowers_and_the_dealer_the_turned_card():
    sampled = sample(staged("9C TC 9S TS QD", seat=1, upcard="9H", actions="0 trump H, 3 discard 9D, 0 play AS"))
    assert holders(sampled, "JH")[0] > 2 * holders(sampled, "JH")[2]
    assert holders(sampled, "9H")[3] == 1


def test_the_secret_partner_may_be_anyone_but_the_maker_or_nobody():
    actions = "0 trump H, 4 discard 8D, 0 call 9H, 0 play AS"
    sampled = sample(staged("9C TC 9S TS QD", game="call-queen", seat=1, dealer=4, upcard="KH", actions=actions))
    maker, viewer, *others = holders(sampled, "9H")
    assert maker == viewer == 0
    assert min(others) > 0.1
    assert sum(others) < 0.95
    assert holders(sampled, "QH")[0] == holders(sampled, "TH")[0] == 1  # or one of them would have been called


@pytest.mark.parametrize("game", [*GAMES_WITH_BOTS, EIGHTS])
def test_a_play_out_of_the_last_trick_scores_as_the_engine_does(game):
    checked = 0
    for state in random_turns(game, 15, seed=7):
        if len(state.taken) < GAMES[game].hand_size(state.options) - 1:
            continue
        position, [action] = seen(state), legal(state)
        playouts = Playouts(position, Stakes(position))
        layout = np.full((1, len(state.hands) + 1, position.hand_size), NONE)
        left = [*playouts.numbering.hand, *playouts.numbering.unseen]
        for seat in sorted(position.seats, key=lambda seat: seat != state.turn):
            for place, card in enumerate(state.hands[seat]):
                layout[0, seat, place] = left.pop(left.index(playouts.numbering.among(left, card)))
        end = state
        while end.turn is not None:
            end = apply(end, decide(end, legal(end)[0]))
        [ending] = playouts.after(parse_action(action), layout)
        assert tuple(ending) == Stakes(position).ending(contract_of(end), end.tricks)
        checked += 1
    assert checked > 20


@pytest.mark.parametrize("game", GAMES_WITH_BOTS)
def test_the_model_of_other_bidders_nearly_always_agrees_with_normal(game):
    agreed = []
    for state in random_turns(game, 40, seed=8):
        if state.phase not in ("play", "discard", "swap", "name_blind", "bid", "make_room", "give"):
            position = seen(state)
            if isinstance(position.winning_bid, str):  # Normal then counts its losers too
                continue
            leanings = bidders.leanings(position, np.array([[*map(position.pack.index, position.hand)]]))
            agreed.append(max(leanings, key=lambda action: leanings[action][0]) == normal.choose(position))
    assert np.mean(agreed) > 0.93


def test_a_play_out_against_the_pack_takes_the_tricks_that_the_engine_gives():
    random, checked = Random(9), 0
    for _ in range(200):
        state = dealt("solitaire", GAMES["solitaire"].defaults, random)
        state = apply(state, decide(state, f"trump {random.choice('CDHS')}"))
        while state.turn is not None and len(state.taken) < 4:
            state = apply(state, decide(state, random.choice(legal(state))))
        if state.turn is not None:
            end = apply(state, decide(state, legal(state)[0]))
            assert solitaire.tricks_won(seen(state), state.trump, None, list(state.hidden)) == end.tricks[0]
            checked += 1
    assert checked > 100


def test_the_point_that_wins_the_game_is_worth_as_much_as_four():
    stakes = Stakes(Position(known_state(staged("9C TC 9S TS QD", upcard="9H", scores=(9, 8, 9, 8)))))
    assert stakes.scored((1, 0, 1, 0)).chance == pytest.approx(stakes.scored((4, 0, 4, 0)).chance, abs=0.01)
    assert stakes.scored((0, 1, 0, 1)).chance == pytest.approx(0.5)
    assert stakes.scored((0, 2, 0, 2)).chance < 0.01
