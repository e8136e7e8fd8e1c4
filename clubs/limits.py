"""The limits at clubs. docs/hosting.md repeats these figures."""

from web.limits import Rate

MEMBERS = 1000
MEMBERS_EVER = 2000  # with those who have left
CLUBS_A_PERSON = 30
KNOCKS = 100  # waiting at one club
RESULTS = 100_000  # past which none can be entered by hand
SEASONS = 200

NEW_CLUBS = Rate("new clubs", 20, 60)  # an address
ARRIVALS = Rate("requests to join", 200, 60)  # an address
CHANGES = Rate("changes to a club", 240, 60)  # a member
