"""Web Push, for those who ask. No other app names this one: it listens to their signals."""
