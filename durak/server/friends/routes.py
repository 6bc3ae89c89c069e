"""The routes of tables. docs/interfaces.md describes them."""

import asyncio
import re
import time
from collections.abc import Callable
from typing import cast, get_args

from starlette.requests import Request

from durak.engine.errors import InputError, bad_field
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
    player_hash,
)
from durak.server.messages import (
    FinishedRound,
    LeftTable,
    OpenedTable,
    Progress,
    RoundList,
    SeatCode,
    Seated,
    TableAnswer,
    TableInvitation,
    Version,
)
from durak.server.networks import network_of
from durak.server.rate import RateLimit
from durak.server.requests import (
    AddToSeed,
    CallOff,
    ClaimSeat,
    ComeBack,
    NewTable,
    PassAhead,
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

from . import rounds, seats, turns
from .answers import answer_for, invitation_to
from .people import Passing, Person
from .service import Friends
from .streams import Stream, Streams
from .table import Table
from .tables import Entry
from .waits import SHUFFLE_SECONDS

MOST_PLIES = 10**9


def _person(body: TableEntrant) -> Person:
    return Person(*player_and_name(body), portrait=fields.choice(body, "portrait", PORTRAITS) or "")


def _seat(table: Table, body: Relieve | SwapSeats, key: str = "seat") -> int:
    return fields.whole(body, key, 0, len(table.people) - 1)


def _ply(body: PlayMove | PassAhead | Resign | CallOff) -> int:
    return fields.whole(body, "ply", 0, MOST_PLIES)


def _number(key: str, text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise bad_field(key, "a whole number", text)
    return int(text)


def _query(request: Request, key: str) -> int:
    return _number(key, request.query_params.get(key, "0"))


def _hex(body: AddToSeed, key: str, digits: int) -> str | None:
    text = fields.text(body, key, digits)
    if text is not None and not re.fullmatch(f"[0-9a-f]{{{digits}}}", text):
        raise bad_field(key, f"{digits} hex digits in lower case", text)
    return text


def _code(body: ClaimSeat) -> str:
    """As people type it, with spaces or dashes."""
    fields.required(body, "code")
    code = re.sub("[^0-9]", "", fields.text(body, "code", 100) or "")
    if len(code) != seats.CODE_DIGITS:
        raise InputError("code", f'"code" must have {seats.CODE_DIGITS} digits')
    return code


async def _until_dealt(entry: Entry, player: str) -> None:
    """A program that adds nothing to the seed expects the cards to be dealt when it is answered."""
    if any(one and one.player == player and one.pledge for one in entry.table.people):
        return
    for _ in range(20 * (SHUFFLE_SECONDS + 1)):
        if not entry.table.next_shuffle.begun:
            return
        await asyncio.sleep(0.05)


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
        return JsonReply({"table": await self._tables.open(Table.opened(setup, opener)), "seat": 0})

    async def sit(self, request: Sent[TableEntrant]) -> JsonReply[Seated]:
        admit(request, self._requests)
        person = _person(await body_of(request))
        entry = await self._tables.change(
            request.path_params["table"], lambda table: seats.sit(table, person)
        )
        return JsonReply({"seat": await self._presence.arrive(entry, person.player)})

    async def invitation(self, request: Request) -> JsonReply[TableInvitation]:
        admit(request, self._requests)
        entry = await self._tables.find(request.path_params["table"], fresh=True)
        await self._presence.visit(entry)
        return JsonReply(invitation_to(entry.table))

    async def offer_seat(self, request: Request) -> JsonReply[SeatCode]:
        (entry, player), code = await self._seated(request, fresh=False), seats.new_code()
        await self._tables.change(
            entry.name, lambda table: seats.offer_seat(table, player, code, time.time())
        )
        return JsonReply({"code": code, "seconds": seats.CODE_SECONDS})

    async def claim_seat(self, request: Sent[ClaimSeat]) -> JsonReply[Seated]:
        admit(request, self._requests)
        body = await body_of(request)
        player, code = player_hash(body.get("player")), _code(body)
        entry = await self._tables.change(
            request.path_params["table"],
            lambda table: seats.claim_seat(table, player, code, time.time()),
        )
        if not entry.table.has(player):
            raise InputError("wrong_code", "that code is wrong, used or out of date")
        return JsonReply({"seat": await self._presence.arrive(entry, player)})

    async def _seated(
        self, request: Request, *, fresh: bool, present: bool = True
    ) -> tuple[Entry, str]:
        admit(request, self._requests)
        player, name = bearer_of(request), request.path_params["table"]
        entry = await self._tables.find(name, fresh=fresh)
        if not fresh and not entry.table.has(player):
            entry = await self._tables.find(name, fresh=True)
        entry.table.seat_of(player)
        if entry.table.outdated:  # storing it keeps its finished rounds, and starts its timer
            await self._tables.change(name, lambda _: None)
        if present:
            await self._presence.arrive(entry, player)
        return entry, player

    def _answer(self, request: Request, entry: Entry, player: str) -> Callable[[], TableAnswer]:
        page, heartbeat = bool(_query(request, "page")), self._presence.heartbeat
        return lambda: answer_for(
            entry.table,
            entry.table.seat_of(player),
            version=entry.version,
            heartbeat=heartbeat,
            page=page,
        )

    async def show(self, request: Sent[TableQuery]) -> JsonReply[TableAnswer | Version]:
        # Whoever names a version asks often, and can wait for this instance to hear of a change.
        since, present = _query(request, "since"), not _query(request, "elsewhere")
        entry, player = await self._seated(request, fresh=not since, present=present)
        if since > entry.version:  # another instance is ahead, or a backup has been restored
            entry = await self._tables.refresh(entry.name)
        if since == entry.version:
            return JsonReply({"version": entry.version})
        return JsonReply(self._answer(request, entry, player)())

    async def events(self, request: Sent[TableQuery]) -> Stream[TableAnswer]:
        entry, player = await self._seated(request, fresh=True)
        answer = self._answer(request, entry, player)
        return self._streams.open(entry, player, network_of(address_of(request)), answer)

    async def leave(self, request: Request) -> JsonReply[LeftTable]:
        entry, player = await self._seated(request, fresh=True, present=False)
        await self._tables.change(entry.name, lambda table: seats.leave(table, player))
        return JsonReply({"left": True})

    async def own_rounds(self, request: Request) -> JsonReply[RoundList]:
        admit(request, self._requests)
        player = bearer_of(request)
        return JsonReply(await self._friends.threads.read(self._friends.history.of, player))

    async def round(self, request: Request) -> JsonReply[FinishedRound]:
        admit(request, self._requests)
        table, number = request.path_params["table"], request.path_params["round"]
        place = bearer_of(request), str(table), _number("round", number)
        return JsonReply(await self._friends.threads.read(self._friends.history.read, *place))

    async def _act(
        self, request: Sent[Data], action: Callable[[Table, str, Data], None]
    ) -> JsonReply[Progress]:
        entry, player = await self._seated(request, fresh=False)
        body = await body_of(request, optional=True)
        entry = await self._tables.change(entry.name, lambda table: action(table, player, body))
        await _until_dealt(entry, player)
        return JsonReply(
            {"state": entry.table.state, "ply": entry.table.ply, "version": entry.version}
        )

    async def start(self, request: Sent[StartTable]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: StartTable) -> None:
            rounds.start(table, player, parse_setup({"level": body.get("level")}).level or "medium")

        return await self._act(request, action)

    async def add_to_seed(self, request: Sent[AddToSeed]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: AddToSeed) -> None:
            pledge, part = _hex(body, "pledge", 64), _hex(body, "part", 32)
            if part:
                rounds.add_part(table, part)
            elif pledge:
                rounds.pledge(table, player, pledge)
            else:
                fields.required(body, "pledge")

        return await self._act(request, action)

    async def move(self, request: Sent[PlayMove]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: PlayMove) -> None:
            fields.required(body, "move")
            turns.take_turn(table, player, _ply(body), fields.words(body, "move"))

        return await self._act(request, action)

    async def pass_ahead(self, request: Sent[PassAhead]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: PassAhead) -> None:
            passing = fields.choice(body, "when", get_args(Passing)) or "now"
            turns.pass_ahead(table, player, _ply(body), cast(Passing, passing))

        return await self._act(request, action)

    async def swap(self, request: Sent[SwapSeats]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: SwapSeats) -> None:
            seats.swap(table, player, _seat(table, body), _seat(table, body, "other"))

        return await self._act(request, action)

    async def resign(self, request: Sent[Resign]) -> JsonReply[Progress]:
        return await self._act(
            request, lambda table, who, body: turns.resign(table, who, _ply(body))
        )

    async def call_off(self, request: Sent[CallOff]) -> JsonReply[Progress]:
        return await self._act(
            request, lambda table, who, body: rounds.call_off(table, who, _ply(body))
        )

    async def again(self, request: Sent[PlayAgain]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: PlayAgain) -> None:
            rounds.agree(table, player, fields.optional_whole(body, "ply", 0, MOST_PLIES))

        return await self._act(request, action)

    async def relieve(self, request: Sent[Relieve]) -> JsonReply[Progress]:
        return await self._act(
            request, lambda table, who, body: seats.relieve(table, who, _seat(table, body))
        )

    async def come_back(self, request: Sent[ComeBack]) -> JsonReply[Progress]:
        return await self._act(request, lambda table, who, _: seats.come_back(table, who))

    async def say(self, request: Sent[Say]) -> JsonReply[Progress]:
        def action(table: Table, player: str, body: Say) -> None:
            fields.required(body, "phrase")
            turns.say(table, player, str(fields.choice(body, "phrase", PHRASES)))

        return await self._act(request, action)


TABLE_ROUTES: Handlers[TableRoutes] = {
    "GET /tables/{table}": TableRoutes.show,
    "POST /tables/{table}/moves": TableRoutes.move,
    "POST /tables/{table}/pass": TableRoutes.pass_ahead,
    "POST /tables/{table}/start": TableRoutes.start,
    "POST /tables/{table}/seed": TableRoutes.add_to_seed,
    "POST /tables/{table}/swap": TableRoutes.swap,
    "POST /tables/{table}/resign": TableRoutes.resign,
    "POST /tables/{table}/call-off": TableRoutes.call_off,
    "POST /tables/{table}/again": TableRoutes.again,
    "POST /tables/{table}/relieve": TableRoutes.relieve,
    "POST /tables/{table}/back": TableRoutes.come_back,
    "POST /tables/{table}/say": TableRoutes.say,
    "GET /tables/{table}/events": TableRoutes.events,
    "GET /tables/{table}/invitation": TableRoutes.invitation,
    "POST /tables/{table}/seats": TableRoutes.sit,
    "DELETE /tables/{table}/seats": TableRoutes.leave,
    "POST /tables/{table}/seats/code": TableRoutes.offer_seat,
    "POST /tables/{table}/seats/claim": TableRoutes.claim_seat,
    "POST /tables": TableRoutes.open,
    "GET /rounds": TableRoutes.own_rounds,
    "GET /rounds/{table}/{round}": TableRoutes.round,
}
