"""What shows that a game was dealt as sealed, and checking it. Nothing here needs Django."""
