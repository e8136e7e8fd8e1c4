"""How the apps above hear of what happens at a party."""

from django.dispatch import Signal

# With `old` and `new`, its states, inside the transaction that stores a change, while the party is locked. A table on
# phones that finishes by itself is no such change: that is `tables.signals.game_finished`.
party_saved = Signal()
