"""Reading EGN as people and other programs save it."""

import json
import random
import re

import pytest

from engine.events import Asked
from engine.play import new_game
from engine.records import MAX_BYTES, RecordError, read_egn
from engine.state import apply
from engine.visibility import view_of
from tests.engine.records import HANDS, TRICKS, deal, record, with_trick


def first_hand(*args, **kwargs):
    return read_egn(record(deal(*args, **kwargs))).hands[0]


def test_hands_are_rebuilt_from_the_cards_played():
    hand = first_hand()
    dealt = hand.events[0]
    assert [set(cards) for cards in dealt.hands[:3]] == [set(cards.upper().split()) for cards in HANDS[:3]]
    assert (set(dealt.hands[3]), dealt.hidden) == ({"KH", "AC", "KS", "QS", "??"}, ("??",) * 3)
    assert (hand.known, hand.summary.points) == ((0, 1, 2), (1, 0, 1, 0))


@pytest.mark.parametrize("given", [{"discard": "Qd"}, {"hands": HANDS}, {"hands": ["", "", "", HANDS[3]]}])
def test_the_dealer_is_known_from_either_the_discard_or_the_hand(given):
    hand = first_hand(**given)
    assert (hand.known, set(hand.events[0].hidden)) == ((0, 1, 2, 3), {"KD", "AD", "KC"})


def test_a_turned_card_that_the_dealer_never_plays_was_the_discard():
    hand = first_hand(tricks=["Jh Th Qh Kh", "Jd 9d Td Qd", *TRICKS[2:]])
    assert hand.known == (0, 1, 2, 3)
    assert first_hand(tricks=["Jh Th Qh Kh", "Jd 9d Td Qd"]).summary is None


def test_a_game_may_start_from_a_score_and_hold_unfinished_and_passed_out_hands():
    deals = deal(tricks=[*TRICKS[:2], "As 9s"]), deal("Pass " * 8, []), deal("Pass", []), deal(tricks=[]), deal()
    game = read_egn(record(*deals, score=(4, 7), std=False))
    assert [hand.summary and hand.summary.points[:2] for hand in game.hands] == [None, (0, 0), None, None, (1, 0)]
    assert game.scores == (5, 7, 5, 7)


def test_shorthand_cards_read_as_the_cards_they_stand_for():
    assert first_hand(tricks=["R 10h Qt Nh", "L Nn T♦ Kh", *TRICKS[2:]]) == first_hand()


@pytest.mark.parametrize("unknown", ["Xx", "Xs", "9x", "x"])
def test_an_unknown_card_loses_its_trick_and_leaves_nobody_to_review(unknown):
    hand = first_hand(tricks=with_trick(3, f"As {unknown} Js Qs"))
    assert (hand.summary.points, hand.known) == ((1, 0, 1, 0), ())
    assert "??" in hand.events[0].hands[1]


def test_an_unknown_lead_leaves_the_hand_unfinished():
    assert first_hand(tricks=with_trick(5, "Xx Xx Xx Xx")).summary is None


def test_early_and_late_versions_are_read_with_their_extra_keys():
    early = deal()
    early["initialState"] |= {"kitty": ["", "", ""], "player_cards": [hand.split() for hand in HANDS]}
    assert read_egn(record(early, version="1.0.0")).hands[0].known == (0, 1, 2, 3)
    late = read_egn(record(version="1.6", players=[{"name": " Ann ", "id": "7"}, "", "李", "\x1b[2J"], new_rule=False))
    assert late.players == ("Ann", "Player 2", "李", "\ufffd[2J")
    assert read_egn(record(players=["Mary\tAnn", "Bo\r\nLee", "Cy\0", "Di"])).players == (
        "Mary Ann",
        "Bo Lee",
        "Cy",
        "Di",
    )


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: re.sub(r'"([9TJQKA][cdhs]|Order)"', lambda word: word[0].swapcase(), text).encode(),
        lambda text: re.sub(r'"([9TJQKA][cdhs]|Order)"', r'" \1 "', text).encode(),
        lambda text: text.replace("Euchre Game", "Euchre\N{NO-BREAK SPACE}Game").encode(),
        lambda text: text.replace("Jh", "\uff2a\uff48").replace("Order", "\uff2frder").encode(),  # full-width letters
        lambda text: text.replace('"calls"', '"isAlone": null, "cardExchanges": null, "calls"').encode(),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(save):
    assert read_egn(save(record().decode())) == read_egn(record())


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (
            deal(tricks=["Jh 9d Qh 9h", "Jd Th Td Kh", *TRICKS[2:]]),
            r"trick 1: Hank plays the nine of diamonds \(9d\) but holds a heart, and hearts were led",
        ),
        (deal(tricks=with_trick(5, "Ks Ah Ts Qc")), r"trick 5: the queen of clubs \(Qc\) is already in trick 4"),
        (deal(tricks=with_trick(5, "Ks Ah Ts Kc"), hands=HANDS), r"trick 5: June cannot have the king of clubs"),
        (deal(tricks=with_trick(1, "Jh 9h Qh Th")), r"trick 1: Hank cannot have the nine of hearts \(9h\): Dale has"),
        (deal(tricks=with_trick(3, "As 7s Js Qs")), r"trick 3: the seven of spades \(7s\) is not in this game's deck"),
        (deal(tricks=with_trick(3, "As {9} Js Qs")), r"trick 3: '\{9\}' is not a card"),
        (deal(tricks=with_trick(2, "Jd 9d Td")), "trick 2: it has 3 cards, but 4 are playing"),
        (deal(isAlone=True), "trick 1: it has 4 cards, but 3 are playing"),
        (deal(tricks=[*TRICKS, "Kc Kd Ad Qd"]), "trick 6: a hand has 5 tricks"),
        (deal(discard="Ac"), r"trick 4: the ace of clubs \(Ac\) is already in the discard"),
        (deal("Pass Pass"), "trick 1: nobody has made trump"),
        (deal("Order Pass"), "call 2: the bidding was already over"),
        (deal("Pass " * 8, []), "call 8: Dale breaks the rules. The dealer may not pass"),
        (deal("Pass Pass Pass Pass h"), "call 5: Ann breaks the rules. Hearts were turned down"),
        (deal("Pass Pass Pass Pass x"), "call 5: 'x' is not Pass, Order or a suit"),
        (deal("Pass Pass Pass Pass s", discard="Qd"), "discard: .* the dealer picked nothing up"),
        (deal(up="Xx"), "deal: the turned card 'Xx' was ordered up, but its suit is not given"),
        (deal(tricks=with_trick(1, "Jh Th Qh Xx")), "deal: Dale picked up the nine of hearts, and the record does not"),
        (deal(cardExchanges=[{"receiver": 0, "cards": []}]), "bidding: exchanges of cards"),
    ],
)
def test_an_illegal_deal_is_refused_with_its_place_and_cause(wrong, message):
    with pytest.raises(RecordError, match=f"^Hand 2, {message}"):
        read_egn(record(deal(), wrong))


BAD_FILES = {
    "The file is empty": b"",
    r"cut short at line \d+, column \d+": record()[:-40],
    "is damaged: its JSON cannot be read at line 1, column 2": b"{oops}",
    "cannot be read at line 1, column 1": b"// saved by hand\n" + record(),
    "^This is not a Euchre record. A record is a text file": b"<html>",
    "not a Euchre record. A record is a text file": b"\xff\xd8\xff\xe0\x00\x10JFIF\x00",
    "A record is a text file": b"\x00\x00\x00\x18ftypheic",
    "not saved as UTF-8 or UTF-16": record().replace(b"Ann", b"Ren\xe9e"),
    "not a Euchre record": b"[]",
    "up to 100 hands, and this one has 101": record(*[deal()] * 101),
    '^Hand 2 of the record has no "upCard".$': record(deal(), {"initialState": {"dealer": 0}}),
    "starts at 10 to 3, when a game to 10 is already over": record(score=(10, 3)),
    "too large: a record may be up to 1 MiB": b" " * (MAX_BYTES + 1),
    "nested too deeply": b"[" * 100_000,
    "up to 32 levels": b"[" * 33 + b"]" * 33,
    "number too long": b"1" * 5000,
    '^Hand 1 of the record has something in "dealer" that does not belong there.$': record().replace(
        b'"dealer": 3', b'"dealer": 4'
    ),
    "version '2.0' cannot be read": record(version="2.0"),
    "Hand 1 is packed as a string": record("AAEC"),
    "ruleset is not offered here: fast_break is True": record(fast_break=True),
    "ruleset is not offered here. The option 'target' cannot be 12": record(winning_score=12),
    "this record lists 3": record(players=["Ann", "Hank", "June"]),
    "Hand 2 comes after the game ended, at 10 to 0": record(deal(), deal(), score=(9, 0)),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_is_refused_with_the_cause(message):
    with pytest.raises(RecordError, match=message):
        read_egn(BAD_FILES[message])


def dealt_by(dealer, number=None):
    """A passed-out hand."""
    hand = deal("Pass " * 8, [], up=f"{'9TJQ'[dealer]}h")
    hand["initialState"]["dealer"] = dealer
    return hand if number is None else hand | {"dealNumber": number}


@pytest.mark.parametrize(
    ("deals", "warning"),
    [
        ([dealt_by(3, 0), dealt_by(0, 1), dealt_by(1, 2)], None),
        ([dealt_by(3, 1), dealt_by(0, 2)], None),
        ([dealt_by(3), dealt_by(1)], "Hank deals hand 2, though it is Ann's turn. A hand may be missing or repeated."),
        ([deal(), deal()], "Hand 2 is the same as hand 1, and both are counted."),
        ([dealt_by(3, 0), dealt_by(0, 5)], "The record numbers its deals 0 and then 5, so some may be missing."),
    ],
)
def test_a_deal_that_is_missing_or_doubled_gets_a_warning(deals, warning):
    warnings = read_egn(record(*deals, std=False)).warnings
    assert [text[: len(warning)] for text in warnings] == ([warning] if warning else [])


def test_a_final_score_that_the_hands_do_not_add_up_to_gets_a_warning():
    def warnings(final):
        tree = json.loads(record())
        tree["metadata"]["finalScore"] = final
        return read_egn(json.dumps(tree).encode()).warnings

    assert warnings([1, 0]) == warnings("soon") == ()
    assert warnings([3, 0]) == ("The record gives the final score as 3 to 0, but its hands come to 1 to 0.",)


def damaged(tree, rng):
    """With about one value in forty replaced."""
    if rng.random() < 0.025:
        return rng.choice(
            [None, -1, 1, True, [], {}, "", "\ud800", "Pass", "Order", "n", "s", "B", "L", "Xx", "Xh", "Kd"]
        )
    if isinstance(tree, dict):
        return {key: damaged(value, rng) for key, value in tree.items()}
    return [damaged(value, rng) for value in tree] if isinstance(tree, list) else tree


def test_a_damaged_record_is_either_refused_or_can_be_stepped_through():
    rng, outcomes = random.Random(1), set()
    for _ in range(1500):
        whole = deal(
            tricks=TRICKS[: rng.choice([2, 5, 5])], hands=rng.choice([(), HANDS]), discard=rng.choice(["", "Qd"])
        )
        try:
            game = read_egn(json.dumps(damaged(json.loads(record(whole)), rng)).encode())
        except RecordError as error:
            outcomes.add("refused")
            assert str(error).encode() and not re.search(r"Expect|`|\$\.", str(error))
            continue
        outcomes.add("read")
        for hand in game.hands:
            state = new_game(game.game, game.options)
            for event in hand.events:
                state = apply(state, [event])
                if state.turn in hand.known and isinstance(event, Asked):
                    assert view_of(state, state.turn).legal
    assert outcomes == {"refused", "read"}
