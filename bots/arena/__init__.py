"""Matches between bots, over duplicate deals played through the engine."""
