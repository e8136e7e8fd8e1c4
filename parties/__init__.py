"""Euchre parties: seating a room round by round, and keeping its scores."""
