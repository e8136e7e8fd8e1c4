"""`/healthz`, answered ahead of Django: after a restart every open page asks for it, some of them twice a second."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec

from tables.live.current import the_hub
from web.callers import COOKIE, COOKIE_SECONDS, caller_in
from web.refusals import Refusal

Event = dict[str, Any]
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]
Reply = tuple[int, bytes]

BETWEEN_WRITES_SECONDS = 0.1
HEADERS = [
    (b"content-type", b"application/json"),
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
    (b"allow", b"GET, HEAD"),
]


class Health:
    """No answer is ever an old one. All who ask at about the same time wait for one write."""

    def __init__(self, site: Callable[[Event, Receive, Send], Awaitable[None]]) -> None:
        self._site = site
        self._check: asyncio.Task[Reply] | None = None
        self._checked_at = 0.0

    async def __call__(self, scope: Event, receive: Receive, send: Send) -> None:
        if scope["path"] != "/healthz":
            await self._site(scope, receive, send)
            return
        if scope["method"] in ("GET", "HEAD"):
            if not self._check or self._check.done():
                self._check = asyncio.create_task(self._write())
            status, body = await asyncio.shield(self._check)
        else:
            status, body = _refusing(Refusal("wrong_method", "That address only takes GET, HEAD.", 405))
        headers = [*HEADERS, (b"content-length", b"%d" % len(body)), *_first_cookie(scope)]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def _write(self) -> Reply:
        """By the same path as a move. Without Redis games go on, only slower, so that is just reported."""
        await asyncio.sleep(self._checked_at + BETWEEN_WRITES_SECONDS - time.monotonic())
        hub, self._checked_at = the_hub(), time.monotonic()
        try:
            await hub.renew_lease(force=True)
        except Refusal as refusal:
            return _refusing(refusal)
        redis = {"redis": "down" if hub.relay.failing else "ok"} if hub.relay else {}
        return 200, msgspec.json.encode({"database": "ok"} | redis)


def _first_cookie(scope: Event) -> list[tuple[bytes, bytes]]:
    """As any other reply has, for a program that begins here."""
    caller = caller_in(scope)
    if not caller.is_new or caller.from_elsewhere:
        return []
    secure = "; Secure" * ((b"x-forwarded-proto", b"https") in scope["headers"])
    cookie = f"{COOKIE}={caller.cookie}; HttpOnly; Max-Age={COOKIE_SECONDS}; Path=/; SameSite=Lax{secure}"
    return [(b"set-cookie", cookie.encode())]


def _refusing(refusal: Refusal) -> Reply:
    return refusal.status, msgspec.json.encode({"error": {"code": refusal.code, "message": refusal.message}})
