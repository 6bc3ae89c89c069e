"""Restoring a backup, and hearing of other instances' changes."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, closing

import pytest
from sqlalchemy import select

from durak.server.leaderboard.backup import back_up
from durak.server.leaderboard.store import Store
from durak.server.storage.database import Database
from durak.server.storage.schema import entries
from tests.leaderboard.entries import entry, rank_all


@pytest.mark.parametrize(
    ("scores", "deleted", "ids"),
    [([], [], [1]), ([300, 200], ["p1"], [1, 3]), ([300, 200], ["p0", "p1"], [3])],
)
def test_a_restored_backup_reuses_no_deleted_id(store, tmp_path, scores, deleted, ids):
    rank_all(store, *scores)
    for player in deleted:
        store.forget(player)
    back_up(store.database, tmp_path / "copy")
    with closing(Database(str(tmp_path / "copy"))) as copy:
        Store(copy).submit(entry(9, 100), 0)
        with copy.reading() as connection:
            assert sorted(connection.scalars(select(entries.c.id))) == ids


class LikeWindows(asyncio.SelectorEventLoop):
    """The Proactor loop cannot watch a socket for a library."""

    def add_reader(self, *_):
        raise NotImplementedError

    add_writer = add_reader


@pytest.mark.postgres
def test_notifications_arrive_on_a_loop_that_watches_no_sockets(postgres):
    async def first_heard(database):
        async with aclosing(database.notifications("news")) as notes:
            heard = asyncio.ensure_future(anext(notes))
            while not heard.done():
                with database.writing() as connection:
                    database.notify(connection, "news", "hello")
                await asyncio.wait([heard], timeout=0.05)
            return heard.result()

    def run(database):
        with asyncio.Runner(loop_factory=LikeWindows) as runner:
            return runner.run(first_heard(database))

    # Playwright may have a loop running in this thread.
    with closing(Database(postgres.new_database())) as database, ThreadPoolExecutor() as pool:
        assert pool.submit(run, database).result() == "hello"


@pytest.mark.postgres
@pytest.mark.filterwarnings("ignore:using 'notifies")
def test_notifications_that_a_pooler_sends_astray_do_not_pile_up(postgres):
    with closing(Database(postgres.new_database())) as database:
        with database.writing() as connection:
            connection.exec_driver_sql("LISTEN news")
            database.notify(connection, "news", "hello")
            driver = connection.connection.driver_connection
        assert list(driver.notifies(timeout=0)) == []
