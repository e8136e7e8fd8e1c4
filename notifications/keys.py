"""The key that signs this site's notifications (VAPID), and those that a browser gives for encrypting them."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.crypto import salted_hmac

AUTH_BYTES, POINT_BYTES = 16, 65


def private_key() -> ec.EllipticCurvePrivateKey:
    """It follows from the secret key, so every process has it and there is nothing more to set up or back up."""
    digest = salted_hmac("Web Push", "", algorithm="sha256").digest()
    in_range = (int.from_bytes(digest) >> 1) + 1  # of the curve
    return ec.derive_private_key(in_range, ec.SECP256R1())


def public_key() -> str:
    return _text(private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def read_keys(p256dh: str, auth: str) -> tuple[str, str]:
    """A browser's keys in their plain form. Raises ValueError if nothing could be encrypted with them."""
    point, secret = (urlsafe_b64decode(text + "==") for text in (p256dh, auth))
    if (len(point), len(secret)) != (POINT_BYTES, AUTH_BYTES):
        raise ValueError("a key has the wrong length")
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    return _text(point), _text(secret)


def _text(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")
