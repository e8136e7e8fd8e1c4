"""The parts of an EGN file that we use. Other keys are ignored."""

import json
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from engine.errors import RuleError, quoted

FILE_TYPE = "Euchre Game Notation"
MAX_BYTES = 1024 * 1024
MAX_DEPTH = 32
MAX_DEALS = 100  # the format's own limit

Seat = Annotated[int, Meta(ge=0, le=3)]
Score = Annotated[int, Meta(ge=-1000, le=1000)]


class RecordError(RuleError):
    """A record that cannot be read or written. The text names the cause and the place."""


class Ruleset(Struct):
    std: bool = True
    min_rank: int = 9
    winning_score: int | None = None
    num_deals: int = 0
    canadian: bool = False
    loner_lead: str = "LEFT_OF_DEALER"
    loner_march_score: int = 4
    loner_euchred_score: int = 2
    defend_alone: bool = False
    farmers: bool = False
    go_under: bool = False
    partners_best: bool = False
    joker: bool = False
    num_players: int = 4
    allow_no_trump: bool = False
    fast_break: bool = False
    four_trick_tokens: bool = False


class Player(Struct):
    name: str = ""


class Metadata(Struct, rename="camel"):
    players: list[str | Player] = []
    initial_score: tuple[Score, Score] = (0, 0)
    ruleset: Ruleset = field(default_factory=Ruleset)


class InitialState(Struct, rename="camel"):
    dealer: Seat
    up_card: str
    player_cards: list[list[str]] = []
    early_player_cards: list[list[str]] = field(name="player_cards", default=[])  # as version 1.0 spells it


class Stage(Struct, rename="camel"):
    """One of a deal's `phases`: the bidding or the tricks."""

    type: str
    calls: list[str] = []
    is_alone: bool = False
    alone_defender: int | None = None
    discard: str | None = None
    card_exchanges: list[object] = []
    tricks: list[list[str]] = []


class Deal(Struct, rename="camel"):
    initial_state: InitialState
    phases: list[Stage] = []


class Document(Struct):
    version: str | float
    metadata: Metadata
    deals: Annotated[list[Deal | str], Meta(max_length=MAX_DEALS)]


def parse(data: bytes) -> Document:
    if len(data) > MAX_BYTES:
        raise RecordError(f"The file is too large: a record may be up to {MAX_BYTES // 1024**2} MiB.")
    too_deep = RecordError(f"The file is nested too deeply: a record may have up to {MAX_DEPTH} levels.")
    try:
        tree = json.loads(data)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise RecordError("The file is empty.") from None
        cut = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        cause = "is cut short" if cut else f"is not valid JSON ({error.msg})"
        raise RecordError(f"The file {cause} at line {error.lineno}, column {error.colno}.") from None
    except UnicodeDecodeError as error:
        raise RecordError(f"The file is not UTF-8 or UTF-16 text, or is cut short, at byte {error.start}.") from None
    except ValueError:
        raise RecordError("The file holds a number too long to read.") from None
    if _deeper_than(tree, MAX_DEPTH):
        raise too_deep
    if not isinstance(tree, dict) or str(tree.get("fileType")).strip().lower() != FILE_TYPE.lower():
        raise RecordError(f'This is not a Euchre record: it does not have "fileType": "{FILE_TYPE}".')
    try:
        document = msgspec.convert(tree, Document, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(f"The record is not laid out as EGN: {error}.") from None
    if str(document.version).strip().partition(".")[0] != "1":
        raise RecordError(f"EGN version {quoted(document.version)} cannot be read, only versions 1.x.")
    return document


def _deeper_than(tree: object, levels: int) -> bool:
    if not isinstance(tree, dict | list):
        return False
    children = tree.values() if isinstance(tree, dict) else tree
    return levels == 0 or any(_deeper_than(child, levels - 1) for child in children)
