"""Django's admin, which only loads this with EUCHRE_ADMIN=on. It finds, describes and deletes, and edits no field."""

from euchre_site.admin import clubs, daily, parties, people, signing_in, tables

__all__ = ["clubs", "daily", "parties", "people", "signing_in", "tables"]
