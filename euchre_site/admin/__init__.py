"""Django's admin, which only loads this with EUCHRE_ADMIN=on. It finds, describes and deletes, and never edits."""

from euchre_site.admin import daily, parties, people, signing_in, tables

__all__ = ["daily", "parties", "people", "signing_in", "tables"]
