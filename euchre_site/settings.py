"""Every setting comes from the environment; docs/hosting.md lists the variables."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import environ
from django.core.exceptions import ImproperlyConfigured

from euchre_site.data_folder import data_folder, kept_secret_key

env = environ.Env()


def text(name: str, default: str = "") -> str:
    return str(env.str(name, "")).strip() or default


def switch(name: str, default: str) -> bool:
    value = text(name, default).lower()
    if value not in ("on", "off"):
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return value == "on"


def address(name: str, *schemes: str) -> str:
    value = text(name)
    if not value:
        return ""
    # The value is never quoted, as it may hold a password.
    scheme, _, rest = value.partition("://")
    if scheme.lower() not in schemes:
        raise ImproperlyConfigured(f"{name} must begin with {schemes[0]}://.")
    try:
        _ = urlsplit(value).port
    except ValueError:
        raise ImproperlyConfigured(f"{name} has a bad host or port. Percent-encode any password in it.") from None
    return f"{scheme.lower()}://{rest}"


DATA_DIR = data_folder()
PAGE_DIR = Path(text("EUCHRE_PAGE_DIR") or Path(__file__).parent.parent / "tables" / "page")
PUBLIC_URL = address("EUCHRE_PUBLIC_URL", "https", "http").rstrip("/")
if PUBLIC_URL and not re.fullmatch(r"https?://[^/?#@\s]+", PUBLIC_URL):
    raise ImproperlyConfigured(
        "EUCHRE_PUBLIC_URL must be a whole site with no path, such as https://cards.example.org."
    )
RATE_LIMITS = switch("EUCHRE_RATE_LIMITS", "on")
TRUST_PROXY = switch("EUCHRE_TRUST_PROXY", "off")
METRICS_TOKEN = text("EUCHRE_METRICS_TOKEN")
REDIS_URL = address("REDIS_URL", "redis", "rediss", "unix")
DATABASE_URL = address("DATABASE_URL", "postgresql", "postgres")
try:
    DAILY_ZONE = ZoneInfo(text("EUCHRE_TIME_ZONE", "UTC"))
except (ZoneInfoNotFoundError, ValueError, OSError):
    raise ImproperlyConfigured("EUCHRE_TIME_ZONE must name a time zone, such as America/Detroit.") from None

SECRET_KEY = text("EUCHRE_SECRET_KEY") or kept_secret_key(DATA_DIR)
DEBUG = False
# A home server is reached by any address it has, and no link built from the host is shown to anyone but its sender.
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = ["daphne", "tables"]
ROOT_URLCONF = "euchre_site.urls"
ASGI_APPLICATION = "euchre_site.asgi.application"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "web.middleware.GuestMiddleware",
]
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "DIRS": [PAGE_DIR]}]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

DATABASES: dict[str, dict[str, Any]]
if DATABASE_URL:
    DATABASES = {"default": env.db_url_config(DATABASE_URL) | {"CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True}}
    if not DATABASES["default"]["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must end with the database's name, as in postgresql://HOST/euchre.")
    DATABASES["default"]["OPTIONS"] = {
        # A database that vanishes without closing its connections is noticed in seconds, not hours.
        "connect_timeout": 2,
        "tcp_user_timeout": 4000,
        "keepalives_idle": 2,
        "keepalives_interval": 1,
        # So is a process that vanishes in the middle of a move, holding its tables' locks.
        "options": "-c idle_in_transaction_session_timeout=4s",
        # The pool's pauses between attempts double; giving up early keeps them short, and the next query asks anew.
        "pool": {"min_size": 2, "max_size": 10, "timeout": 2, "reconnect_timeout": 1},
        **DATABASES["default"].get("OPTIONS", {}),
    }
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "euchre.sqlite3",
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 10,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    }

# Without Redis there is one process, whose hub hands each change straight to its own sockets.
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_connect_timeout": 1}], "prefix": "euchre"},
    }

# Holds the counts behind tables.limits.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 50_000}}}
DATA_UPLOAD_MAX_MEMORY_SIZE = 2**20

# A sender who lies in this header only marks their own cookie Secure.
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
SECURE_HSTS_SECONDS = 30 * 24 * 3600 if PUBLIC_URL.startswith("https") else 0
SILENCED_SYSTEM_CHECKS = [
    "security.W003",  # GuestMiddleware demands JSON and checks Origin, in place of CSRF tokens
    "security.W005",  # the operator's other subdomains are not ours to force onto HTTPS,
    "security.W021",  # nor to preload
    "security.W008",  # the proxy or tunnel that speaks HTTPS does the redirecting
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "euchre_site.logs.DiscreetFormatter"}},
    "filters": {
        "not_an_outage": {
            "()": "django.utils.log.CallbackFilter",
            "callback": lambda record: getattr(record, "status_code", None) != 503,
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "tables": {"level": "INFO"},
        "web": {"level": "INFO"},
        # A refused request is the sender's business, and its path may hold a table's code.
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
        # These log every failed attempt during an outage, which `tables` reports once.
        "django.request": {"filters": ["not_an_outage"]},
        "channels_redis": {"level": "CRITICAL"},
        "psycopg.pool": {"level": "CRITICAL"},
    },
}
