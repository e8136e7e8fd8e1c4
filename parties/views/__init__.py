"""A party's pages and HTTP routes."""
