"""The routes of circles. docs/interfaces.md describes them."""

import time

from starlette.requests import Request

from durak.engine.errors import InputError, bad_field
from durak.formats.nickname import MAX_NAME, clean_name
from durak.match.daily import is_date
from durak.server.http import Handlers, JsonReply, Sent, admit, bearer_of, body_of, player_and_name
from durak.server.leaderboard.days import is_current, today
from durak.server.messages import (
    CircleBoard,
    CircleId,
    CircleList,
    FoundedCircle,
    Invitation,
    InvitationCode,
    RemovedCount,
)
from durak.server.rate import RateLimit
from durak.server.requests import CircleQuery, Entrant, NewCircle

from .service import Friends


def _title(body: NewCircle) -> str:
    try:
        return clean_name(body.get("title"))
    except InputError:
        raise InputError("title", f'"title" must be 1 to {MAX_NAME} visible characters') from None


def _day(request: Request) -> str:
    """A reader whose clock is wrong gets the date in UTC."""
    now = time.time()
    day = request.query_params.get("date", today(now))
    if not is_date(day):
        raise bad_field("date", "a day written YYYY-MM-DD", day)
    return day if is_current(day, now) else today(now)


class CircleRoutes:
    def __init__(self, friends: Friends, requests: RateLimit, openings: RateLimit) -> None:
        self._circles, self._threads = friends.circles, friends.threads
        self._requests, self._openings = requests, openings

    def _place(self, request: Request) -> tuple[str, str]:
        admit(request, self._requests)
        return request.path_params["circle"], bearer_of(request)

    def _code(self, request: Request) -> str:
        admit(request, self._requests)
        return str(request.path_params["invitation"])

    async def found(self, request: Sent[NewCircle]) -> JsonReply[FoundedCircle]:
        admit(request, self._requests)
        body = await body_of(request)
        founder, title = player_and_name(body), _title(body)
        admit(request, self._openings, "new tables or circles")
        return JsonReply(await self._threads.write(self._circles.found, *founder, title))

    async def mine(self, request: Request) -> JsonReply[CircleList]:
        admit(request, self._requests)
        return JsonReply(await self._threads.read(self._circles.of, bearer_of(request)))

    async def board(self, request: Sent[CircleQuery]) -> JsonReply[CircleBoard]:
        place, day = self._place(request), _day(request)
        return JsonReply(await self._threads.read(self._circles.board, *place, day))

    async def remove(self, request: Request) -> JsonReply[RemovedCount]:
        place, member = self._place(request), str(request.path_params["member"])
        return JsonReply(await self._threads.write(self._circles.remove, *place, member))

    async def renew(self, request: Request) -> JsonReply[InvitationCode]:
        return JsonReply(await self._threads.write(self._circles.renew, *self._place(request)))

    async def invitation(self, request: Request) -> JsonReply[Invitation]:
        return JsonReply(await self._threads.read(self._circles.invitation, self._code(request)))

    async def join(self, request: Sent[Entrant]) -> JsonReply[CircleId]:
        code, entrant = self._code(request), player_and_name(await body_of(request))
        return JsonReply(await self._threads.write(self._circles.join, code, *entrant))


CIRCLE_ROUTES: Handlers[CircleRoutes] = {
    "POST /circles": CircleRoutes.found,
    "GET /circles": CircleRoutes.mine,
    "GET /circles/{circle}": CircleRoutes.board,
    "DELETE /circles/{circle}/members/{member}": CircleRoutes.remove,
    "POST /circles/{circle}/invitation": CircleRoutes.renew,
    "GET /invitations/{invitation}": CircleRoutes.invitation,
    "POST /invitations/{invitation}": CircleRoutes.join,
}
