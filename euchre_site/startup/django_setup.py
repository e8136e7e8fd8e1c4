"""Loads Django for the `euchre` command. Under manage.py it is loaded already."""

import os
from pathlib import Path

import django
from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

import bots
from euchre_site.startup.failing import fail


def set_up_django() -> None:
    if not apps.ready:
        os.environ["DJANGO_SETTINGS_MODULE"] = "euchre_site.settings"  # the shell may have another project's
        try:
            django.setup()
        except ImproperlyConfigured as error:
            fail(error)
    if not os.access(Path(bots.__file__).parent, os.W_OK):
        os.environ.setdefault("NUMBA_CACHE_DIR", str(settings.DATA_DIR / "cache"))


def require_redis(what: str) -> None:
    if not settings.REDIS_URL:
        fail(f"{what} needs REDIS_URL: without Redis, processes cannot tell each other about moves.")
