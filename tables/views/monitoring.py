"""The figures for whoever runs the server."""

from django.conf import settings
from django.http import HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from web.refusals import Refusal
from web.replies import GuestRequest


@require_safe
def metrics(request: GuestRequest) -> HttpResponse:
    token = settings.METRICS_TOKEN
    if not token or not constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}"):
        raise Refusal("not_allowed", "Metrics need the bearer token in EUCHRE_METRICS_TOKEN.", 403)
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)
