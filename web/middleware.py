"""What every page and API reply shares: knowing the guest, refusing other sites, and saying why."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse

from web import proxies
from web.callers import COOKIE, COOKIE_SECONDS, identify
from web.limits import REQUESTS
from web.outages import OUTAGE, reconnect
from web.refusals import Refusal, TryAgain
from web.replies import GuestRequest, json_reply, refuse

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self';"
    # Safari before 15.4 does not count sockets as 'self'.
    " frame-ancestors 'none'; connect-src 'self' ws://{host} wss://{host}"
)


class GuestMiddleware:
    def __init__(self, get_response: Callable[[GuestRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: GuestRequest) -> HttpResponse:
        try:
            request.get_host()
        except DisallowedHost:
            return _no_host()
        headers = {name.lower(): value for name, value in request.headers.items()}
        request.caller = identify(headers, request.META.get("REMOTE_ADDR", ""))
        try:
            _admit(request)
            reply = self.get_response(request)
        except Refusal as refusal:
            reply = refuse(request, refusal)
        if reply.status_code == 405:
            allowed = reply["Allow"]
            reply = refuse(request, Refusal("wrong_method", f"That address only takes {allowed}.", 405))
            reply["Allow"] = allowed
        # Another site's form arrives without the guest's cookie, and a new one would replace it.
        if not request.caller.from_elsewhere:
            cookie, secure = request.caller.cookie, request.is_secure()
            reply.set_cookie(COOKIE, cookie, COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax")
        return _with_policy(request, reply)

    def process_exception(self, request: GuestRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, OUTAGE):
            reconnect()
            error = TryAgain()
        elif isinstance(error, RequestDataTooBig | TooManyFieldsSent):
            error = Refusal("too_large", "That request is too large.", 413)
        return refuse(request, error) if isinstance(error, Refusal) else None


def turn_away(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """For a request that gets no thread, and so no middleware and no database."""
    try:
        return _with_policy(request, refuse(request, refusal))
    except (DisallowedHost, Refusal):
        return _no_host()


def _with_policy(request: HttpRequest, reply: HttpResponse) -> HttpResponse:
    host = request.get_host()
    # A policy cannot name an IPv6 address, nor a name with an underscore.
    reply["Content-Security-Policy"] = POLICY.format(host="localhost" if "[" in host or "_" in host else host)
    reply["Cache-Control"] = "no-store"
    return reply


def _no_host() -> HttpResponse:
    return json_reply({"error": {"code": "malformed", "message": "The Host header is not a host."}}, 400)


def _admit(request: GuestRequest) -> None:
    REQUESTS.spend(request.caller.address)
    if request.method == "POST":
        if request.caller.from_elsewhere:
            raise proxies.other_site()
        is_admins_form = settings.ADMIN and request.path.startswith("/admin/")  # which has a CSRF token
        if request.content_type != "application/json" and not is_admins_form:
            raise Refusal("not_json", "A POST must be application/json.", 415)
    # A browser cannot see why a socket failed, so the page may POST to the socket's address to be told.
    if request.path.startswith("/ws/"):
        if "Sec-WebSocket-Key" in request.headers:
            proxies.report_no_socket()
        raise proxies.no_socket()
