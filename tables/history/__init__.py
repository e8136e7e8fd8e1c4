"""Past games: figures, stepping through, review and records."""
