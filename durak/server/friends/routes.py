"""The routes of tables. docs/interfaces.md describes them."""

from collections.abc import Callable
from typing import TypeAlias

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from durak.engine.errors import bad_field
from durak.formats import fields
from durak.formats.jsontext import Json
from durak.formats.records import parse_setup
from durak.match.match import Match
from durak.server.http import address_of, admit, bearer_of, body_of, player_and_name, reply
from durak.server.networks import network_of
from durak.server.rate import RateLimit
from durak.session.talk import PHRASES

from .answers import answer_for
from .service import Friends
from .streams import Streams
from .table import Person, Table
from .tables import Entry

MOST_PLIES = 10**9

Action: TypeAlias = Callable[[Table, str, Json], object]


def _seat(table: Table, body: Json, key: str = "seat") -> int:
    return fields.whole(body, key, 0, len(table.people) - 1)


def _phrase(body: Json) -> str:
    fields.required(body, "phrase")
    return str(fields.choice(body, "phrase", PHRASES))


def _move(table: Table, player: str, body: Json) -> None:
    fields.required(body, "move")
    table.take_turn(player, fields.whole(body, "ply", 0, MOST_PLIES), fields.words(body, "move"))


def _start(table: Table, player: str, body: Json) -> None:
    table.start(player, parse_setup({"level": body.get("level")}).level or "medium")


ACTIONS: dict[str, Action] = {
    "start": _start,
    "moves": _move,
    "swap": lambda table, player, body: table.swap_seats(
        player, _seat(table, body), _seat(table, body, "other")
    ),
    "resign": lambda table, player, body: table.resign(
        player, fields.whole(body, "ply", 0, MOST_PLIES)
    ),
    "again": lambda table, player, body: table.agree(
        player, fields.optional_whole(body, "ply", 0, MOST_PLIES)
    ),
    "relieve": lambda table, player, body: table.relieve(player, _seat(table, body)),
    "say": lambda table, player, body: table.say(player, _phrase(body)),
}


def _number(request: Request, key: str) -> int:
    text = request.query_params.get(key, "0")
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise bad_field(key, "a whole number", text)
    return int(text)


class TableRoutes:
    def __init__(self, friends: Friends, requests: RateLimit, openings: RateLimit) -> None:
        self._friends, self._tables, self._presence = friends, friends.tables, friends.presence
        self._requests, self._openings = requests, openings
        self._streams = Streams(friends.presence.heartbeat, limited=bool(requests.per_minute))

    def all(self) -> list[Route]:
        def acting(action: Action) -> Callable[[Request], object]:
            async def route(request: Request) -> Response:
                return await self._act(request, action)

            return route

        return [
            Route("/tables/{table}", self._show),
            *(
                Route(f"/tables/{{table}}/{name}", acting(action), methods=["POST"])
                for name, action in ACTIONS.items()
            ),
            Route("/tables/{table}/events", self._events),
            Route("/tables/{table}/seats", self._sit, methods=["POST"]),
            Route("/tables/{table}/seats", self._leave, methods=["DELETE"]),
            Route("/tables", self._open, methods=["POST"]),
        ]

    async def _open(self, request: Request) -> Response:
        admit(request, self._requests)
        body = await body_of(request)
        opener = Person(*player_and_name(body))
        mode = fields.choice(body, "mode", ("match", "game"))
        setup = Match(parse_setup({"mode": mode, "rules": body.get("rules")})).setup
        admit(request, self._openings, "new tables or circles")
        await self._friends.threads.read(self._tables.store.check_room_for, opener.player)
        return reply({"table": await self._tables.open(Table.opened(setup, opener)), "seat": 0})

    async def _sit(self, request: Request) -> Response:
        admit(request, self._requests)
        person = Person(*player_and_name(await body_of(request)))
        entry = await self._tables.find(request.path_params["table"], fresh=True)
        if not entry.table.has(person.player):
            await self._friends.threads.read(self._tables.store.check_room_for, person.player)
            entry = await self._tables.change(entry.name, lambda table: table.sit(person))
        return reply({"seat": await self._presence.arrive(entry, person.player)})

    async def _seated(self, request: Request, *, fresh: bool) -> tuple[Entry, str]:
        admit(request, self._requests)
        player, name = bearer_of(request), request.path_params["table"]
        entry = await self._tables.find(name, fresh=fresh)
        if not fresh and not entry.table.has(player):
            entry = await self._tables.find(name, fresh=True)
        await self._presence.arrive(entry, player)
        return entry, player

    def _answer(self, request: Request, entry: Entry, player: str) -> Callable[[], Json]:
        page, kept = "page" in request.query_params, _number(request, "page")

        def answer() -> Json:
            nonlocal kept
            found = answer_for(entry.table, entry.table.seat_of(player), page=page, kept=kept)
            kept = max(kept, entry.table.round - 1)
            return {**found, "version": entry.version, "heartbeat": self._presence.heartbeat}

        return answer

    async def _show(self, request: Request) -> Response:
        # Whoever names a version asks often, and can wait for this instance to hear of a change.
        since = _number(request, "since")
        entry, player = await self._seated(request, fresh=not since)
        if since >= entry.version:
            return reply({"version": entry.version})
        return reply(self._answer(request, entry, player)())

    async def _events(self, request: Request) -> Response:
        entry, player = await self._seated(request, fresh=True)
        answer = self._answer(request, entry, player)
        return self._streams.open(entry, player, network_of(address_of(request)), answer)

    async def _act(self, request: Request, action: Action) -> Response:
        entry, player = await self._seated(request, fresh=False)
        body = await body_of(request, optional=True)
        entry = await self._tables.change(entry.name, lambda table: action(table, player, body))
        return reply({"state": entry.table.state, "ply": entry.table.ply, "version": entry.version})

    async def _leave(self, request: Request) -> Response:
        entry, player = await self._seated(request, fresh=True)
        await self._tables.leave(entry.name, player)
        return reply({"left": True})
