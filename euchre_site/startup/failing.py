"""How a set-up that cannot work ends: one line that says why, and status 1."""

import sys
from typing import NoReturn


def fail(reason: object) -> NoReturn:
    sys.exit(f"euchre: {' '.join(str(reason).split())}")
