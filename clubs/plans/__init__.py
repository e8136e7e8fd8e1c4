"""A club's next game, its calendar file, and the link of its voice call."""
