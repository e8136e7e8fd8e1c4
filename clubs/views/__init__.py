"""A club's routes."""
