"""A season's standings, worked out from its games in order. Nothing here knows of the database."""
