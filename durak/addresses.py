"""The site's own address, as the build and the server are given it."""

from urllib.parse import urlsplit

from durak.engine.errors import InputError


def folder_address(text: str, option: str) -> str:
    refusal = InputError(
        "address", f"{option} must be an address such as https://example.org/durak/"
    )
    try:
        parts = urlsplit(text)
    except ValueError:
        raise refusal from None
    plain = not (parts.query or parts.fragment or parts.username or set(text) & set(" \"'<>;,\n"))
    if text and not (parts.scheme in ("http", "https") and parts.hostname and plain):
        raise refusal
    return text and text.rstrip("/") + "/"


def page_address(text: str) -> str:
    """The game's folder, or the page itself, for a host that refuses a folder's address."""
    folder = folder_address(text, "--address")
    return text if urlsplit(text).path.endswith(".html") else folder
