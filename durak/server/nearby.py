"""The addresses by which other devices on this machine's networks can reach the server."""

import re
import socket
from ipaddress import ip_address

import ifaddr
from starlette.requests import Request

from .http import address_of
from .networks import is_loopback

# Containers, virtual machines and VPNs, whose networks a phone is seldom on.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|podman|cni|u?tun|tap|wg|zt)"
    r"|virtual|vbox|vmnet|vmware|vpn|tailscale|wireguard",
    re.IGNORECASE,
)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _own_addresses(ipv6: bool) -> list[str]:
    """Read from the interfaces, so nothing is sent. The likeliest for a home network is first."""
    ranks = {}
    for adapter in ifaddr.get_adapters():
        for found in adapter.ips:
            address = ip_address(found.ip if isinstance(found.ip, str) else found.ip[0])
            if not (address.is_loopback or address.is_link_local) and (ipv6 or found.is_IPv4):
                virtual, text = bool(_VIRTUAL.search(adapter.nice_name)), str(address)
                at_home = text.startswith("192.168.")
                ranks[text] = virtual, address.version, not at_home, not address.is_private
    return sorted(ranks, key=ranks.__getitem__)


def nearby_urls(listener: socket.socket) -> list[str]:
    host, port = listener.getsockname()[:2]
    hosts = _own_addresses(ipv6=host == "::") if ip_address(host).is_unspecified else [host]
    return [url_of(one, port) for one in hosts if not is_loopback(one)]


def is_opened_here(request: Request) -> bool:
    """The client counts too: behind a proxy or in a container, our network is not the player's."""
    name = request.url.hostname or ""
    return (name == "localhost" or is_loopback(name)) and is_loopback(address_of(request))
