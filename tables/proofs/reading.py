"""A saved proof, from its bytes."""

import json
import re
from typing import Any

import msgspec

from tables.proofs.evidence import Evidence

MAX_BYTES = 4 * 1024**2
HEX_FIELDS = ("secret", "seal", "cuts", "text", "set_aside")
CARD_FIELDS = ("pack", "cards", "shown", "upcard")
WHERE_FROM = 'After a game, open the line about its deals and choose "Save the proof".'


class Unreadable(Exception):
    pass


def read_evidence(data: bytes) -> Evidence:
    if len(data) > MAX_BYTES:
        raise Unreadable(f"The file is too large: a proof may be up to {MAX_BYTES // 1024**2} MiB.")
    try:
        tree = json.loads(data, object_hook=_tidied)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Unreadable(f"The file is empty. {WHERE_FROM}") from None
        if '"proof"' not in error.doc:
            raise Unreadable(f"This is not a proof. {WHERE_FROM}") from None
        raise Unreadable(
            f"The file is not whole JSON: it is damaged or cut short at line {error.lineno}, column {error.colno}."
        ) from None
    except UnicodeDecodeError:
        raise Unreadable("The file is cut short, or is not saved as UTF-8 or UTF-16 text.") from None
    except (RecursionError, ValueError):
        raise Unreadable("This is not a proof: it is nested too deeply, or holds a number too long to read.") from None
    if isinstance(tree, dict) and "secret" in tree:
        raise Unreadable(f"This is only the server's half, with no record of what a page saw. {WHERE_FROM}")
    if not isinstance(tree, dict) or "proof" not in tree:
        raise Unreadable(f"This is not a proof. {WHERE_FROM}")
    try:
        return msgspec.convert(tree, Evidence, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause = re.sub(
            "`str` matching regex '(.*)'", lambda form: "hex digits" if "a-f" in form[1] else "a card", str(error)
        )
        raise Unreadable(f"The proof is not in the stated form: {ascii(cause[:200])[1:-1]}.") from None


def _tidied(fields: dict[str, Any]) -> dict[str, Any]:
    """Hex digits and cards are read in any letter case, and with stray spaces."""

    def tidy(field: str, value: object) -> object:
        if isinstance(value, str):
            return value.strip().lower() if field in HEX_FIELDS else value.strip().upper()
        return value

    for field in fields.keys() & {*HEX_FIELDS, *CARD_FIELDS}:
        value = fields[field]
        fields[field] = [tidy(field, each) for each in value] if isinstance(value, list) else tidy(field, value)
    return fields
