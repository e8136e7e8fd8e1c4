"""The limits on a person. docs/hosting.md repeats these figures."""

from web.limits import Rate

BROWSERS = 20
SETTINGS_BYTES = 4096

CHANGES = Rate("changes to names and settings", 600, 60)  # an address, as are the rest
NEW_CODES = Rate("new codes", 60, 60)
WRONG_CODES = Rate("wrong codes for linking", 20, 60)
TURNOVERS = Rate("devices linked or signed out", 20, 60)
DOWNLOADS = Rate("downloads of your data", 20, 60)
