"""Django's settings for SQLite, PostgreSQL and Redis."""

from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from django.utils.crypto import salted_hmac

# Without fullfsync, a Mac calls a commit done while it is still in the drive's cache.
DURABLY = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"

# For PostgreSQL's end. A process that vanishes in the middle of a move would keep its tables locked, and each
# connection that we gave up on would take one of the server's hundred places for two hours.
NOTICING_US_GO = {"idle_in_transaction_session_timeout": "4s", "tcp_keepalives_idle": 10, "tcp_keepalives_interval": 2}


def sqlite(folder: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "euchre.sqlite3",
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            "init_command": f"PRAGMA journal_mode=WAL; {DURABLY}",
        },
    }


def postgresql(url: str) -> dict[str, Any]:
    from euchre_site.config.watched_connection import WatchedConnection  # here, so that SQLite does not load psycopg

    given: dict[str, Any] = environ.Env.db_url_config(url)
    if not given["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must end with the database's name, as in postgresql://HOST/euchre.")
    return given | {
        "CONN_MAX_AGE": 0,
        "CONN_HEALTH_CHECKS": True,
        # Behind PgBouncer, the next fetch may be on another connection.
        "DISABLE_SERVER_SIDE_CURSORS": True,
        "OPTIONS": {
            # A database that vanishes without closing its connections is noticed in seconds, not hours.
            "connect_timeout": 2,
            "tcp_user_timeout": 4000,
            "keepalives_idle": 2,
            "keepalives_interval": 1,
            "options": " ".join(f"-c {name}={value}" for name, value in NOTICING_US_GO.items()),
            # The pool's pauses between attempts double; giving up early keeps them short, and the next query asks anew.
            "pool": {
                "min_size": 2,
                "max_size": 10,
                "timeout": 2,
                "reconnect_timeout": 1,
                "connection_class": WatchedConnection,
            },
            **given.get("OPTIONS", {}),
        },
    }


def redis_layer(url: str, secret_key: str) -> dict[str, Any]:
    """Redis publishes across its numbered databases, so the prefix tells sites apart: by number and by secret key."""
    from redis.connection import parse_url  # here, so that a site without Redis does not load its client

    number = parse_url(url).get("db", 0)  # type: ignore[no-untyped-call]
    site = salted_hmac("Redis prefix", str(number), secret_key, algorithm="sha256").hexdigest()[:12]
    return {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": url, "socket_connect_timeout": 1}], "prefix": f"euchre-{site}"},
    }
