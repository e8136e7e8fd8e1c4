"""The commands and configuration in docs/hosting.md, for tests to run."""

import re
import shlex
from pathlib import Path

from tests.support.server import Server

TEXT = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")


def block(heading, number=0):
    """One of the code blocks under a heading."""
    section = re.split(r"\n#+ ", TEXT.split(f"# {heading}\n")[1])[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)[number]


def adapted(text, ours):
    """With our own ports and files in place of the manual's."""
    assert all(theirs in text for theirs in ours), "the manual has changed"
    return re.sub("|".join(map(re.escape, ours)), lambda found: str(ours[found[0]]), text)


def server(folder, line, **more):
    """What a line such as `NAME=value euchre serve --flag` starts, on a port of ours on loopback."""
    variables, _, flags = line.partition("euchre serve")
    given = dict(word.split("=", 1) for word in shlex.split(variables))
    return Server(folder, *shlex.split(flags), **given, **more)
