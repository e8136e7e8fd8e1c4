"""The parts of an EGN file that we use. Other keys are ignored."""

import json
import re
import unicodedata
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
    final_score: object = None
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
    deal_number: object = None


class Document(Struct):
    version: str | float
    metadata: Metadata
    deals: list[Deal | str]


def parse(data: bytes) -> Document:
    if len(data) > MAX_BYTES:
        raise RecordError(f"The file is too large: a record may be up to {MAX_BYTES // 1024**2} MiB.")
    too_deep = RecordError(f"The file is nested too deeply: a record may have up to {MAX_DEPTH} levels.")
    not_a_record = RecordError("This is not a Euchre record. A record is a text file, and its name ends in .egn.")
    try:
        tree = json.loads(data, object_hook=_without_nulls)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise RecordError("The file is empty.") from None
        if FILE_TYPE not in error.doc and not error.doc.lstrip().startswith("{"):
            raise not_a_record from None
        cut = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        cause = "is cut short" if cut else "is damaged: its JSON cannot be read"
        raise RecordError(f"The file {cause} at line {error.lineno}, column {error.colno}.") from None
    except UnicodeDecodeError:
        if FILE_TYPE.encode() not in data.replace(b"\0", b""):
            raise not_a_record from None
        raise RecordError("The record is cut short, or is not saved as UTF-8 or UTF-16 text.") from None
    except ValueError:
        raise RecordError("The file holds a number too long to read.") from None
    if _deeper_than(tree, MAX_DEPTH):
        raise too_deep
    if not isinstance(tree, dict) or keyword(str(tree.get("fileType"))) != keyword(FILE_TYPE):
        raise RecordError(f'This is not a Euchre record: it does not have "fileType": "{FILE_TYPE}".')
    try:
        document = msgspec.convert(tree, Document, strict=False)
    except msgspec.ValidationError as error:
        raise RecordError(_plainly(str(error))) from None
    except UnicodeError:
        raise RecordError("The record holds half of a character where a number or a name should be.") from None
    if len(document.deals) > MAX_DEALS:
        raise RecordError(f"A record may have up to {MAX_DEALS} hands, and this one has {len(document.deals)}.")
    if str(document.version).strip().partition(".")[0] != "1":
        raise RecordError(f"EGN version {quoted(document.version)} cannot be read, only versions 1.x.")
    return document


def keyword(text: str) -> str:
    """One spelling of a word of the format's, whatever the keyboard and the spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).upper().split())


def _without_nulls(fields: dict[str, object]) -> dict[str, object]:
    """Many programs write null for a key that they have nothing for."""
    return {key: value for key, value in fields.items() if value is not None}


def _plainly(complaint: str) -> str:
    """msgspec gives the place only in its message, which ends like " - at `$.deals[0].initialState.dealer`"."""
    path = complaint.partition(" - at `$")[2]
    hand, missing = re.match(r"\.deals\[(\d+)\]", path), re.match(r"Object missing required field `(\w+)`", complaint)
    place = f"Hand {int(hand[1]) + 1} of the record" if hand else "The record"
    if missing:
        return f'{place} has no "{missing[1]}".'
    keys = re.findall(r"\.(\w+)", path)
    return f'{place} has something in "{keys[-1]}" that does not belong there.' if keys else f"{place} is damaged."


def _deeper_than(tree: object, levels: int) -> bool:
    if not isinstance(tree, dict | list):
        return False
    children = tree.values() if isinstance(tree, dict) else tree
    return levels == 0 or any(_deeper_than(child, levels - 1) for child in children)
