"""Heavy users, and the ordinary table that is timed beside them."""
