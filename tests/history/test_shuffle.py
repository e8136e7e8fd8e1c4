"""The shuffle is uniform, and the Fair deals page predicts what it deals."""

from collections import Counter, defaultdict
from itertools import count, pairwise, permutations
from math import sqrt
from random import Random

import pytest

from engine.cards import pack_of
from engine.games import GAMES
from engine.play import deal, new_game, pack
from engine.table_form import read_options
from tables.history.fairness import Count, odds_in
from tables.kinds.shuffling import first_dealer, in_deal, shuffled
from tables.state import Shuffle
from tests.engine.eights import Eights

PACK = pack_of(24)
SHUFFLES = 6000
DEALS = count(1)


def excess(seen, cells):
    """How far chi-squared stands above its mean, in standard deviations."""
    expected = seen.total() / len(cells)
    return (sum((seen[cell] - expected) ** 2 for cell in cells) / expected - len(cells)) / sqrt(2 * len(cells))


def is_uniform(shuffle):
    """Each card is as likely in each place, and as likely to follow each other card."""
    source, places, neighbours = Random(1), Counter(), Counter()
    for _ in range(SHUFFLES):
        cards = shuffle(PACK, source)
        places.update(enumerate(cards))
        neighbours.update(pairwise(cards))
    every_place = [(place, card) for place in range(len(PACK)) for card in PACK]
    return max(excess(places, every_place), excess(neighbours, list(permutations(PACK, 2)))) < 4


def swap_each_with_any(pack, source):
    cards = list(pack)
    for place in range(len(cards)):
        other = source.randrange(len(cards))
        cards[place], cards[other] = cards[other], cards[place]
    return cards


def only_cut(pack, source):
    cut = source.randrange(len(pack))
    return pack[cut:] + pack[:cut]


def sometimes_stack_a_jack(pack, source):
    cards = shuffled(pack, source)
    return sorted(cards, key=lambda card: card != "JH") if source.random() < 0.04 else cards


def by_the_cut_alone(pack, source):
    """The server has picked the dullest secret, and a player cuts with a number."""
    return in_deal(Shuffle("00" * 32, ("", f"{source.getrandbits(40):x}")), 1, pack)


def by_the_deal_alone(pack, source):
    return in_deal(Shuffle("00" * 32, ("", "")), next(DEALS), pack)


@pytest.mark.parametrize("shuffle", [shuffled, by_the_cut_alone, by_the_deal_alone])
def test_the_shuffle_is_uniform_over_secrets_over_cuts_and_over_a_games_deals(shuffle):
    assert is_uniform(shuffle)


@pytest.mark.parametrize("seats", [3, 4, 6])
def test_each_seat_is_as_likely_to_deal_first(seats):
    dealers = Counter(first_dealer(Shuffle("00" * 32, (f"{cut:x}",)), seats) for cut in range(SHUFFLES))
    assert excess(dealers, range(seats)) < 4


@pytest.mark.parametrize("biased", [swap_each_with_any, only_cut, sometimes_stack_a_jack])
def test_a_biased_shuffle_fails_the_same_test(biased):
    assert not is_uniform(biased)


@pytest.mark.parametrize(
    ("game", "options"), [("euchre", {"joker": True, "pack": 32}), ("solitaire", {}), ("eights", {})]
)
def test_fair_runs_centre_on_the_prediction_and_about_19_in_20_end_in_the_usual_range(game, options, monkeypatch):
    monkeypatch.setitem(GAMES, "eights", Eights())
    start, source, runs = new_game(game, read_options(game, options)), Random(2), []
    for _ in range(100):
        counts = defaultdict(Count)
        for _ in range(40):
            dealt, *_ = deal(start, shuffled(pack(start), source), 0)
            for what, *odds in odds_in(dealt, 0):
                counts[what].add(*odds)
        runs.append(counts)

    for what, one in runs[0].items():
        mean = sum(run[what].had for run in runs) / len(runs)
        assert mean == pytest.approx(one.expected, abs=3.5 * sqrt(one.variance / len(runs)))
    told = [count.told() for run in runs for count in run.values() if count.variance]
    assert 0.93 < sum(each.low <= each.had <= each.high for each in told) / len(told) < 0.99
