"""The ASGI application: the page's files, Django, and the sockets of tables and parties."""

import os
from pathlib import Path

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "euchre_site.settings")
django.setup(set_prefix=False)

# These need Django to be set up.
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.apps import apps  # noqa: E402
from django.conf import settings  # noqa: E402
from django.urls import re_path  # noqa: E402

from parties.consumer import PartyConsumer  # noqa: E402
from tables.live.current import the_hub  # noqa: E402
from tables.models import Table  # noqa: E402
from tables.sockets.consumer import TableConsumer  # noqa: E402
from tables.views.health import Health  # noqa: E402
from web.files import PageFiles  # noqa: E402
from web.gate import Gate  # noqa: E402

django_application = Gate(ask_database=lambda: the_hub().database.run(Table.objects.exists))
http_application = PageFiles(
    django_application,
    root=settings.PAGE_DIR,
    prefix="/static/",
    immutable_file_test=r"^/static/assets/",
    mimetypes={".webmanifest": "application/manifest+json"},
)
if settings.ADMIN:
    http_application.add_files(Path(apps.get_app_config("admin").path, "static"), prefix="/static/")

application = ProtocolTypeRouter(
    {
        "http": Health(http_application),
        "websocket": URLRouter(
            [
                re_path(r"^ws/parties/(?P<code>.*)", PartyConsumer.as_asgi()),
                # Any other path is an unknown table, where the router alone would raise.
                re_path(r"^(?:ws/tables/(?P<code>.*))?", TableConsumer.as_asgi()),
            ]
        ),
    }
)
