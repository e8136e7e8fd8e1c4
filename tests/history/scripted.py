"""Games played move by move in this process and stored, so that a test can say who does what."""

from random import Random

from django.test import RequestFactory
from msgspec.json import decode
from msgspec.structs import replace

from engine.play import legal
from tables.changes import lobby, playing
from tables.changes.consequences import with_consequences, with_questions_settled
from tables.kinds import shuffling
from tables.store.saving import create, save
from web.callers import Caller


def seed_the_deals(monkeypatch, seed=1):
    monkeypatch.setattr(shuffling, "SECURE", Random(seed))


def eagerly(play):
    """Calls at the first chance, which brings euchres soon."""
    choices = legal(play)
    return next((action for action in choices if action.startswith("trump")), choices[0])


class Evening:
    """One table. Each of `sitters` is a person, or a person and the name that they type."""

    def __init__(self, *sitters, game="euchre", **options):
        table = blank = lobby.new_table(game, options, "normal", "normal", hints=False)
        for person, name in (each if isinstance(each, tuple) else (each, each.title()) for each in sitters):
            table = lobby.sit(table, person, name, None)
        started = playing.start(table, table.seats[0].person)
        self.table = replace(create(blank, with_consequences(blank, started, now=0)), unsaved=())
        self.code = self.table.code

    def change(self, how, *arguments, **named):
        changed = with_questions_settled(how(self.table, *arguments, **named), now=0)
        new = with_consequences(self.table, changed, now=0)
        assert save(self.table, new)
        self.table = replace(new, unsaved=())

    def move(self, choose=eagerly):
        table = self.table
        occupant = table.seats[table.turn]
        person = None if occupant.level else occupant.person
        self.change(playing.act, person, table.turn, table.seq, choose(table.play), person and str(table.seq))

    def play(self, hands=None, choose=eagerly):
        """That many more hands, or all that are left."""
        stop = hands and self.table.play.hand_number + hands
        while self.table.status == "playing" and self.table.play.hand_number != stop:
            self.move(choose)
        return self


def told(person, view, *arguments):
    """What a route answers that person."""
    request = RequestFactory().get("/")
    request.caller = Caller("", person, is_new=False, address="127.0.0.1", from_elsewhere=False)
    return decode(view(request, *arguments).content)
