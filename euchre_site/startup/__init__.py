"""What a command does before it can work on the tables."""
