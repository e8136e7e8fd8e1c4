"""How the apps above hear of what happens at a table."""

from django.dispatch import Signal

# Sent by the table's `Kind` class, with `table` (its state) and `game` (its row), inside the transaction that stores
# the last move. What a receiver writes is stored with that move or not at all, and so exactly once. It may be called
# again if that transaction is rolled back, so it must do nothing outside the database.
game_finished = Signal()

# The same, for a game that was ended early. `table` is as it was just before.
game_abandoned = Signal()

# Sent with `table` (its state) once any change to it is stored, by the one process that made the change. It is sent on
# the event loop, ahead of the move's answer, so a receiver must neither wait nor use the database.
table_changed = Signal()
