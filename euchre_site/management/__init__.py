"""The `euchre` commands, for manage.py."""
