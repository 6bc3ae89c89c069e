"""Telling senders apart by their addresses."""

import ipaddress
from hashlib import sha256

NO_SENDER = 0  # this machine, or not known
SENDERS = 65_535
IPV6_PREFIX = 56  # what one home is usually given


def _parse(address: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return None
    return (parsed.ipv4_mapped or parsed) if isinstance(parsed, ipaddress.IPv6Address) else parsed


def is_loopback(address: str) -> bool:
    parsed = _parse(address)
    return parsed is not None and parsed.is_loopback


def network_of(address: str) -> str:
    parsed = _parse(address)
    if parsed is None:
        return address[:64]
    return str(parsed if parsed.version == 4 else int(parsed) >> (128 - IPV6_PREFIX))


def sender_of(address: str) -> int:
    """A number for the network that is safe to store: 65,000 IPv4 addresses share each one."""
    if is_loopback(address):
        return NO_SENDER
    network = network_of(address)
    return 1 + int.from_bytes(sha256(network.encode()).digest()) % SENDERS
