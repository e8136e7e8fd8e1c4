"""Devices that run the page's own cutting and checking in Node, at tables that are played in this process."""

import json
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

from msgspec import convert, to_builtins

from engine.events import ThrownIn
from engine.play import legal, pack
from tables.changes import lobby, playing
from tables.changes.cutting import deal_number
from tables.proofs.checking import check
from tables.proofs.evidence import Evidence
from tables.protocol.broadcast import Broadcast
from tests.support.programs import require
from tests.tables.cast import Evening

HERE = Path(__file__).parent
_numbers = count()


@contextmanager
def start_node():
    command = [require("node", "nodejs"), HERE / "pages.mjs"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=HERE.parents[1] / "frontend", **pipes) as process:

        def ask(device, do, **fields):
            print(json.dumps({"device": device, "do": do} | fields), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


class Device:
    def __init__(self, night, person):
        self.night, self.person, self.number = night, person, next(_numbers)
        self.revealed = None
        self.reload()

    def ask(self, do, **fields):
        return self.night.node(self.number, do, **fields)

    def reload(self):
        self.ask("load", code=self.night.table.code)
        self.wake()

    def lock(self):
        self.is_open = False

    def wake(self):
        self.is_open, self.shown, self.version = True, None, None

    def look(self, revealed=None):
        """Is sent the table, and has its cuts answered."""
        fresh, self.version = self.shown is None, self.night.table.version
        message, self.shown = Broadcast(self.night.table).for_person(self.person, revealed, self.shown)
        if sent := self.ask("table", table=json.loads(message), fresh=fresh):
            self.ask(
                "answers", accepted=[self.night.send(self.person, each.pop("type"), **each) == "ok" for each in sent]
            )

    def evidence(self):
        return self.ask("check", code=self.night.table.code, game=self.night.last_game, proof=self.night.proof)[
            "evidence"
        ]

    def findings(self):
        return judged(self.night.node, self.evidence())


def judged(node, evidence):
    """The page's findings, which must be those of `euchre verify`. Only their names for cards differ."""
    page, command = node(None, "judge", evidence=evidence), to_builtins(check(convert(evidence, Evidence)))
    assert len(page["faults"]) == len(command["faults"]), (page, command)
    assert page | {"faults": []} == command | {"faults": []}
    return page


class Night(Evening):
    """After each step, every open device is shown the table."""

    def __init__(self, node, game="euchre", **options):
        self.node, self.devices = node, []
        node(None, "seed")
        super().__init__(lobby.new_table(game, options, "normal", "normal", hints=False))

    def keep(self, old, new):
        ended = new if new.status == "finished" else old if old.status == "playing" and not new.play else None
        if ended:
            self.last_game = ended.game_number
            self.proof = to_builtins(ended.shuffle) | {"pack": pack(ended.play), "deals": deal_number(ended.play)}
        return super().keep(old, new)

    def device(self, person, *names):
        """A new device of this person's, with a seat for each name."""
        self.devices.append(device := Device(self, person))
        self.comes(person)
        for name in names:
            self.do(person, "sit", name=name)
        self.show()
        return device

    def show(self):
        for device in self.devices:
            while device.is_open and device.version != self.table.version:
                device.look()
        return self

    def step(self, choose):
        table = self.table
        occupant = table.seats[table.turn]
        if len(table.seats_of(occupant.person)) > 1:
            for device in self.devices:
                if device.is_open and device.person == occupant.person:
                    device.look(revealed=table.turn)
        mover, action = None if occupant.level else occupant.person, choose(legal(table.play))
        self.change(lambda table: playing.act(table, mover, table.turn, table.seq, action))
        return action

    def throw_in(self, shown):
        """The seat whose turn it is shows these cards for a new deal. A real ace with no face is too rare to await."""
        with patch("engine.play.decide", lambda play, _: (ThrownIn(play.turn, shown),)):
            self.step(min)
        return self

    def play(self, choose, hands=None):
        """That many more hands, or all that are left."""
        stop = hands and self.table.play.hand_number + hands
        while self.show().table.status == "playing" and self.table.play.hand_number != stop:
            self.step(choose)
        return self
