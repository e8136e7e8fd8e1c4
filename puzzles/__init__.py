"""Puzzles: one a day, more on request, and a second try at a decision of one's own. docs/puzzles.md describes them."""
