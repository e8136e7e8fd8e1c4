"""The one shuffle. Its recipe is public, in docs/fair-deals.md, and the page follows it too: never change it."""

import hashlib
import hmac
from collections.abc import Sequence
from random import Random, SystemRandom

from tables.state import Shuffle

SECURE: Random = SystemRandom()


def new_secret() -> str:
    return SECURE.randbytes(32).hex()


def seal_of(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def first_dealer(shuffle: Shuffle, seats: int) -> int:
    return int.from_bytes(_digest(shuffle, f"{','.join(shuffle.cuts)}|dealer"), "big") % seats


def in_deal(shuffle: Shuffle, deal: int, pack: Sequence[str]) -> tuple[str, ...]:
    """The pack's order for a game's deal, counting from 1 and counting redeals."""
    begun = hmac.new(bytes.fromhex(shuffle.secret), f"{','.join(shuffle.cuts)}|{deal}|".encode(), "sha256")

    def digest(place: int) -> bytes:
        finished = begun.copy()  # cheaper than keying each one
        finished.update(b"%d" % place)
        return finished.digest()

    return tuple([pack[place] for place in sorted(range(len(pack)), key=digest)])


def hand_key(shuffle: Shuffle, deal: int, seat: int) -> str:
    """A page locks its note of a hand with this and forgets it, so only the secret opens the note again."""
    return _digest(shuffle, f"hand|{deal}|{seat}")[:16].hex()


def shuffled(pack: Sequence[str], source: Random = SECURE) -> tuple[str, ...]:
    """Under a secret that is thrown away, for a pack that no seal covers. Only tests pass a source."""
    return in_deal(Shuffle(source.randbytes(32).hex()), 1, pack)


def _digest(shuffle: Shuffle, text: str) -> bytes:
    return hmac.digest(bytes.fromhex(shuffle.secret), text.encode(), "sha256")
