import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, Table, create_engine

from durak.engine.errors import InputError
from durak.server.leaderboard import boards
from durak.server.leaderboard.store import Store
from durak.server.storage.database import Database
from durak.server.storage.schema import metadata
from tests.leaderboard.entries import DAY, LATER, NOW, board, entry, rank_all, standing, verify_all


def test_the_migrations_make_the_schema(store):
    with store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_ties_share_a_rank_and_only_verified_entries_count(store):
    rank_all(store, 300, 500, 500, 100)
    store.submit(entry(8, 800))
    store.settle(store.claim(NOW), "forged")
    store.submit(entry(9, 700))
    found = board(store)
    assert [(e["rank"], e["score"]) for e in found["entries"]] == [
        (1, 500),
        (1, 500),
        (3, 300),
        (4, 100),
    ]
    assert [bar["players"] for bar in found["histogram"]] == [1, 1, 2]
    own = [boards.standing(store.database, player, DAY) for player in ("p0", "p8", "p9")]
    assert [standing["status"] for standing in own] == ["verified", "refused", "pending"]
    assert (own[0]["rank"], own[0]["percentile"], own[1]["reason"]) == (3, 50, "forged")


def test_a_board_lists_a_hundred_and_counts_everyone(store):
    rank_all(store, *range(105))
    assert (len(board(store)["entries"]), board(store)["players"]) == (100, 105)


def test_one_entry_a_day_however_many_arrive_at_once(store):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(store.submit, [entry(1, 300)] * 12)) == {"pending"}
    with pytest.raises(InputError, match="already has another"):
        store.submit(entry(1, 400))
    assert store.claim(NOW)
    assert store.claim(NOW) is None


def test_removing_and_deleting(store):
    rank_all(store, 300, 200, 100)
    store.remove_entry(board(store)["entries"][0]["id"])
    with pytest.raises(InputError, match="the host removed it"):
        store.submit(entry(0, 300))
    assert (store.forget("p1"), store.remove_name("Имя 2")) == (1, 1)
    assert [(e["rank"], e["name"]) for e in board(store)["entries"]] == [(1, "")]
    assert board(store)["players"] == 1


def test_a_removed_entry_stays_refused_after_its_player_deletes_it(store):
    rank_all(store, 300)
    store.remove_entry(1)
    assert store.forget("p0") == 1
    for again in (entry(0, 300), entry(0, 400), entry(0, 300)._replace(player="new secret")):
        with pytest.raises(InputError, match="the host removed it"):
            store.submit(again)
    assert store.submit(entry(1, 300, moves=0)) == "pending"  # someone else, with the same moves


def test_a_names_entries_or_a_rows_copies_are_removed_at_once(store):
    for player in range(3):
        store.submit(entry(player, 100 * player)._replace(name="Spam"))
        store.submit(entry(10 + player, 500, moves="same"))
    store.submit(entry(20, 200, moves=2))
    verify_all(store)
    assert (store.remove_entries("Spam"), store.remove_entry(2, copies=True)) == (3, 3)
    assert [(e["name"], e["count"]) for e in board(store)["entries"]] == [("Имя 20", 1)]


def test_senders_and_removals_are_erased_when_their_day_closes(store):
    def kept():
        with store.database.reading() as connection:
            return connection.exec_driver_sql(
                "SELECT max(sender), (SELECT count(*) FROM removals) FROM matches"
            ).one()

    rank_all(store, 300, 200, sender=7)
    store.remove_entry(1)
    store.tidy(NOW + 86400)
    assert kept() == (7, 2)
    store.tidy(LATER)
    assert kept() == (0, 0)
    assert len(board(store)["entries"]) == 1


def test_a_database_of_format_1_opens_whole_and_a_later_one_is_refused(tmp_path):
    path, dump = tmp_path / "old.sqlite", Path(__file__).parents[1] / "fixtures/scores-1.sql"
    with closing(sqlite3.connect(path)) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
        assert [e["name"] for e in board(Store(Database(str(path))))["entries"]] == ["Аня"]
        old.executescript("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(InputError, match="later release"):
        Database(str(path))


def test_revision_1_brings_its_copies_queue_and_removals_along(address):
    old = [
        (entry(0, 500, moves="same"), "verified"),
        (entry(1, 500, moves="same"), "verified"),
        (entry(2, 500, moves="same"), "pending"),
        (entry(3, 400), "removed"),
        (entry(4, 800), "refused"),
        (entry(5, 100), "pending"),
    ]
    engine, config = create_engine(address.replace("postgresql", "postgresql+psycopg")), Config()
    config.set_main_option("script_location", "durak.server.storage:migrations")
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "1")
        rows = [{**new._asdict(), "status": status, "leased_until": 0} for new, status in old]
        connection.execute(Table("entries", MetaData(), autoload_with=connection).insert(), rows)
    engine.dispose()
    with closing(Database(address)) as database:
        store = Store(database)
        assert verify_all(store) == [6]
        rows = [(e["id"], e["rank"], e["count"]) for e in board(store)["entries"]]
        assert (rows, board(store)["players"]) == ([(1, 1, 3), (6, 2, 1)], 4)
        assert [standing(store, n)["status"] for n in (2, 4)] == ["verified", "refused"]
        store.forget("p3")
        with pytest.raises(InputError, match="the host removed it"):
            store.submit(entry(3, 400))
