"""Turns the JSON that a client sent into a typed value, or a refusal that names the cause."""

import json
from typing import Any, TypeVar

import msgspec

from web.limits import NESTING
from web.refusals import Refusal

T = TypeVar("T")

# Fields that hold one of our own words, which are read in any letter case.
KEYWORDS = ("bots", "cards", "format", "level", "pace", "reaction")
NESTS = (dict, list)


def parse(text: str | bytes) -> dict[str, Any]:
    too_deep = Refusal("malformed", f"That message is nested too deeply: {NESTING} levels at most.")
    try:
        # The standard parser lets broken Unicode through, so that `typed` can refuse it under the message's own id.
        fields = json.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise Refusal("malformed", "That message is not JSON.") from None
    if isinstance(fields, NESTS) and _deeper_than(NESTING, fields):
        raise too_deep
    if not isinstance(fields, dict):
        raise Refusal("malformed", "A message must be a JSON object.")
    return fields


def typed(fields: dict[str, Any], kind: type[T]) -> T:
    try:
        msgspec.json.encode(fields)
        keywords = {key: value.strip().lower() for key in KEYWORDS if isinstance(value := fields.get(key), str)}
        return msgspec.convert(fields | keywords, kind)
    except UnicodeEncodeError:
        raise Refusal("malformed", "That text has broken Unicode in it. Type it again.") from None
    except msgspec.ValidationError as error:
        raise Refusal("malformed", f"That message cannot be used: {str(error)[:200]}.") from None


def _deeper_than(levels: int, value: dict[str, Any] | list[Any]) -> bool:
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper_than(levels - 1, item) for item in inner if isinstance(item, NESTS))
