"""Kinds of table: where the packs come from, and who may do what."""
