"""Lessons for a newcomer: set hands on the real engine, with June talking. See docs/learning.md."""
