"""Opening SQLite or PostgreSQL, and bringing its tables up to date."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from durak.engine.errors import InputError

WAIT_SECONDS = 5
_MIGRATION_LOCK = 0xD07A4


def _parse(address: str) -> URL:
    try:
        url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError):
        raise InputError("database", "the database's address is not a valid URL") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise InputError("database", "the database must be a file, sqlite:///… or postgresql://…")
    return url


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # transactions are begun by hand, below
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")


class Database:
    def __init__(self, address: str, *, create: bool = True) -> None:
        url = _parse(address)
        self._sqlite = url.drivername == "sqlite"
        self._turn: AbstractContextManager[object] = nullcontext()
        if self._sqlite:
            if not create and not Path(url.database or "").is_file():
                raise InputError("database", f"there is no database at {url.database}")
            self._engine = create_engine(url, connect_args={"timeout": WAIT_SECONDS})
            event.listen(self._engine, "connect", _tune_sqlite)
            self._turn = threading.Lock()  # SQLite's own waiting is by sleeping, which is slow
        else:
            patience = {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 1000 * WAIT_SECONDS}
            self._engine = create_engine(
                url, pool_pre_ping=True, pool_timeout=WAIT_SECONDS, connect_args=patience
            )
        try:
            self._migrate()
        except DBAPIError as error:
            raise InputError("database", f"cannot open {url!r}: {error.orig}") from None
        except CommandError as error:
            raise InputError("database", f"{url!r} is from a later release: {error}") from None

    def _migrate(self) -> None:
        config = Config()
        folder = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", folder.replace("%", "%%"))
        with self.writing() as connection:
            if not self._sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._turn, self._engine.begin() as connection:
            if self._sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Every query inside sees the same moment."""
        with self._engine.connect() as connection:
            if self._sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that can take an ON CONFLICT clause."""
        return sqlite.insert(table) if self._sqlite else postgresql.insert(table)

    def close(self) -> None:
        self._engine.dispose()
