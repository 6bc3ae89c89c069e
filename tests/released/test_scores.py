import sqlite3
from contextlib import closing

from durak.cli import main
from tests.released.frozen import frozen, kept
from tests.servers import client, durak_serve, eventually

DAY = "2026-12-25"
SETTLED = """SELECT id, day, level, player, name, score, status, reason, record
    FROM entries WHERE name != 'Waiting' ORDER BY id"""


def test_a_backup_upgrades_neither_the_database_nor_its_copy(tmp_path):
    def contents(path):
        with closing(sqlite3.connect(path)) as database:
            tables = "alembic_version", "entries", "tallies"
            return [set(database.execute(f"SELECT * FROM {table}")) for table in tables]

    path, copy = tmp_path / "scores.sqlite", tmp_path / "copy.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(frozen("scores.sql"))
    before = contents(path)
    assert main(["scores", "backup", str(copy), "--database", str(path)]) == 0
    assert contents(path) == contents(copy) == before


def test_the_score_database_opens_whole_and_its_queue_goes_on(tmp_path):
    path, answers = tmp_path / "scores.sqlite", frozen("scores-answers.json")
    with closing(sqlite3.connect(path)) as database:
        database.executescript(frozen("scores.sql"))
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
