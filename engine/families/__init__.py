"""The base class of games, and the families that score alike."""
