"""Parties in the database, which is the truth: everything in memory is a copy."""
