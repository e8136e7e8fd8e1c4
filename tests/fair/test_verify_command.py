import json
import subprocess
from argparse import Namespace

import pytest

from euchre_site.commands import verify
from tests.fair.devices import Night
from tests.support.guest import cautious
from tests.support.server import EUCHRE


@pytest.fixture(scope="module")
def text(node):
    night = Night(node, hands=2)
    device = night.device("ann", "Ann")
    night.do("ann", "start").play(cautious)
    return json.dumps(device.evidence(), indent=1)


@pytest.fixture
def verified(tmp_path, capsys):
    def run(data):
        (tmp_path / "proof.json").write_bytes(data.encode() if isinstance(data, str) else data)
        return verify.run(Namespace(file=tmp_path / "proof.json")), "".join(capsys.readouterr())

    return run


def test_the_command_needs_no_server_and_makes_no_data(text, tmp_path):
    (tmp_path / "proof.json").write_text(text, encoding="utf-8")
    done = subprocess.run([EUCHRE, "verify", "proof.json"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "These deals check out.")
    assert [path.name for path in tmp_path.iterdir()] == ["proof.json"]


def test_the_status_tells_a_difference_from_too_little_seen(text, verified):
    evidence = json.loads(text)
    hand = evidence["seen"]["deals"][1]["hands"][0]["cards"]
    hand[0] = "2C"
    status, said = verified(json.dumps(evidence))
    assert status == 1
    assert "In hand 2, seat 1 was dealt the two of clubs, but the proof gives the " in said
    evidence["seen"]["deals"] = []
    status, said = verified(json.dumps(evidence))
    assert (status, said.splitlines()[0]) == (3, "Too little seen to check these deals.")


def test_a_file_saved_again_by_an_editor_reads_the_same(text, verified):
    secret = json.loads(text)["proof"]["secret"]
    retyped = text.replace(secret, f" {secret.upper()} ").replace('"JH"', '"jh"')
    for data in text.encode("utf-8-sig"), text.replace("\n", "\r\n").encode("utf-16"), retyped:
        assert verified(data) == verified(text)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "empty"),
        (lambda text: text[:500], "cut short at line"),
        (lambda text: text + " " * 5_000_000, "too large"),
        (lambda text: '{"a":' * 100_000, "nested too deeply"),
        (lambda text: "[]", "not a proof"),
        (lambda text: json.dumps(json.loads(text)["proof"]), "only the server's half"),
        (lambda text: text.replace('"secret": "', '"secret": "z'), "Expected hex digits - at `$.proof.secret`"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "$.format"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, verified, spoil, cause):
    status, said = verified(spoil(text))
    assert status == 2
    assert cause in said
