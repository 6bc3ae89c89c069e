"""The addresses that a host gives `durak serve`. One that could never match is refused."""

import ipaddress
import re
from urllib.parse import urlsplit

from durak.engine.errors import InputError, quoted

_USUAL_PORTS = {"http": 80, "https": 443}
_LOOPBACK = "127.0.0.1,::1"


def origin_of(text: str) -> str:
    """The Origin header that browsers send from a page at this address."""
    if text in ("*", "null"):
        return text
    wanted = "an address such as https://example.org, or *"
    refusal = InputError("origin", f"--allow-origin must be {wanted}, not {quoted(text)}")
    try:
        parts = urlsplit(text)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refusal from None
    if not parts.scheme or not re.fullmatch(r"[\w.:-]+", host):
        raise refusal
    origin = f"{parts.scheme}://[{host}]" if ":" in host else f"{parts.scheme}://{host}"
    return origin if port in (None, _USUAL_PORTS.get(parts.scheme)) else f"{origin}:{port}"


def in_both_families(networks: list[str]) -> list[str]:
    """A socket on :: gives its IPv4 clients as ::ffff:a.b.c.d, which Uvicorn does not undo."""
    parts = (network.split("/") for network in networks if "." in network and ":" not in network)
    return [*networks, *(f"::ffff:{start}/{96 + int(bits)}" for start, bits in parts)]


def proxy_networks(text: str) -> list[str]:
    """Uvicorn takes whatever it cannot parse as a name, which no client ever has."""
    items = text.lower().replace("localhost", _LOOPBACK).replace(",", " ").split()
    if items == ["*"]:
        return items
    try:
        return [str(ipaddress.ip_network(item, strict=False)) for item in items]
    except ValueError as error:
        wanted = "IP addresses, networks, localhost or *"
        raise InputError("proxies", f"--trusted-proxies takes {wanted}: {error}") from None
