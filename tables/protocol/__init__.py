"""The messages on a table's socket, in both directions."""
