"""The limits at parties. docs/hosting.md repeats these figures."""

from web.fair_queue import AtOnce, FairQueue, Waiting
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

HOSTS_CHANGES = Rate("changes to a party", 1200, 60)  # a person
GUESTS_CHANGES = Rate("changes to a party", 30, 60)  # a person
ROUNDS = Rate("rounds started", 60, 60)  # a person
NEW_PARTIES = Rate("new parties", 30, 60)  # an address

# A change is made on the thread that stores every move, so all parties together make one at a time.
CHANGES = FairQueue("changes to parties", AtOnce(1, 1, 1), Waiting(2000, 1000), patience=60, rests=True)
SEATINGS = FairQueue("rounds to seat", AtOnce(1, 1, 1), Waiting(16, 8), patience=60)
