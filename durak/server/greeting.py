"""What `durak serve` prints as it starts: where to open the game, and who else can."""

import io
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress

import segno

from .nearby import url_of
from .networks import is_loopback


def _qr_code(url: str) -> str:
    """Empty if standard output has no block characters."""
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True)
    with suppress(UnicodeEncodeError):
        drawing.getvalue().encode(sys.stdout.encoding)
        return drawing.getvalue()
    return ""


def greet(listener: socket.socket, nearby: Sequence[str], address: str) -> None:
    host, port = listener.getsockname()[:2]
    own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    text = f"Durak is at {url_of(own, port)}\n"
    if address:
        shown = address.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding)
        text += f"Invitations lead to {shown}\n{_qr_code(address)}"
    elif nearby:
        text += f"Phones on this network can open {nearby[0]}\n{_qr_code(nearby[0])}"
        if nearby[1:]:
            text += f"If they cannot, give --address one of these: {' '.join(nearby[1:])}\n"
    elif is_loopback(host):
        text += "Only this machine can open it. Add --host 0.0.0.0 to let your network in.\n"
    else:
        text += "Only this machine can open it, because it is on no network.\n"
    print(text, end="", flush=True)  # at once, since a program may read one line and hang up
