"""The routes of tables. docs/interfaces.md describes them."""

from collections.abc import Callable

from starlette.requests import Request

from durak.engine.errors import bad_field
from durak.formats import fields
from durak.formats.portraits import PORTRAITS
from durak.formats.records import parse_setup
from durak.match.match import Match
from durak.server.http import (
    Data,
    Handlers,
    JsonReply,
    Sent,
    address_of,
    admit,
    bearer_of,
    body_of,
    player_and_name,
)
from durak.server.messages import LeftTable, OpenedTable, Progress, Seated, TableAnswer, Version
from durak.server.networks import network_of
from durak.server.rate import RateLimit
from durak.server.requests import (
    NewTable,
    PlayAgain,
    PlayMove,
    Relieve,
    Resign,
    Say,
    StartTable,
    SwapSeats,
    TableEntrant,
    TableQuery,
)
from durak.session.talk import PHRASES

from .answers import answer_for
from .service import Friends
from .streams import Stream, Streams
from .table import Person, Table
from .tables import Entry

MOST_PLIES = 10**9


def _person(body: TableEntrant) -> Person:
    return Person(*player_and_name(body), portrait=fields.choice(body, "portrait", PORTRAITS) or "")


def _seat(table: Table, body: Relieve | SwapSeats, key: str = "seat") -> int:
    return fields.whole(body, key, 0, len(table.people) - 1)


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

    async def open(self, request: Sent[NewTable]) -> JsonReply[OpenedTable]:
        admit(request, self._requests)
        body = await body_of(request)
        opener = _person(body)
        length = fields.choice(body, "mode", ("match", "game"))
        setup = Match(parse_setup({"mode": length, "rules": body.get("rules")})).setup
        admit(request, self._openings, "new tables or circles")
        await self._friends.threads.read(self._tables.store.check_room_for, opener.player)
        return JsonReply({"table": await self._tables.open(Table.opened(setup, opener)), "seat": 0})

    async def sit(self, request: Sent[TableEntrant]) -> JsonReply[Seated]:
        admit(request, self._requests)
        person = _person(await body_of(request))
        entry = await self._tables.find(request.path_params["table"], fresh=True)
        if not entry.table.has(person.player):
            await self._friends.threads.read(self._tables.store.check_room_for, person.player)
        entry = await self._tables.change(entry.name, lambda table: table.sit(person))
        return JsonReply({"seat": await self._presence.arrive(entry, person.player)})

    async def _seated(self, request: Request, *, fresh: bool) -> tuple[Entry, str]:
        admit(request, self._requests)
        player, name = bearer_of(request), request.path_params["table"]
        entry = await self._tables.find(name, fresh=fresh)
        if not fresh and not entry.table.has(player):
            entry = await self._tables.find(name, fresh=True)
        await self._presence.arrive(entry, player)
        return entry, player

    def _answer(self, request: Request, entry: Entry, player: str) -> Callable[[], TableAnswer]:
        kept = _number(request, "page") if "page" in request.query_params else None

        def answer() -> TableAnswer:
            nonlocal kept
            table, heartbeat = entry.table, self._presence.heartbeat
            seat = table.seat_of(player)
            found = answer_for(table, seat, version=entry.version, heartbeat=heartbeat, kept=kept)
            if kept is not None:
                kept = max(kept, table.round - 1)
            return found

        return answer

    async def show(self, request: Sent[TableQuery]) -> JsonReply[TableAnswer | Version]:
        # Whoever names a version asks often, and can wait for this instance to hear of a change.
        since = _number(request, "since")
        entry, player = await self._seated(request, fresh=not since)
        if since >= entry.version:
            return JsonReply({"version": entry.version})
        return JsonReply(self._answer(request, entry, player)())

    async def events(self, request: Sent[TableQuery]) -> Stream[TableAnswer]:
        entry, player = await self._seated(request, fresh=True)
        answer = self._answer(request, entry, player)
        return self._streams.open(entry, player, network_of(address_of(request)), answer)

    async def leave(self, request: Request) -> JsonReply[LeftTable]:
        entry, player = await self._seated(request, fresh=True)
        await self._tables.leave(entry.name, player)
        return JsonReply({"left": True})

    async def _act(
        self, request: Sent[Data], action: Callable[[Table, str, Data], None]
    ) -> JsonReply[Progress]:
        entry, player = await self._seated(request, fresh=False)
        body = await body_of(request, optional=True)
        entry = await self._tables.change(entry.name, lambda table: action(table, player, body))
        return JsonReply(
            {"state": entry.table.state, "ply": entry.table.ply, "version": entry.version}
        )

    async def start(self, request: Sent[StartTable]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: StartTable) -> None:
            table.start(player, parse_setup({"level": body.get("level")}).level or "medium")

        return await self._act(request, action)

    async def move(self, request: Sent[PlayMove]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: PlayMove) -> None:
            fields.required(body, "move")
            ply = fields.whole(body, "ply", 0, MOST_PLIES)
            table.take_turn(player, ply, fields.words(body, "move"))

        return await self._act(request, action)

    async def swap(self, request: Sent[SwapSeats]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: SwapSeats) -> None:
            table.swap_seats(player, _seat(table, body), _seat(table, body, "other"))

        return await self._act(request, action)

    async def resign(self, request: Sent[Resign]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: Resign) -> None:
            table.resign(player, fields.whole(body, "ply", 0, MOST_PLIES))

        return await self._act(request, action)

    async def again(self, request: Sent[PlayAgain]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: PlayAgain) -> None:
            table.agree(player, fields.optional_whole(body, "ply", 0, MOST_PLIES))

        return await self._act(request, action)

    async def relieve(self, request: Sent[Relieve]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: Relieve) -> None:
            table.relieve(player, _seat(table, body))

        return await self._act(request, action)

    async def say(self, request: Sent[Say]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: Say) -> None:
            fields.required(body, "phrase")
            table.say(player, str(fields.choice(body, "phrase", PHRASES)))

        return await self._act(request, action)


TABLE_ROUTES: Handlers[TableRoutes] = {
    "GET /tables/{table}": TableRoutes.show,
    "POST /tables/{table}/moves": TableRoutes.move,
    "POST /tables/{table}/start": TableRoutes.start,
    "POST /tables/{table}/swap": TableRoutes.swap,
    "POST /tables/{table}/resign": TableRoutes.resign,
    "POST /tables/{table}/again": TableRoutes.again,
    "POST /tables/{table}/relieve": TableRoutes.relieve,
    "POST /tables/{table}/say": TableRoutes.say,
    "GET /tables/{table}/events": TableRoutes.events,
    "POST /tables/{table}/seats": TableRoutes.sit,
    "DELETE /tables/{table}/seats": TableRoutes.leave,
    "POST /tables": TableRoutes.open,
}
