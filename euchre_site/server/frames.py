"""The two kinds of WebSocket frame that nearly all traffic is, by RFC 6455. Autobahn sees to every other."""

import struct

WHOLE_TEXT, MASKED = 0x81, 0x80
SHORT_BYTES, LONG = 125, 126


def short_text(data: bytes) -> str | None:
    """The text, if `data` is exactly one short frame of it from a client."""
    size = len(data) - 6
    if not 0 < size <= SHORT_BYTES or data[0] != WHOLE_TEXT or data[1] != MASKED + size:
        return None
    mask = (data[2:6] * (size // 4 + 1))[:size]
    payload = (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)
    return payload.decode() if payload.isascii() else None


def text_frame(payload: bytes) -> bytes | None:
    """From the server. None for one of 64 KiB or more."""
    size = len(payload)
    if size <= SHORT_BYTES:
        return bytes((WHOLE_TEXT, size)) + payload
    return struct.pack("!BBH", WHOLE_TEXT, LONG, size) + payload if size < 2**16 else None
