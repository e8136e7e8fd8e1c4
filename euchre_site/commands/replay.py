"""`euchre replay`: plays an EGN record through the engine."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from engine.events import Acted, Dealt, Ended, Scored, TrickWon
from engine.narration import narrate
from engine.play import new_game
from engine.records import MAX_BYTES, Record, RecordedHand, RecordError, read_egn
from engine.state import apply
from engine.table_form import describe
from engine.words import the, who, with_names


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game in Euchre Game Notation")
    parser.add_argument("--json", action="store_true", help="print only each hand's points and the score, as JSON")


def run(args: Namespace) -> int:
    try:
        with args.file.open("rb") as file:
            record = read_egn(file.read(MAX_BYTES + 1))
    except (OSError, RecordError) as error:
        print(f"{args.file}: {error.strerror if isinstance(error, OSError) else error}", file=sys.stderr)
        return 1
    for warning in record.warnings:
        print(f"{args.file}: warning: {warning}", file=sys.stderr)
    if args.json:
        hands = [{"points": hand.summary.points[:2] if hand.summary else (0, 0)} for hand in record.hands]
        print(json.dumps({"hands": hands, "score": record.scores[:2]}))
    else:
        story = with_names("\n".join(_story(record)), record.players)
        sys.stdout.buffer.write(f"{story}\n".encode(sys.stdout.encoding, "replace"))
    return 0


def _story(record: Record) -> Iterator[str]:
    rules = describe(record.game, record.options)
    yield f"{who(0, 2)} against {who(1, 3)}"
    yield " · ".join(filter(None, (rules.goal, rules.house_rules)))
    for hand in record.hands:
        yield ""
        yield from _hand_story(record, hand)
    yield ""
    yield f"Score: {who(0, 2)} {record.scores[0]}, {who(1, 3)} {record.scores[1]}"


def _hand_story(record: Record, hand: RecordedHand) -> Iterator[str]:
    state = new_game(record.game, record.options)
    for event in hand.events:
        match event:
            case Dealt():
                turned = f" and turns up {the(event.upcard)}" if event.upcard else ""
                yield f"Hand {event.hand_number}: {who(event.dealer)} deals{turned}"
            case Acted() if not event.action.startswith("play"):
                yield f"  {narrate(state, event)}"
            case TrickWon():
                yield f"  Trick {len(state.taken) + 1}: {_cards(state.trick)}; {who(event.seat)} takes it"
            case Scored():
                yield f"  {event.summary.detail}"
                yield f"  Score: {event.summary.scores[0]} to {event.summary.scores[1]}"
            case Ended():
                yield f"  {who(*event.winners)} win the game." if event.winners else "  The game is a tie."
        state = apply(state, (event,))
    if state.trick:
        yield f"  Trick {len(state.taken) + 1}: {_cards(state.trick)}"
    if hand.summary is None:
        yield "  The record gives no more of this hand, so nobody scores."


def _cards(plays: tuple[tuple[int, str], ...]) -> str:
    return ", ".join(f"{who(seat)} {card}" for seat, card in plays)
