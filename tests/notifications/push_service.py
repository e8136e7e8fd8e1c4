"""A stand-in on loopback for a browser maker's push service, and for the phones behind it.

It reads what it is sent by RFC 8291 and RFC 8292, with none of the code that the server sends it with.
"""

import json
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def text_of(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def bytes_of(text):
    return urlsafe_b64decode(text + "==")


def key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Device:
    """One subscription. The service answers a post to it with `status` and `headers`, once `reachable` is set."""

    def __init__(self, origin):
        self.origin, self.path = origin, f"/push/{secrets.token_urlsafe()}"
        self.status, self.headers, self.posts = 201, {}, []
        self.reachable = threading.Event()
        self.reachable.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": text_of(self._point), "auth": text_of(self._auth)}
        self.subscription = {"endpoint": origin + self.path, "expirationTime": None, "keys": keys}

    @property
    def notices(self):
        return [json.loads(self._decrypt(body)) for _, body in self.posts]

    def signer(self):
        """The key that signed every post, and whom they name as their sender."""
        [signer] = {self._verify(headers["Authorization"]) for headers, _ in self.posts}
        return signer

    def _decrypt(self, body):
        salt, theirs, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), key_at(theirs))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + theirs).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")

    def _verify(self, authorization):
        token, key = authorization.removeprefix("vapid t=").split(",k=")
        signed, _, signature = token.rpartition(".")
        r, s = (int.from_bytes(half) for half in (bytes_of(signature)[:32], bytes_of(signature)[32:]))
        key_at(bytes_of(key)).verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        claims = json.loads(bytes_of(signed.partition(".")[2]))
        assert claims["aud"] == self.origin and 0 < claims["exp"] - time.time() < 24 * 3600
        return key, claims["sub"]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        device = self.server.devices[self.path]
        device.posts.append((self.headers, self.rfile.read(int(self.headers.get("Content-Length", 0)))))
        device.reachable.wait()
        self.send_response(device.status)
        for name, value in device.headers.items():
            self.send_header(name, value)
        self.end_headers()

    do_GET = do_POST  # which is how some redirects would be followed

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self, port=0):
        super().__init__(("127.0.0.1", int(port)), Handler)
        self.devices = {}
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        for device in self.devices.values():
            device.reachable.set()
        self.shutdown()
        self.server_close()

    def device(self):
        device = Device(f"http://127.0.0.1:{self.server_port}")
        self.devices[device.path] = device
        return device
