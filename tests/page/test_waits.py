"""Playwright tries a bare expression once and then needs `eval`, which the page's policy forbids. So such a wait passes
on a quick machine and fails on a busy one."""

import ast
import re
from pathlib import Path

FUNCTION = re.compile(r"""f?['"]\(.*?\) =>""")


def test_every_wait_in_a_browser_is_given_a_function():
    waits = [
        (path.name, ast.unparse(call.args[0]))
        for path in Path(__file__).parents[1].rglob("*.py")
        if "wait_for_function" in (source := path.read_text())
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "wait_for_function"
    ]
    assert waits
    assert [wait for wait in waits if not FUNCTION.match(wait[1])] == []
