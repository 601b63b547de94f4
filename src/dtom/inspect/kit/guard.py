"""What keeps other sites away from a route that needs no token."""

from __future__ import annotations

from collections.abc import Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit

PRIVATE_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Server": "dtom",
    "X-Content-Type-Options": "nosniff",
}


def is_for_our_host(headers: Mapping[str, str], public_url: str = "") -> bool:
    """A stranger's name can be pointed at this machine (DNS rebinding); an address cannot."""
    try:
        name = urlsplit(f"//{headers.get('Host', 'localhost')}").hostname or ""
        if name not in ("localhost", urlsplit(public_url).hostname):
            ip_address(name)
    except ValueError:
        return False
    return True


def is_from_another_site(headers: Mapping[str, str], public_url: str = "") -> bool:
    ours = {headers.get("Host", "localhost"), urlsplit(public_url).netloc} - {""}
    origin = headers.get("Origin")
    is_foreign = origin is not None and origin.partition("://")[2] not in ours
    return is_foreign or headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
