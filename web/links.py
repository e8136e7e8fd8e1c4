"""Links that other people's phones can follow."""

import ipaddress
import socket

import psutil
import segno
from django.conf import settings
from django.http.request import split_domain_port

from web.refusals import Refusal

LONGEST_HOST = 260
# Containers, virtual machines and VPNs: addresses that a phone on the Wi-Fi cannot reach.
VIRTUAL = ("br-", "bridge", "docker", "tailscale", "tun", "utun", "vbox", "veth", "virbr", "virtualbox", "vm", "wg")


def site_url(secure: bool, host: str) -> str:
    """`host` is how the caller reached us, which is no use to anyone else if it is localhost."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if len(host) > LONGEST_HOST:
        raise Refusal("malformed", "The Host header is too long.")
    hostname, port = split_domain_port(host)
    # Behind a proxy our own address may be a container's.
    if _is_local(hostname.strip("[]")) and not settings.TRUST_PROXY and (address := lan_address()):
        host = f"{address}:{port}" if port else address
    return f"{'https' if secure else 'http'}://{host}"


def lan_address() -> str | None:
    """Read from the interfaces, since a home network may have no route out to ask about."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(VIRTUAL), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else None


def qr_image(url: str) -> str:
    return str(segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True))


def _is_local(hostname: str) -> bool:
    try:
        address = ipaddress.ip_address(hostname)
    except ValueError:
        return hostname == "localhost"
    return address.is_loopback or address.is_unspecified
