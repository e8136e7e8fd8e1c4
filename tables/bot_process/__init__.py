"""Bots think in a process of their own, so that no table waits for another and a hung bot can be stopped."""
