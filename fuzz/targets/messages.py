"""A run of socket messages at a table or a party: each is parsed, read and carried out, and the result is encoded."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial

import msgspec

from fuzz.targets import assert_fit_to_show, at_a_party, at_a_table, script_in
from fuzz.targets.scene import Scene
from web.parsing import parse
from web.refusals import Refusal

COVERS = (
    "web/parsing.py",
    "people/names.py",
    *(f"{app}/{part}" for app in ("tables", "parties") for part in ("changes/*", "protocol/incoming.py")),
)
MAX_BYTES = 8000
WORDS = ("ann", "bo", "cy", "di", "ed", "Ann", "Hank", "claim", "pass", "fox", "sharp", "pepper", "solitaire", "$token")

SCENES: dict[str, Callable[[], Scene]] = {
    **{name: partial(at_a_table.AtATable, name) for name in at_a_table.STARTS},
    **{name: partial(at_a_party.AtAParty, name) for name in at_a_party.STARTS},
}


class Step(msgspec.Struct):
    who: str = "ann"
    send: object = None  # a message, or else the very text of one. "$name" stands for what the sender's page knows.
    wait: int = 0  # seconds, beforehand
    play: int = 0  # moves or results, beforehand
    then_leaves: bool = False


class Script(msgspec.Struct):
    at: str
    steps: list[Step]


def seeds() -> Iterator[object]:
    for place in (at_a_table, at_a_party):
        for name in place.STARTS:
            for story in place.STORIES:
                yield {"at": name, "steps": [_step(*line) for line in story]}
            texts = ('{"type": "finish", "id": ""}', '{"type": "say", "id": "", "text": "Hi"}', "[" * 9 + "]" * 9)
            yield {"at": name, "steps": [{"send": text} for text in texts]}


def _step(who: str, kind: str, fields: Mapping[str, object]) -> dict[str, object]:
    does = {"send": {"type": kind, "id": "1", **fields}} if kind else fields
    return {**msgspec.structs.asdict(Step(who)), **does}


def run(data: bytes) -> bool:
    script = script_in(data, Script)
    if not script or script.at not in SCENES:
        return False
    scene, accepted = SCENES[script.at](), False
    for step in script.steps[:30]:
        person = step.who if step.who in WORDS[:5] else "ann"
        scene.pass_time(min(max(step.wait, 0), 10**6), moves=min(step.play, 60))
        try:
            if step.send is not None:
                text = step.send if isinstance(step.send, str) else json.dumps(step.send)
                for name, value in scene.known_to(person).items():
                    text = text.replace(f'"${name}"', json.dumps(value))
                scene.carry_out(person, parse(text))
                accepted = True
        except Refusal as refusal:
            assert_fit_to_show(refusal.message)
        else:
            scene.check(person)
        if step.then_leaves:
            scene.leaves(person)
    return accepted
