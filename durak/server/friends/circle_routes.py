"""The routes of circles. docs/interfaces.md describes them."""

import time

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from durak.engine.errors import InputError
from durak.formats.jsontext import Json
from durak.formats.nickname import MAX_NAME, clean_name
from durak.server.http import admit, bearer_of, body_of, player_and_name, reply
from durak.server.leaderboard.days import today
from durak.server.rate import RateLimit

from .service import Friends


def _title(body: Json) -> str:
    try:
        return clean_name(body.get("title"))
    except InputError:
        raise InputError("title", f'"title" must be 1 to {MAX_NAME} visible characters') from None


def circle_routes(friends: Friends, requests: RateLimit, openings: RateLimit) -> list[Route]:
    circles, read, write = friends.circles, friends.threads.read, friends.threads.write

    def place(request: Request) -> tuple[str, str]:
        admit(request, requests)
        return request.path_params["circle"], bearer_of(request)

    async def found(request: Request) -> Response:
        admit(request, requests)
        body = await body_of(request)
        founder, title = player_and_name(body), _title(body)
        admit(request, openings, "new tables or circles")
        return reply(await write(circles.found, *founder, title))

    async def mine(request: Request) -> Response:
        admit(request, requests)
        return reply(await read(circles.of, bearer_of(request)))

    async def board(request: Request) -> Response:
        return reply(await read(circles.board, *place(request), today(time.time())))

    async def remove(request: Request) -> Response:
        return reply(
            await write(circles.remove, *place(request), str(request.path_params["member"]))
        )

    async def renew(request: Request) -> Response:
        return reply(await write(circles.renew, *place(request)))

    async def invitation(request: Request) -> Response:
        admit(request, requests)
        code: str = request.path_params["invitation"]
        if request.method != "POST":
            return reply(await read(circles.invitation, code))
        return reply(await write(circles.join, code, *player_and_name(await body_of(request))))

    return [
        Route("/circles", found, methods=["POST"]),
        Route("/circles", mine),
        Route("/circles/{circle}", board),
        Route("/circles/{circle}/members/{member}", remove, methods=["DELETE"]),
        Route("/circles/{circle}/invitation", renew, methods=["POST"]),
        Route("/invitations/{invitation}", invitation, methods=["GET", "POST"]),
    ]
