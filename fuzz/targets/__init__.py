"""One module for each thing that we parse. None needs atheris, so the tests can run them too."""

import json
import os
from collections.abc import Iterator
from importlib import import_module
from typing import Protocol, TypeVar

import django
import msgspec
from django.apps import apps

T = TypeVar("T")

NAMES = ("records", "actions", "messages", "lists", "proofs")


class Target(Protocol):
    COVERS: tuple[str, ...]  # the files whose coverage is reported, as patterns
    MAX_BYTES: int
    WORDS: tuple[str, ...]  # worth trying, beside those in the seeds

    def seeds(self) -> Iterator[object]:
        """Good inputs, as JSON values."""

    def run(self, data: bytes) -> bool:
        """Whether the input was accepted. Any exception is a finding."""


def load(name: str) -> Target:
    if not apps.ready:
        os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
        django.setup()
    target: Target = import_module(f"{__name__}.{name}")
    return target


def script_in(data: bytes, shape: type[T]) -> T | None:
    """For a target whose input wraps what is parsed. The standard parser lets broken Unicode through to it."""
    try:
        return msgspec.convert(json.loads(data), shape)
    except (ValueError, RecursionError):
        return None


def assert_fit_to_show(text: str) -> None:
    """A refusal says something, briefly, and can be sent."""
    assert 0 < len(text.encode()) < 4000, text
