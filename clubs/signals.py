"""What happens to a club's people and tables. Each is sent by `Club`, inside the transaction that stores it."""

from django.dispatch import Signal

# With `kept` and `gone`: two members of one club are the same person. Give `kept` whatever is `gone`'s, whose row is
# then deleted.
members_merging = Signal()

# With `member`, whose row stays: they have left, been removed or been forgotten.
member_left = Signal()

# With `member`, and `former`, a person's id or None: the membership is now another person's.
member_moved = Signal()

# With `table`, its row, and `member`, who opened it.
table_opened = Signal()
