"""The databases that released servers made."""

import sqlite3
from contextlib import closing

from durak.cli import main
from tests.friends.guests import Guest, play
from tests.released.frozen import FIRST, SECOND, frozen, kept
from tests.released.server import restore, second_server
from tests.servers import client, durak_serve, eventually

DAY = "2026-12-25"
SETTLED = """SELECT id, day, level, player, name, score, status, reason, record
    FROM entries WHERE name != 'Waiting' ORDER BY id"""


def names_in(answer):
    return [person and person["name"] for person in answer.get("people", ())]


def test_a_backup_upgrades_neither_the_database_nor_its_copy(tmp_path):
    def contents(path):
        with closing(sqlite3.connect(path)) as database:
            tables = "alembic_version", "entries", "tallies"
            return [set(database.execute(f"SELECT * FROM {table}")) for table in tables]

    path, copy = tmp_path / "scores.sqlite", tmp_path / "copy.sqlite"
    restore(FIRST, "scores.sql", path)
    before = contents(path)
    assert main(["scores", "backup", str(copy), "--database", str(path)]) == 0
    assert contents(path) == contents(copy) == before


def test_the_score_database_opens_whole_and_its_queue_goes_on(tmp_path):
    path, answers = tmp_path / "scores.sqlite", frozen(FIRST, "scores-answers.json")
    restore(FIRST, "scores.sql", path)
    with closing(sqlite3.connect(path)) as database:
        rows = database.execute(SETTLED).fetchall()
    with durak_serve(path) as server, client(server.url) as site:

        def own(secret):
            return site.get(f"api/me/{DAY}", headers={"authorization": f"Bearer {secret}"}).json()

        for secret, old in answers["me"].items():
            facts = {key: old.get(key) for key in ("id", "level", "score", "status", "reason")}
            assert kept(facts, own(secret)) == facts
        eventually(lambda: own(f"{8:032x}")["status"] == "verified")
        for route, old in answers["boards"].items():
            new = site.get(f"api/{route}").json()
            waited = route == f"boards/{DAY}/hard.json"
            assert new["players"] == old["players"] + waited
            # The one entry that repeats another's moves may share its row.
            listed = [(row["id"], row["name"], row["score"]) for row in new["entries"]]
            for row in old["entries"]:
                assert (row["id"], row["name"], row["score"]) in listed or row["name"] == "李小龍"
    with closing(sqlite3.connect(path)) as database:
        assert database.execute(SETTLED).fetchall() == rows


def test_tables_and_circles_open_whole_and_the_games_go_on(tmp_path):
    cases, tables = frozen(SECOND, "server-answers.jsonl"), {}
    with second_server(tmp_path) as server:
        for case in cases:
            guest, old = Guest(server.url, secret=case["secret"]), case["answer"]
            # Coming back is a change, and so may count as a version.
            old = {key: old[key] for key in old if key not in ("version", "heartbeat", "people")}
            new = guest.get(case["route"])
            assert kept(old, new) == old, case["route"]
            assert names_in(new) == names_in(case["answer"])
            faces = [person["portrait"] for person in new.get("people", ()) if person]
            assert len({*faces} - {""}) == len(faces)
            if old.get("state") == "playing":
                guest.table = case["route"].removeprefix("tables/")
                tables.setdefault(guest.table, []).append(guest)
        with closing(sqlite3.connect(tmp_path / "server.sqlite")) as database:
            timed = {name for (name,) in database.execute("SELECT id FROM tables WHERE due")}
        assert timed >= tables.keys()
        assert [play(guests)["state"] for guests in tables.values()] == ["over", "over"]
