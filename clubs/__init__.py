"""Clubs: people who play together all year, behind one link."""
