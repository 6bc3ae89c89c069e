"""Players who are away, and who come back."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

from durak.match.match import Setup
from durak.server.friends.clock import Clock
from durak.server.friends.people import Person
from durak.server.friends.presence import Presence
from durak.server.friends.service import Friends
from durak.server.friends.table import Table
from durak.server.http import player_hash
from durak.server.storage.database import Database
from tests.friends.guests import Guest, play, refusal, seated
from tests.servers import durak_serve, eventually


def doze_off(database, guest, watcher):
    """Dates the last request of the guest in seat 1 long ago, until the server has noticed."""

    def is_away():
        with closing(sqlite3.connect(database)) as connection, connection:
            long_ago = "UPDATE seats SET seen = -1 WHERE player = ?"
            connection.execute(long_ago, [player_hash(guest.secret)])
        return watcher.look()["people"][1]["away"]

    eventually(is_away)


def test_a_rematch_for_two_waits_for_whoever_is_away(url, database):
    here, gone = seated(url, url)
    gone.do("resign", ply=0)
    gone.do("again")
    doze_off(database, gone, here)
    assert here.do("again").json()["state"] == "over"
    assert gone.look()["state"] == "playing"


def test_a_rematch_is_dealt_without_someone_only_when_the_others_say_so(url, database):
    first, gone, third = Guest(url), Guest(url), Guest(url)
    first.open(seats=3)
    for guest in (gone, third):
        guest.sit(first.table)
    first.do("start")
    assert play([first, gone, third])["state"] == "over"
    assert [guest.do("again").json()["state"] for guest in (first, third)] == ["over"] * 2
    doze_off(database, gone, first)
    assert (first.look()["state"], first.look()["late"]) == ("over", [1])
    assert gone.look("?elsewhere=1")["awaited"] == [1]
    assert first.do("relieve", seat=1).json()["state"] == "playing"


def test_whoever_is_silent_becomes_away_and_the_opener_can_free_their_seat(tmp_path):
    with durak_serve(tmp_path / "db", "--pause", "0", "--rate", "0") as server:
        opener = Guest(server.url)
        Guest(server.url).sit(opener.open())
        eventually(lambda: opener.look()["people"][1]["away"])
        opener.do("relieve", seat=1).raise_for_status()
        assert Guest(server.url).sit(opener.table).json() == {"seat": 1}


def test_a_computer_can_play_for_someone_who_is_away_until_they_return(url, database):
    here, gone = seated(url, url)
    assert refusal(here.do("relieve", seat=1)) == (409, "present")
    doze_off(database, gone, here)
    here.do("relieve", seat=1).raise_for_status()
    assert play([here], 4)["ply"] > 4
    back = gone.look()
    assert (back["seat"], back["people"][1]["away"], back["people"][1]["relieved"]) == (
        1,
        False,
        False,
    )
    assert play([here, gone])["state"] == "over"


def test_whoever_comes_back_while_attendance_is_taken_stays_back(tmp_path):
    async def run(tables):
        started, loop = [], asyncio.get_running_loop()
        presence = Presence(tables, SimpleNamespace(start=started.append), Clock())
        entry = await tables.find(await tables.open(Table.opened(Setup(), Person("a", "A", True))))

        def attendance(*_):
            """What the database held just before the player's request."""
            asyncio.run_coroutine_threadsafe(presence.arrive(entry, "a"), loop).result()
            return {entry.name: (entry.version, {"a"})}

        tables.store.attendance = attendance
        await presence.take_attendance()
        await asyncio.gather(*started)
        return entry.table.people[0]

    # Playwright may be running a loop in this thread.
    with closing(Database(str(tmp_path / "db"))) as database, ThreadPoolExecutor() as pool:
        assert not pool.submit(asyncio.run, run(Friends(database).tables)).result().away
