"""Table codes: made to be read aloud, and read however they are typed."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

# No 0/O, 1/I/L, 2/Z, 5/S, 8/B, G/6 or U/V pairs. Nine of these 22 make 40.1 bits.
ALPHABET = "34679ACDEFHJKMNPQRTWXY"
LENGTH = 9


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """The code in what someone typed or pasted, a whole link included; "" if there is none."""
    text = unicodedata.normalize("NFKC", unquote(typed)).upper()
    text = re.split(r"[/?#&]", re.split("/[TPC]/", text, maxsplit=1)[-1])[0]
    code = "".join(filter(str.isalnum, text))
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else ""
