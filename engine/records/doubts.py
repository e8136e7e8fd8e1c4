"""Signs that a legal record is not the whole game, so that its score may be wrong."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.records.document import Deal, Document
from engine.records.transcript import Transcript
from engine.words import who


def doubts(document: Document, transcripts: Sequence[Transcript], scores: Sequence[int]) -> Iterator[str]:
    numbers = [deal.deal_number for deal in document.deals if isinstance(deal, Deal)]
    for at, (before, hand) in enumerate(pairwise(transcripts), 1):
        due, last_number, number = (before.dealer + 1) % len(scores), numbers[at - 1], numbers[at]
        if hand.tricks and hand in transcripts[:at]:
            yield f"Hand {at + 1} is the same as hand {transcripts.index(hand) + 1}, and both are counted."
        elif hand.dealer != due:
            turn = f"{who(hand.dealer)} deals hand {at + 1}, though it is {who(due)}'s turn."
            yield f"{turn} A hand may be missing or repeated."
        elif isinstance(number, int) and isinstance(last_number, int) and number != last_number + 1:
            yield f"The record numbers its deals {last_number} and then {number}, so some may be missing."
    match document.metadata.final_score:
        case [int(first), int(second)] if (first, second) != tuple(scores[:2]):
            given = f"The record gives the final score as {first} to {second}"
            yield f"{given}, but its hands come to {scores[0]} to {scores[1]}."
