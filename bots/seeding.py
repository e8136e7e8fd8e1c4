"""Chance that can be repeated: the same view and seed give the same numbers, in any process."""

from hashlib import blake2b

from msgspec import json

from engine.view import View


def seed_for(view: View, seed: int) -> int:
    known = (seed, view.seat, view.hand_number, view.dealer, view.upcard, sorted(view.hand), view.history)
    return int.from_bytes(blake2b(json.encode(known), digest_size=8).digest())
