"""Posts a notification to the push service of each browser that should have it."""

import logging
import time
from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit

import msgspec
from django.db import connection
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from notifications.hosts import is_push_address
from notifications.keys import private_key
from notifications.models import Subscription
from notifications.outbox import OUTBOX

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 10
KEPT_SECONDS = 30 * 60  # by the push service, for a phone that is switched off
EXPIRED = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


class Notice(msgspec.Struct, frozen=True):
    """What `frontend/public/notifier.js` shows."""

    title: str
    body: str
    path: str  # what a tap opens. A later notice with the same path takes this one's place.


def send(notice: Notice, audience: QuerySet[Subscription]) -> None:
    """`audience` is asked again for each browser at the last moment, so one that has dropped out gets nothing."""
    for pk in audience.values_list("pk", flat=True):
        OUTBOX.put(partial(_deliver, notice, audience.filter(pk=pk)))


def _deliver(notice: Notice, audience: QuerySet[Subscription]) -> None:
    subscription = audience.first()
    if subscription is None:
        return
    connection.close()  # back to the pool, for the wait
    lapsed = subscription.expires_at is not None and subscription.expires_at < time.time()
    if lapsed or not is_push_address(subscription.endpoint) or _post(notice, subscription) in EXPIRED:
        # By its address, since the browser may have got a new one meanwhile.
        Subscription.objects.filter(endpoint=subscription.endpoint).delete()


def _post(notice: Notice, to: Subscription) -> int | None:
    """Gives the push service's status, if it answered."""
    # Here, since they take 15 MB that a site with no subscribers can do without.
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    with requests.Session() as session:
        session.max_redirects = 0
        session.trust_env = False  # no proxy, and no password from .netrc
        try:
            reply = webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                msgspec.json.encode(notice),
                vapid_private_key=Vapid(private_key(), {"no-strict": True}),  # or it refuses a host with no dot
                vapid_claims={"sub": to.site},
                headers={"Urgency": "high", "Topic": _topic(notice)},
                ttl=KEPT_SECONDS,
                timeout=PATIENCE_SECONDS,
                requests_session=session,
            )
        except (WebPushException, requests.RequestException) as error:
            status: int | None = getattr(error.response, "status_code", None)
            if status not in EXPIRED:
                # Never the error's own words, which quote the subscription's address.
                host = urlsplit(to.endpoint).hostname
                log.warning("%s did not take a notification: %s.", host, status or type(error).__name__)
            return status
    return int(reply.status_code)


def _topic(notice: Notice) -> str:
    """The push service can read this, so it must not hold a table's code."""
    return salted_hmac("Web Push topic", notice.path, algorithm="sha256").hexdigest()[:32]
