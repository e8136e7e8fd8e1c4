"""People: their browsers, names, settings and companions."""
