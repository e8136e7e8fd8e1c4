"""Links that other people's phones can follow."""

import ipaddress
import socket
from functools import lru_cache

import psutil
import segno
from django.conf import settings

from web.hosts import split_host
from web.refusals import Refusal

# Containers, virtual machines and VPNs: addresses that a phone on the Wi-Fi cannot reach.
VIRTUAL = ("br-", "bridge", "docker", "tailscale", "tun", "utun", "vbox", "veth", "virbr", "virtualbox", "vm", "wg")
VIRTUALBOX = "192.168.56."  # on Windows, its interface is named like any other

# Set by `euchre serve`. Otherwise only the address that the caller used is known to reach us.
serving_every_address = False


def site_url(secure: bool, host: str) -> str:
    """`host` is how the caller reached us, which is no use to anyone else if it is localhost."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    hostname, port = split_host(host)
    if not hostname:
        raise Refusal("malformed", "The Host header is not a host.")
    # Behind a proxy our own address may be a container's.
    on_the_network = serving_every_address and not settings.TRUST_PROXY
    if on_the_network and _is_local(hostname.strip("[]")) and (address := lan_address()):
        host = f"{address}:{port}" if port else address
    return f"{'https' if secure else 'http'}://{host}"


def lan_address() -> str | None:
    """Read from the interfaces, since a home network may have no route out to ask about."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (_is_virtual(name, entry.address), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else None


@lru_cache(maxsize=256)
def qr_image(url: str) -> str:
    return str(segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True))


def _is_virtual(interface: str, address: str) -> bool:
    return interface.lower().startswith(VIRTUAL) or address.startswith(VIRTUALBOX)


def _is_local(hostname: str) -> bool:
    try:
        address = ipaddress.ip_address(hostname)
    except ValueError:
        return hostname == "localhost"
    return address.is_loopback or address.is_unspecified
