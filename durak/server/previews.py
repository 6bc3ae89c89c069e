"""The title that a messenger shows for a link. The page itself checks what the link claims."""

import re
import time
from contextlib import suppress
from datetime import date

from starlette.requests import Request

from durak.engine.errors import InputError
from durak.formats.nickname import clean_name
from durak.match.daily import FIRST_DAY, is_date

from .friends.service import Friends
from .http import address_of
from .rate import RateLimit
from .storage.threads import UnavailableError


def _start_of(request: Request, name: str, pattern: str) -> str:
    """A link in a message often comes with a full stop or a bracket after it."""
    found = re.match(pattern, request.query_params.get(name, "").strip().lower())
    return found[0] if found else ""


def _challenge(request: Request) -> str:
    day, score = _start_of(request, "challenge", r"[\d-]{10}"), _start_of(request, "score", r"\d+")
    if not (is_date(day) and day >= FIRST_DAY and re.fullmatch("[0-9]{1,3}", score)):
        return ""
    sender = "A friend"
    with suppress(InputError):
        sender = clean_name(request.query_params.get("from"))
    number = (date.fromisoformat(day) - date.fromisoformat(FIRST_DAY)).days + 1
    return f"{sender} scored {int(score)} in Durak #{number}"


class Previews:
    def __init__(self, friends: Friends | None, limit: RateLimit) -> None:
        self._friends, self._limit = friends, limit

    async def title(self, request: Request) -> str:
        """Empty where the page's own will do."""
        table, circle = (_start_of(request, name, "[0-9a-f]{24}") for name in ("table", "join"))
        if not (self._friends and (table or circle)):
            return _challenge(request)
        if not self._limit.wait(address_of(request), time.monotonic()):
            with suppress(InputError, UnavailableError):
                return await self._invitation(self._friends, table, circle)
        return ""

    @staticmethod
    async def _invitation(friends: Friends, table: str, circle: str) -> str:
        if table:
            found = (await friends.tables.find(table)).table
            opener = found.people[found.opener]
            return f"{opener.label} invites you to a game of Durak" if opener else ""
        host, title = await friends.threads.read(friends.circles.host_and_title, circle)
        return f"{host} invites you to the Durak circle “{title}”"
