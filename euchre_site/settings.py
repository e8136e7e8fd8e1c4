"""Every setting comes from the environment; docs/hosting.md lists the variables."""

from pathlib import Path
from typing import Any

from euchre_site.config import services
from euchre_site.config.data_folder import data_folder, kept_secret_key
from euchre_site.config.variables import address, port, site, switch, text, time_zone

DATA_DIR = data_folder()
PAGE_DIR = Path(text("EUCHRE_PAGE_DIR") or Path(__file__).parent.parent / "tables" / "page")
PUBLIC_URL = site("EUCHRE_PUBLIC_URL")
RATE_LIMITS = switch("EUCHRE_RATE_LIMITS", "on")
TRUST_PROXY = switch("EUCHRE_TRUST_PROXY", "off")
ADMIN = switch("EUCHRE_ADMIN", "off")
METRICS_TOKEN = text("EUCHRE_METRICS_TOKEN")
REDIS_URL = address("REDIS_URL", "redis", "rediss", "unix")
DATABASE_URL = address("DATABASE_URL", "postgresql", "postgres")
PUSH_STAND_IN_PORT = port("EUCHRE_PUSH_STAND_IN_PORT")
DAILY_ZONE = time_zone("EUCHRE_TIME_ZONE", "UTC")

SECRET_KEY = text("EUCHRE_SECRET_KEY") or kept_secret_key(DATA_DIR)
DEBUG = False
# A home server is reached by any address it has, and no link built from the host is shown to anyone but its sender.
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = ["daphne", "euchre_site", "people", "tables"]
INSTALLED_APPS += ["daily", "lessons", "parties", "clubs", "puzzles", "notifications"]
ROOT_URLCONF = "euchre_site.urls"
ASGI_APPLICATION = "euchre_site.asgi.application"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "web.middleware.GuestMiddleware",
]
TEMPLATES: list[dict[str, Any]] = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PAGE_DIR],
        "OPTIONS": {"context_processors": ["people.context_processors.me"]},
    }
]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

DATABASES = {"default": services.postgresql(DATABASE_URL) if DATABASE_URL else services.sqlite(DATA_DIR)}
# Without Redis there is one process, whose hub hands each change straight to its own sockets.
CHANNEL_LAYERS = {"default": services.redis_layer(REDIS_URL, SECRET_KEY)} if REDIS_URL else {}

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

if ADMIN:
    INSTALLED_APPS += [f"django.contrib.{app}" for app in ("admin", "auth", "contenttypes", "messages", "sessions")]
    # The admin's views check CSRF tokens themselves.
    MIDDLEWARE += [
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ]
    TEMPLATES[0]["APP_DIRS"] = True
    TEMPLATES[0]["OPTIONS"]["context_processors"] += [
        "django.template.context_processors.request",
        "django.contrib.auth.context_processors.auth",
        "django.contrib.messages.context_processors.messages",
    ]
    AUTH_PASSWORD_VALIDATORS = [
        {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 12}},
        {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    ]
    STATIC_URL = "/static/"
    MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
    SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = LOGIN_REDIRECT_URL = "/admin/"
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https")
    SESSION_COOKIE_AGE = 12 * 3600
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "euchre_site.config.logs.DiscreetFormatter"}},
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
        "daily": {"level": "INFO"},
        "parties": {"level": "INFO"},
        "clubs": {"level": "INFO"},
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
