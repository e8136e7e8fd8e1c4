"""One socket at one table: what it may ask, and what it is shown."""
