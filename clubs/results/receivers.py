"""Where results come from, and what they follow."""

from clubs.kind import AtAClub
from clubs.results import exporting, from_parties, from_tables, storing
from clubs.signals import members_merging
from parties.kind import AtAParty
from parties.signals import party_saved
from people import signals as people
from tables.signals import game_abandoned, game_finished


def connect() -> None:
    game_finished.connect(from_tables.record_game, sender=AtAClub)
    game_abandoned.connect(from_tables.record_game, sender=AtAClub)
    # After the party's own receiver, which stores the table's hands: `parties` is installed first.
    game_finished.connect(from_parties.record_table, sender=AtAParty)
    party_saved.connect(from_parties.record_change)
    members_merging.connect(storing.move_results)
    people.exporting.connect(exporting.own_results)
