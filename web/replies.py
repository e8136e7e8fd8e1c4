"""Reading a request's JSON, and answering with JSON or the page."""

from typing import TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from web.callers import Caller
from web.limits import MESSAGE_BYTES
from web.links import site_url
from web.page_version import page_version
from web.parsing import parse, typed
from web.refusals import Refusal

T = TypeVar("T")

SITE_NAME = "Kitchen Table Euchre"
PITCH = "Play Euchre with friends and family from one link. No account, no app, and bots for the empty seats."


class GuestRequest(HttpRequest):
    """A request that has been through `GuestMiddleware`."""

    caller: Caller


def read_body(request: HttpRequest, kind: type[T]) -> T:
    if len(request.body) > MESSAGE_BYTES:
        raise Refusal("too_large", f"That request is too large: {MESSAGE_BYTES // 1024} KiB at most.", 413)
    return typed(parse(request.body or b"{}"), kind)


def read_query(request: HttpRequest, kind: type[T], **defaults: object) -> T:
    given = {key: value.strip() for key, value in request.GET.dict().items() if isinstance(value, str) and value}
    try:
        return msgspec.convert(defaults | given, kind, strict=False)
    except msgspec.ValidationError as error:
        field = str(error).rpartition("$.")[2].rstrip("`")
        raise Refusal("malformed", f"That address has a {field} that cannot be read. Check the link.") from None


def json_reply(value: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(value), content_type="application/json", status=status)


def site_of(request: HttpRequest) -> str:
    return site_url(request.is_secure(), request.get_host())


def page(
    request: HttpRequest, title: str = "", description: str = PITCH, refusal: Refusal | None = None
) -> HttpResponse:
    """Every page is the same shell; the words here are for the tab, and for previews in chat apps."""
    site = site_of(request)
    words = {
        "title": f"{title} · {SITE_NAME}" if title else SITE_NAME,
        "description": description,
        "url": site + request.path,
        "image": f"{site}/static/preview.png",
        "missing": refusal.message if refusal else "",
        "version": page_version(),
    }
    status = refusal.status if refusal else 200
    if status in (429, 503):
        # Without the request, nobody's name is looked up in a database that may be the trouble.
        return HttpResponse(render_to_string("index.html", {**words, "busy": "yes", "me": None}), status=status)
    return HttpResponse(render_to_string("index.html", words, request), status=status)


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    for_a_program = request.path.startswith(("/api/", "/metrics")) or request.path.endswith(".egn")
    if request.method in ("GET", "HEAD") and not for_a_program:
        return page(request, refusal=refusal)
    return json_reply({"error": {"code": refusal.code, "message": refusal.message}}, refusal.status)
