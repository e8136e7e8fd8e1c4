"""An EGN file: reading it, stepping through it as the page does, and writing it back."""

import json
from collections.abc import Iterator
from random import Random

import msgspec

from engine import records
from engine.events import Event
from engine.records import Record, RecordError, read_egn, write_egn
from engine.records.document import Ruleset
from euchre_site.commands.replay import _story
from fuzz.targets import assert_fit_to_show
from tables.history.frames import frames_of
from tables.history.story import before_play
from tests.engine.positions import random_options, random_steps
from tests.engine.records import HANDS, NAMES, TRICKS, deal, record

COVERS = ("engine/records/*",)
MAX_BYTES = records.MAX_BYTES
WORDS = (
    *(rank + suit for rank in "679NTJQKAX" for suit in "cdhstngx"),
    *("B", "R", "L", "X", "", "10♥", "??", "Pass", "Order", "c", "d", "h", "s", "n", "LEFT_OF_LONER"),
)


def seeds() -> Iterator[object]:
    for seed in range(60):
        random = Random(seed)
        options = random_options("euchre", random, hands=1 + seed % 2)
        events = [event for _, step, _ in random_steps("euchre", options, random) for event in step]
        try:
            yield json.loads(write_egn("euchre", options, NAMES, events))
        except RecordError:
            continue
    # As other programs write them: with no hands, with cards left unnamed, or stopping short.
    yield json.loads(record(deal(), score=(9, 9), **msgspec.structs.asdict(Ruleset())))
    yield json.loads(record(deal(hands=HANDS, tricks=TRICKS[:2], discard="Qd", aloneDefender=-1, cardExchanges=[])))
    yield json.loads(record(deal(tricks=["R Xt Xt Xt", "L X X Xt"]), players=[{"name": name} for name in NAMES]))
    twice = json.loads(record(deal(), deal(), deal("Pass " * 4 + "s", tricks=[], up="X")))
    twice["metadata"]["finalScore"] = [2, 0]
    yield twice


def run(data: bytes) -> bool:
    try:
        read = read_egn(data)
    except RecordError as error:
        assert_fit_to_show(str(error))
        return False
    msgspec.json.encode(read)
    "".join(_story(read)).encode()
    for hand in read.hands:
        assert msgspec.json.decode(msgspec.json.encode(hand.events), type=tuple[Event, ...]) == hand.events
        msgspec.json.encode(frames_of(before_play(read.game, read.options), hand.events))
    # Only hands that a table could have stored are ever written.
    if read.hands and all(hand.summary and len(hand.known) == len(NAMES) for hand in read.hands):
        _comes_back_the_same(read)
    return True


def _comes_back_the_same(read: Record) -> None:
    events = [event for hand in read.hands for event in hand.events]
    again = read_egn(write_egn(read.game, read.options, read.players, events))
    assert (again.options, again.scores) == (read.options, read.scores)
    assert [hand.summary for hand in again.hands] == [hand.summary for hand in read.hands]
