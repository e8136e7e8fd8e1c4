"""The page's source keeps to one kit. A misspelled class or token fails silently in a browser, so it fails here."""

import re

from tests.page.source import CODE, SOURCE, STYLES, found


def classes_in(css):
    return {
        name for selector in re.findall(r"([^{};]+)\{", css) for name in re.findall(r"\.([a-zA-Z][\w-]*)", selector)
    }


def test_no_class_is_global():
    plain = {path: css for path, css in STYLES.items() if not path.name.endswith(".module.css")}
    assert {path.parent for path in plain} == {SOURCE / "kit/theme"}
    assert [path.name for path, css in plain.items() if classes_in(css)] == []
    assert found(r":global", STYLES) == {}
    assert found(r"""\bclass="[^"]*"|\bcx\([^)]*"[^)]*\)|classList\.\w+\("[^"]*""", CODE) == {}


def test_every_class_that_is_used_is_defined_and_the_other_way_round():
    used = {path: set() for path in STYLES}
    for path, code in CODE.items():
        imports = re.findall(r'import (\w+) from "(.*\.module\.css)"', code)
        for name, sheet in [*imports, ("ui", SOURCE / "kit/ui.module.css")]:
            used[(path.parent / sheet).resolve()] |= set(re.findall(rf"(?<![\w/.]){name}\.(\w+)", code))
    odd = {path.name: classes_in(css) ^ used[path] for path, css in STYLES.items()}
    assert {name: classes for name, classes in odd.items() if classes} == {}


def test_every_variable_that_is_used_without_a_default_is_set_somewhere():
    everything = "".join([*STYLES.values(), *CODE.values()])
    defined = set(re.findall(r'(--[\w-]+)"?\s*:', everything)) | set(re.findall(r'"(--[\w-]+)"', everything))
    assert set(re.findall(r"var\((--[\w-]+)\)", everything)) - defined == set()


def test_only_the_kit_opens_dialogs_saves_files_and_asks_the_api():
    assert list(found(r"<dialog|showModal", CODE)) == ["kit/Sheet.tsx"]
    assert found(r"<\w+[^<>]* download\b[^<>]*>", CODE) == {}
    assert list(found(r'\bfetch\((?!"/healthz)', CODE)) == ["kit/api.ts"]
