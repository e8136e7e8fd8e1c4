"""Players that are given a seat's view and answer with an action."""
