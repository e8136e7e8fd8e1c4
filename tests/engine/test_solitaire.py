"""Euchre Solitaire. The pack is seat 1."""

from engine.play import legal
from engine.visibility import view_of
from tests.engine.positions import after, dealt, dealt_again, played_out

TOP_HEARTS = "JH JD AH KH QH"


def solitaire(hand, up="9H", hidden=""):
    return dealt("solitaire", [hand], up=up, hidden=hidden)


def test_the_player_cannot_pass_and_may_name_any_suit_alone_or_not():
    assert set(legal(solitaire(""))) == {f"trump {suit}{alone}" for suit in "CDHS" for alone in ("", " alone")}


def test_the_shown_card_goes_on_top_if_its_suit_is_accepted_and_otherwise_to_the_bottom():
    assert after(solitaire(""), "trump H").hidden[0] == after(solitaire(""), "trump S").hidden[-1] == "9H"
    assert view_of(after(solitaire(""), "trump S"), 0).stock == 19


def test_the_pack_skips_cards_until_one_follows_suit_or_is_a_trump():
    state = after(solitaire("AC AD", hidden="AH KH 9C TH JC 9D"), "trump S, AC")
    assert state.history[-3:] == ((1, "skip AH"), (1, "skip KH"), (1, "play 9C"))
    assert (view_of(state, 0).shown, state.taken[0].skipped) == (((1, "AH"), (1, "KH")), ("AH", "KH"))
    assert after(state, "AD").taken[1].plays == ((0, "AD"), (1, "JC"))


def test_after_taking_a_trick_the_pack_leads_its_top_card_and_the_player_must_follow():
    state = after(solitaire("9C 9D AH KH QH", hidden="AC TD"), "trump S, 9C")
    assert (state.tricks, state.trick, state.turn, legal(state)) == ((0, 1), ((1, "TD"),), 0, ("play 9D",))


def test_once_the_pack_is_empty_the_rest_are_the_players_with_the_trick_it_could_not_answer():
    state = after(solitaire(TOP_HEARTS, hidden="TH"), "trump H, JH JD AH")
    assert (state.tricks, state.scores, state.taken[-1].plays) == ((5, 0), (2, 0), ((0, "AH"),))
    assert state.last_hand.detail.startswith("The deck ran out, and gave up 3 tricks.")


def test_three_tricks_score_one_and_two_give_the_pack_two():
    hand, pack = "AC AD AH 9C 9D", "KC KD KH QC QD"
    assert after(solitaire(hand, hidden=pack), "trump S, AC AD AH 9C 9D").scores == (1, 0)
    assert after(solitaire(hand.replace("AH", "QH"), hidden=pack), "trump S, AC AD QH 9C 9D").scores == (0, 2)


def test_alone_five_tricks_score_four():
    assert played_out(after(solitaire(TOP_HEARTS), "trump H alone")).scores == (4, 0)


def test_alone_a_lost_trick_ends_the_hand_and_gives_the_pack_four():
    state = after(solitaire("9C", hidden="AC"), "trump S alone, 9C")
    assert (state.scores, state.awaits_deal) == ((0, 4), True)


def test_the_player_starts_every_hand():
    state = dealt_again(played_out(solitaire("")))
    assert (state.dealer, state.turn) == (1, 0)
