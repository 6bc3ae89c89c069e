"""Every route's request and answer are of the types that its handler's signature gives them."""

import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta
from urllib.parse import urlencode

from durak.match.shuffle import hash_of
from durak.server.leaderboard.days import today
from durak.server.messages import Refusal
from tests.friends.guests import Guest, next_choice, play
from tests.playing import daily_record
from tests.servers import eventually
from tests.session.contract import assert_is
from web.tools.schema import ROUTES

DAY = today(time.time())


class Caller:
    """Calls a route by its name, and holds both sides to their types."""

    def __init__(self):
        self.fields = {}

    def __call__(self, guest, route, fields=None, **blanks):
        (sent, answered), (method, pattern) = ROUTES[route], route.split()
        path = pattern.format(table=guest.table, **blanks).lstrip("/")

        def send(fields):
            if method == "GET":
                return guest.call(method, f"{path}?{urlencode(fields or {})}")
            return guest.call(method, path, fields)

        assert_is(fields, sent)
        self.fields.setdefault(route, set()).update(fields or ())
        for name in fields or ():  # the handler reads each field under the name that its type gives
            refused = send({**fields, name: [[]]})
            assert refused.status_code == 400, (route, name)
            assert_is(refused.json(), Refusal)
        answer = send(fields).raise_for_status().json()
        assert_is(answer, answered)
        return answer


def entrant(guest, **more):
    return {"player": guest.secret, "name": guest.name, **more}


def close_the_day(database, entry):
    """Moves an entry to a day whose replays are public, and returns that day."""
    past = f"{date.fromisoformat(DAY) - timedelta(30)}"
    with closing(sqlite3.connect(database)) as connection, connection:
        own = "digest = (SELECT digest FROM entries WHERE id = ?)"
        for table in ("matches", "entries"):
            connection.execute(f"UPDATE {table} SET day = ? WHERE {own}", [past, entry])
    return past


def scores_and_circles(call, database, founder, member):
    call(founder, "GET /health")
    made = call(founder, "POST /circles", entrant(founder, title="Семья"))
    call(member, "GET /invitations/{invitation}", **made)
    call(member, "POST /invitations/{invitation}", entrant(member), **made)
    call(member, "GET /circles")
    call(member, "POST /scores", entrant(member, record=daily_record(DAY, "medium")))
    eventually(lambda: call(member, "GET /me/{day}", day=DAY)["status"] == "verified")
    board = call(member, "GET /circles/{circle}", {"date": DAY}, **made)
    call(founder, "POST /circles/{circle}/invitation", **made)
    call(member, "DELETE /circles/{circle}/members/{member}", member=board["you"], **made)
    (entry,) = call(member, "GET /boards/{day}/{level}.json", day=DAY, level="medium")["entries"]
    place = {"day": close_the_day(database, entry["id"]), "level": "medium", "entry": entry["id"]}
    call(member, "GET /replays/{day}/{level}/{entry}.json", **place)
    call(member, "POST /me/name", {"name": "Пётр"})
    call(member, "DELETE /me")
    call(member, "GET /me")


def tables(call, opener, guest):
    def act(who, action, *none, **body):
        return call(who, f"POST /tables/{{table}}/{action}", *none or [body])

    def look():
        for query in ({}, {"page": 1, "since": 1}, {"since": 10**6, "elsewhere": 1}):
            call(opener, "GET /tables/{table}", query)

    new = entrant(opener, portrait="granny", mode="game", rules={"seats": 3, "transfer": True})
    opener.table = guest.table = call(opener, "POST /tables", new)["table"]
    call(guest, "GET /tables/{table}/invitation")
    code = act(opener, "seats/code", None)["code"]
    act(opener, "seats/claim", player=opener.secret, code=code)
    act(guest, "seats", **entrant(guest, portrait="sailor"))
    with guest.stream("?page=1") as drawn, guest.stream() as viewed:
        act(opener, "swap", seat=1, other=2)
        act(opener, "relieve", seat=1)
        look()
        act(guest, "seed", pledge=hash_of("1" * 32))
        act(opener, "start", level="easy")
        act(guest, "seed", part="1" * 32)
        act(guest, "back")
        act(guest, "pass", ply=0, when="never")
        act(guest, "say", phrase="hello")
        mover, move = next_choice([opener, guest])
        ply = act(mover, "moves", **move)["ply"]
        look()
        ply = play([opener, guest])["ply"]
        look()
        for action in ("resign", "call-off", "again"):
            act(opener, action, ply=ply)
        call(guest, "GET /rounds")
        call(guest, "GET /rounds/{table}/{round}", round=1)
        eventually(lambda: drawn[-1]["state"] == viewed[-1]["state"] == "over")
        for event in drawn + viewed:
            assert_is(event, ROUTES["GET /tables/{table}/events"][1])
    call(guest, "DELETE /tables/{table}/seats")


def test_every_request_and_answer_is_of_its_type(url, database):
    call = Caller()
    scores_and_circles(call, database, Guest(url), Guest(url, "Петя"))
    tables(call, Guest(url), Guest(url, "Петя"))
    declared = {
        route: {*getattr(sent, "__annotations__", ())} for route, (sent, _) in ROUTES.items()
    }
    del declared["GET /tables/{table}/events"]  # its events are checked as they come
    assert call.fields == declared
