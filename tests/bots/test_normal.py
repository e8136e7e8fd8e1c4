"""What a careful player expects of Normal, and of the general evaluator too."""

from functools import partial

import pytest

from bots import levels
from bots.sharp.general.evaluator import GeneralEvaluator
from tests.bots.positions import staged

ROUND_ONE = "0 pass, 1 pass, 2 pass, 3 pass"
normal = partial(levels.choose, "normal")


@pytest.fixture(params=[normal, lambda view: GeneralEvaluator(view).best().text], ids=["normal", "general"])
def bot(request):
    return request.param


def test_it_does_not_trump_its_partners_ace(bot):
    actions = "0 trump H, 3 discard 9D, 0 play AC, 1 play 9C"
    assert bot(staged("KH TH QD TS 9S", seat=2, upcard="9H", actions=actions)) in {"play QD", "play TS", "play 9S"}


def test_it_does_not_overtake_its_partner_when_last_to_play(bot):
    actions = "0 trump H, 3 discard 9D, 0 play 9C, 1 play KC, 2 play TC"
    assert bot(staged("AC QC 9D AS KS", seat=3, upcard="9H", actions=actions)) == "play QC"


def test_it_wins_as_cheaply_as_it_can_when_last_to_play(bot):
    actions = "0 trump H, 3 discard 9D, 0 play AC, 1 play 9C, 2 play TC"
    assert bot(staged("JH 9D QS TS KD", seat=3, upcard="9H", actions=actions)) == "play 9H"


def test_it_keeps_its_ace_when_it_cannot_win(bot):
    actions = "0 trump H, 3 discard 9D, 0 play JH"
    assert bot(staged("AS 9C TC AD QC", seat=1, upcard="9H", actions=actions)) in {"play 9C", "play TC"}


def test_it_draws_trumps_as_maker(bot):
    actions = "0 trump H, 3 discard 9D"
    assert bot(staged("JH JD KH AS KS", upcard="9H", actions=actions)) in {"play JH", "play JD"}


def test_it_shortens_a_suit_at_the_discard(bot):
    assert bot(staged("JH KH QC 9S AS", seat=3, upcard="9H", actions="0 trump H")) == "discard QC"


def test_it_goes_alone_with_a_sure_march_unless_one_point_wins(bot):
    position = partial(staged, "JS JC AS KS AH", upcard="9H", actions=ROUND_ONE)
    assert bot(position()) == "trump S alone"
    assert bot(position(scores=(9, 3, 9, 3))) == "trump S"


def test_normal_knows_who_gets_the_turned_card():
    hand = "AH KH AS 9C TC"
    assert normal(staged(hand, seat=1, upcard="JH", actions="0 pass")) == "trump H"
    assert normal(staged(hand, seat=0, upcard="JH")) == "pass"


def test_it_names_its_best_suit_when_stuck(bot):
    actions = f"{ROUND_ONE}, 0 pass, 1 pass, 2 pass"
    assert bot(staged("JC TC 9D QH TH", seat=3, upcard="9H", actions=actions)) == "trump C"


def test_it_calls_no_trump_with_aces_and_the_lead(bot):
    view = staged("AC AD AS KS AH", upcard="9H", actions=ROUND_ONE, no_trump=True)
    assert bot(view).startswith("trump N")


def test_it_counts_the_joker_as_the_top_trump(bot):
    assert bot(staged("JK JS 9S AD TD", upcard="9H", actions=ROUND_ONE, joker=True)).startswith("trump S")


def test_it_swaps_a_farmers_hand(bot):
    assert bot(staged("9C TD 9S QC KD", upcard="AH", farmers_hand=True)) == "swap 9C 9S TD"


def test_it_defends_alone_only_with_a_sure_euchre(bot):
    position = partial(staged, seat=1, upcard="9H", actions="0 trump H alone, 3 discard 9D", defend_alone=True)
    assert bot(position("JH JD AH AS AC")) == "defend alone"
    assert bot(position("TH QS 9S TC QD")) == "together"


def test_it_stays_in_at_buck_only_with_a_likely_trick(bot):
    position = partial(staged, game="buck", seat=1, upcard="9H", actions="0 trump H, 3 discard 9D")
    assert bot(position("JH 9C TC 9S TS")) == "stay"
    assert bot(position("QD 9C TC 9S TS")) == "drop"


def test_near_fifty_at_deer_park_it_loses_tricks_on_purpose(bot):
    actions = "0 trump H, 2 discard TC, 0 play KS, 1 play QS"
    position = partial(staged, "AS TS TC JC QD", game="deer-park", seat=2, dealer=2, upcard="TH", actions=actions)
    assert bot(position(scores=(20, 20, 8))) == "play AS"
    assert bot(position(scores=(20, 20, 46))) == "play TS"


def test_the_holder_of_the_called_card_backs_the_maker_and_others_do_not():
    actions = "0 trump H, 4 discard 8D, 0 call QH, 0 play AS, 1 play 8S, 2 play 9S, 3 play TS"
    position = partial(staged, game="call-queen", seat=4, dealer=4, upcard="8H", actions=actions)
    assert normal(position("QH 8D 9D TC KC")) == "play 9D"
    assert normal(position("KH 8D 9D TC KC")) == "play 8H"


def test_in_third_seat_it_knows_that_its_partner_has_played(bot):
    actions = "0 trump H, 3 discard 9D, 0 play 9C, 1 play KC"
    assert bot(staged("JH 9S TS TD QD", seat=2, upcard="9H", actions=actions)) == "play JH"


def test_in_second_seat_normal_leaves_a_low_lead_to_its_partner():
    actions = "0 pass, 1 pass, 2 pass, 3 trump H, 3 discard 9D, 0 play 9C"
    assert normal(staged("JH 9S TS TD QD", seat=1, upcard="9H", actions=actions)) != "play JH"


def test_normal_ruffs_high_only_with_a_top_trump_to_spare():
    position = partial(staged, seat=1, upcard="TD", actions="0 pass, 1 trump D alone, 0 play KS")
    assert normal(position("JD JH AD KD 9D")) == "play KD"
    assert normal(position("JD JH QD AC AH")) == "play QD"


def test_alone_it_draws_trumps_before_cashing_an_ace(bot):
    actions = "0 trump C alone, 3 discard 9D, 0 play JC, 1 play 9C, 3 play TC, 0 play AS, 1 play 9S, 3 play TS"
    assert bot(staged("JC AC KC AS AH", upcard="TC", actions=actions)) in {"play AC", "play KC"}


def test_defending_normal_does_not_strip_its_partner_of_trumps():
    actions = (
        "0 pass, 1 trump D, 3 discard 9C, 0 play 9H, 1 play AH, 2 play TH, 3 play QH, "
        "1 play KS, 2 play 9S, 3 play TS, 0 play AS"
    )
    assert normal(staged("JD KD AC 9H AS", upcard="9D", actions=actions)) == "play AC"
