"""The routes for whoever runs the server."""

from asgiref.sync import async_to_sync
from django.conf import settings
from django.http import HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tables.live.current import the_hub
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply


@require_safe
def healthz(request: GuestRequest) -> HttpResponse:
    """Writes by the same path as a move. Without Redis games go on, only slower, so that is just reported."""
    return json_reply(async_to_sync(_health)())


@require_safe
def metrics(request: GuestRequest) -> HttpResponse:
    token = settings.METRICS_TOKEN
    if not token or not constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}"):
        raise Refusal("not_allowed", "Metrics need the bearer token in EUCHRE_METRICS_TOKEN.", 403)
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)


async def _health() -> dict[str, str]:
    hub = the_hub()
    await hub.renew_lease(force=True)
    return {"database": "ok"} | ({"redis": "down" if hub.relay.failing else "ok"} if hub.relay else {})
