"""A saved proof: reading it, and checking it."""

from collections.abc import Iterator
from random import Random

import msgspec

from engine.events import Dealt
from engine.games import GAMES
from engine.play import deal, new_game, pack
from fuzz.targets import assert_fit_to_show
from tables.kinds.shuffling import first_dealer, in_deal, seal_of
from tables.proofs import reading
from tables.proofs.checking import check
from tables.proofs.evidence import Evidence, OwnCut, Proof, Seen, SeenDeal, SeenHand, SeenSeat
from tables.proofs.reading import Unreadable, read_evidence
from tables.state import Shuffle

COVERS = ("tables/proofs/*",)
MAX_BYTES = reading.MAX_BYTES
WORDS = (*(rank + suit for rank in "2789TJQKA" for suit in "CDHS"), "JK", "JM", "??", "", "ab", "0" * 64, "secret")


def seeds() -> Iterator[object]:
    """What an honest server and one page leave, for two deals of each game."""
    for key, game in GAMES.items():
        state, seats = new_game(key, game.defaults), game.defaults.seats
        shuffle = Shuffle(Random(key).randbytes(32).hex(), ("ab", "", "cd", "", "", "")[:seats])
        deals = []
        for number in (1, 2):
            dealt = deal(state, in_deal(shuffle, number, pack(state)), first_dealer(shuffle, seats))[0]
            assert isinstance(dealt, Dealt)
            shown = [SeenSeat(list(hand[:2]), 0, False, []) for hand in dealt.hands]
            own = [SeenHand(0, list(dealt.hands[0]), 0)]
            deals.append(SeenDeal(number, 1, dealt.dealer, len(dealt.hands[0]), dealt.upcard, shown, own))
        proof = Proof(shuffle.secret, list(shuffle.cuts), list(pack(state)), len(deals), ["ef"])
        bots = [seat for seat, cut in enumerate(shuffle.cuts) if not cut]
        evidence = Evidence(1, proof, Seen(seal_of(shuffle.secret), [OwnCut("ab", True, 0)], seats, bots, deals))
        assert check(evidence).verdict == "sound", key
        yield msgspec.to_builtins(evidence)


def run(data: bytes) -> bool:
    try:
        evidence = read_evidence(data)
    except Unreadable as error:
        assert_fit_to_show(str(error))
        assert str(error).isprintable()
        return False
    assert read_evidence(msgspec.json.encode(evidence)) == evidence
    findings = check(evidence)
    assert (findings.verdict == "differs") == bool(findings.faults)
    assert all(line.isprintable() for line in (*findings.faults, *findings.doubts, *findings.checked))
    if findings.verdict == "sound":
        _is_truly_sound(evidence)
    return True


def _is_truly_sound(evidence: Evidence) -> None:
    proof, seen = evidence.proof, evidence.seen
    assert seen.seal == seal_of(proof.secret)
    assert seen.cuts and all(own.text in proof.cuts for own in seen.cuts)
    assert any(each.hands for each in seen.deals)
    for each in seen.deals:
        order = in_deal(Shuffle(proof.secret, tuple(proof.cuts)), each.number, proof.pack)
        for hand in each.hands:
            assert hand.cards is not None
            if hand.seat < len(proof.cuts):
                assert set(order[hand.seat * each.hand_size :][: each.hand_size]) <= set(hand.cards)
