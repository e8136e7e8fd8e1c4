"""The limits at tables. docs/hosting.md repeats these figures."""

from web.limits import Rate

SOCKETS_AN_ADDRESS = 1000
SOCKETS_A_GUEST = 30
WATCHERS_A_TABLE = 200

MESSAGES = Rate("messages", 600, 10)  # a socket
CHAT = Rate("chat messages", 40, 60)  # a person
ASKS = Rate("requests for a seat", 10, 60)  # a person
LINKS = Rate("private links", 20, 60)  # a person
HINTS = Rate("hints", 60, 60)  # a person
NEW_TABLES = Rate("new tables", 300, 60)  # an address, as are the rest
WRONG_CODES = Rate("wrong codes", 120, 60)
REVIEWS = Rate("hands reviewed", 600, 60)
