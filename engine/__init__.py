"""The rules of every game: pure values in, pure values out."""
