"""The limits at parties. docs/hosting.md repeats these figures."""

from web.limits import Rate

PLAYERS = 200
PLAYERS_EVER = 400  # with those who have left
HOSTS = 10
CLAIMS = 200
CLAIMS_A_NAME = 5
HANDS = 32
MINUTES = 180
PASTED_LINES = 1000
PAGES_A_PARTY = 1000
SEATINGS_WAITING = 16  # in one process

HOSTS_CHANGES = Rate("changes to a party", 1200, 60)  # a person
GUESTS_CHANGES = Rate("changes to a party", 30, 60)  # a person
ROUNDS = Rate("rounds started", 60, 60)  # a person
NEW_PARTIES = Rate("new parties", 30, 60)  # an address
