"""Where this server may post. A browser names the address, so it could name one inside the server's own network."""

import re

from django.conf import settings

LONGEST_ENDPOINT = 2048
PUSH_HOSTS = (
    r"fcm\.googleapis\.com",  # Chrome, Samsung Internet, Opera and Brave
    r"jmt17\.google\.com",  # Chromium, and Chrome's trial builds
    r"updates\.push\.services\.mozilla\.com",  # Firefox
    r"[a-z0-9-]+\.push\.apple\.com",  # Safari
    r"[a-z0-9-]+\.notify\.windows\.com",  # Edge
)
# Matched whole and never parsed, so that no two parsers can disagree about its host.
PATH = r"/[A-Za-z0-9._~:/?=&%+-]*"


def is_push_address(endpoint: str) -> bool:
    origins = [f"https://{host}" for host in PUSH_HOSTS]
    if settings.PUSH_STAND_IN_PORT:
        origins.append(rf"http://127\.0\.0\.1:{settings.PUSH_STAND_IN_PORT}")
    return len(endpoint) <= LONGEST_ENDPOINT and any(re.fullmatch(origin + PATH, endpoint) for origin in origins)
