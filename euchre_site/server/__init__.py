"""Daphne, as `euchre serve` runs it."""
