"""Hints in set positions. `test_why.py` and `test_odds.py` hold every sentence against the real cards."""

import pytest
from msgspec.structs import replace

from bots.advice.hints import fitted, hint
from bots.advice.odds import often
from bots.advice.review import review_turn
from tests.bots.positions import staged

TO_THE_DEALER = "0 pass, 1 pass, 2 pass"
MAKERS_TAKE_THREE = (
    "0 trump H, 3 discard 9D, 0 play JH, 1 play TH, 2 play QH, 3 play 9H, 0 play JD, 1 play 9C, 2 play TC, 3 play JC, "
    "0 play AH, 1 play QC, 2 play 9S, 3 play TS"
)
HINTS = {
    "a certain march": (
        staged("JH JD AH KH 9H", seat=3, upcard="QH", actions=TO_THE_DEALER),
        "trump H alone",
        "Pick it up and go alone. With the turned card you have both bowers and four more trumps. "
        "A march alone scores 4. You take all 5 tricks nearly every time.",
    ),
    "the same in Solitaire": (
        staged("JS JC AS KS QS", game="solitaire", upcard="9H"),
        "trump S alone",
        "Call spades and go alone. You have both bowers and three more trumps. A march alone scores 4. "
        "You take all 5 tricks nearly every time.",
    ),
    "a pass gives the odds of the call": (
        staged("9C TC 9S TS QD", game="three-hand", dealer=2, upcard="JH"),
        "pass",
        "Pass. You have no trumps and no off ace. Ordering it up would hand the dealer the right bower. "
        "Calling hearts, you hardly ever get the 3 tricks needed.",
    ),
    "a call that could only be made alone is given a loner's odds": (
        staged("9C TC 9S TS QD", seat=1, upcard="JH", actions="0 pass", canadian_loner=True),
        "pass",
        "Pass. You have no trumps and no off ace. Your partner can still pick up the right bower. "
        "Going alone in hearts, you hardly ever take all 5 tricks, and hardly ever get the 3 tricks needed.",
    ),
    "a dealer who turned the joker": (
        staged("JS JC AS KS QS", seat=3, upcard="JK", joker=True),
        "trump C",
        "Call clubs. Trump is named before the cards are seen, so one suit is as good as another.",
    ),
    "a stuck dealer in Deer Park needs only two": (
        staged(
            "JS JC AS KS QS",
            game="deer-park",
            seat=2,
            dealer=2,
            upcard="TH",
            actions=f"{TO_THE_DEALER}, 0 pass, 1 pass",
        ),
        "trump S",
        "Call spades. You have both bowers and three more trumps. As dealer you are stuck, and may not pass. "
        "You get the 2 tricks needed nearly every time.",
    ),
}


@pytest.mark.parametrize("case", HINTS)
def test_a_hint(case):
    view, action, reason = HINTS[case]
    assert (hint(view).action, hint(view).reason) == (action, reason)


def test_a_hopeless_call_that_blocks_a_loner_says_why():
    given = hint(staged("9C TC 9S TS QC", upcard="JH", scores=(9, 6, 9, 6)))
    assert given.action == "trump H"
    assert "It blocks a loner, which could win the game; a euchre costs only 2." in given.reason


@pytest.mark.parametrize("pack", [24, 32])
def test_defenders_who_cannot_euchre_play_to_stop_the_march(pack):
    view = staged("TH 9C QC AS KS", seat=1, upcard="9H", actions=f"{MAKERS_TAKE_THREE}, 0 play QS", pack=pack)
    assert hint(view).reason.endswith("Your side stops the march nearly every time.")


def test_a_maker_who_put_the_called_card_away_is_not_told_of_a_side():
    def reason(discard):
        actions = f"0 pass, 1 pass, 2 pass, 3 pass, 4 trump H, 4 discard {discard}"
        view = staged("JH JD AH 9C 8S", game="call-queen", seat=4, dealer=4, upcard="QH", actions=actions)
        return review_turn(view, view.legal[0], own=True).reason

    assert "our side " in reason("9C")
    assert "side" not in reason("QH")


def test_a_hint_that_would_not_fit_loses_its_last_sentences():
    assert [fitted("Pass. No trumps. It is close.", room) for room in (29, 28, 15)] == [
        *("Pass. No trumps. It is close.", "Pass. No trumps.", "Pass.")
    ]


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(ValueError, match="not this seat's turn"):
        hint(replace(staged("JS JC AS KS QS", upcard="9H"), legal=()))


@pytest.mark.parametrize(
    ("share", "words"),
    [(0.02, "hardly ever"), (0.12, "about 1 time in 10"), (0.68, "about 7 times in 10"), (1, "nearly every time")],
)
def test_odds_are_given_in_tenths_and_never_as_certain(share, words):
    assert often(share) == words
