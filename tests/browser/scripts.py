"""The scripts that tests run in a page."""

from pathlib import Path


def read_script(name):
    """Without its last semicolon, so that a function can be called where it stands."""
    return Path(__file__).with_name(name).read_text(encoding="utf-8").rstrip(";\n")
