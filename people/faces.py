"""A face is a key that the page draws. One that it does not know shows as an initial."""

import re

from web.refusals import Refusal


def read_face(typed: str | None) -> str | None:
    if typed is None:
        return None
    face = typed.strip().lower()
    if not re.fullmatch("[a-z0-9-]{1,24}", face):
        raise Refusal("bad_face", "There is no such face. Pick another.")
    return face
