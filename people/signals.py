"""How the apps above take part in what happens to a person. Connect in `AppConfig.ready`.

People are given by id, and may not be stored yet. Receivers run in the order of INSTALLED_APPS. All but the first four
run inside the one transaction that makes the change, so they must do nothing outside the database.
"""

from typing import Any

from django.dispatch import Signal

# With `person`. Return a list of phrases for what they have, such as "3 games", or [] if that is nothing.
describing = Signal()

# With `person`. Return a dict to add to the file that they download. No id, code of a link, or unseen card.
exporting = Signal()

# With `person`, as a page loads. Return True if they have something worth a recovery link, False if this is no time to
# offer one, or None.
weighing_recovery = Signal()

# With `person`, ahead of `forgetting`. For doing most of that in short transactions, as SQLite has only one writer.
about_to_forget = Signal()

# With `people`, before any of those below. For an app whose rows must be locked ahead of its tables.
changing = Signal()

# With `one` and `other`, before a browser of one becomes the other's. Raise a `Refusal` to stop it. Change nothing:
# it is also sent for the page that asks first.
checking_join = Signal()

# With `kept` and `gone`, who are both stored. Give `kept` all that `gone` has. `gone` is deleted afterwards.
joining = Signal()

# With `person`, who is deleted afterwards. Take their name and words out of what others keep, and leave scores right.
forgetting = Signal()

# With `browser` (its key) and `person`, whom it no longer is: it was signed out, linked to someone else without a
# merge, or they were forgotten. A `Browser` row is never deleted, so whatever hangs from one must be removed here.
signed_out = Signal()


def answers(signal: Signal, person: str) -> list[Any]:
    return [answer for _, answer in signal.send(None, person=person)]
