"""The page's files. Unaided, ServeStatic starts a thread for each, though they are small and already in memory."""

import asyncio
from typing import Any

from servestatic import ServeStaticASGI
from servestatic.utils import decode_path_info

from web.callers import caller_in
from web.lanes import FILES
from web.refusals import Refusal


class PageFiles(ServeStaticASGI):  # type: ignore[misc]
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not (file := self.files.get(decode_path_info(scope["path"]))):
            await self.application(scope, receive, send)
            return
        try:
            async with FILES.turn(caller_in(scope)):
                await asyncio.sleep(0)  # so that only a few are sent at each turn of the event loop
                asked = {
                    f"HTTP_{name.decode('latin-1').upper().replace('-', '_')}": value.decode("latin-1")
                    for name, value in scope["headers"]
                }
                found, body = file.get_response(scope["method"], asked), b""
                if found.file:
                    with found.file:
                        body = found.file.read()
                headers = [(name.encode(), value.encode("latin-1")) for name, value in found.headers if value]
                await _send(send, int(found.status), headers, body)
        except Refusal as refusal:
            await _send(send, refusal.status, [(b"Content-Type", b"text/plain")], refusal.message.encode())


async def _send(send: Any, status: int, headers: list[tuple[bytes, bytes]], body: bytes) -> None:
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
