"""Opening SQLite or PostgreSQL, and its transactions."""

import asyncio
import os
import sqlite3
import threading
import warnings
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Table,
    create_engine,
    event,
    inspect,
    make_url,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, SAWarning, SQLAlchemyError

from durak.engine.errors import InputError

from . import revisions
from .failures import cause, is_busy
from .schema import entries, metadata, probes

WAIT_SECONDS = 5
OLDEST_SQLITE = (3, 35)  # for RETURNING and DROP COLUMN
_UPGRADE_SECONDS = 600  # another instance may be upgrading a large database
_PROBE_BYTES = 128 * 1024  # more than any submission writes
_WRITE_LOCK = 0xD07A4
_LISTEN_SECONDS = 0.25  # how soon a listening thread notices that it is to stop
# Keepalives, since a connection that only listens would never notice that it is dead.
_PATIENCE = {
    "connect_timeout": WAIT_SECONDS,
    "tcp_user_timeout": 1000 * WAIT_SECONDS,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
}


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
    connection.execute("PRAGMA synchronous=FULL")


def _sqlite_engine(url: URL, create: bool) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        found, wanted = (
            ".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, OLDEST_SQLITE)
        )
        raise ValueError(f"this Python has SQLite {found}, and {wanted} or later is needed")
    if not create and not Path(url.database or "").is_file():
        raise ValueError("there is no database there")
    with warnings.catch_warnings(action="error", category=SAWarning):  # of an unknown option
        engine = create_engine(url, connect_args={"timeout": WAIT_SECONDS})
    event.listen(engine, "connect", _tune_sqlite)
    return engine


def _postgres_engine(url: URL) -> Engine:
    # A pooler may give each transaction another session, which lacks the prepared statements.
    options = {**_PATIENCE, "prepare_threshold": None}
    engine = create_engine(url, pool_pre_ping=True, pool_timeout=WAIT_SECONDS, connect_args=options)
    # That session may also be one that listens, and psycopg keeps unhandled notifications for good.
    event.listen(engine, "connect", lambda made, _: made.add_notify_handler(lambda _: None))
    return engine


class Database:
    def __init__(self, address: str, *, create: bool = True, upgrade: bool = True) -> None:
        url = _parse(address)
        self._sqlite = url.drivername == "sqlite"
        # Options are left out of messages, since one may be a password.
        self.name = str(url.database) if self._sqlite else repr(url.set(query={}))
        self._turn = threading.Lock()  # SQLite's own waiting is by sleeping, which is slow
        self.write_failed = False
        try:
            self._engine = _sqlite_engine(url, create) if self._sqlite else _postgres_engine(url)
            try:
                self._prepare(create, upgrade)
            finally:
                self.close()  # so that a refused file is let go; the pool reopens on demand
        except (SQLAlchemyError, SAWarning, ValueError, TypeError) as error:
            raise InputError("database", f"cannot open {self.name}: {cause(error)}") from None

    def _prepare(self, create: bool, upgrade: bool) -> None:
        """Nothing is written until the database is known to be the leaderboard's, or new."""
        with self.reading() as connection:
            revision, tables = revisions.current(connection), inspect(connection).get_table_names()
        # A file belongs to one program, but a PostgreSQL database may be shared.
        taken = tables if self._sqlite else {*tables} & {*metadata.tables, "alembic_version"}
        if revision is None and (taken or not create):
            raise ValueError("it is not a Durak score database")
        known = revisions.known()
        if revision not in (None, *known):
            raise ValueError(f"it is from a later release, with revision {revision}")
        if self._sqlite and create:
            self._pragma("journal_mode=WAL")
        if upgrade and revision != known[0]:
            with self.writing(_UPGRADE_SECONDS) as connection:
                revisions.upgrade(connection)

    def _pragma(self, text: str) -> None:
        with self._engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA {text}").all()

    @contextmanager
    def writing(self, patience: int = WAIT_SECONDS, *, alone: bool = True) -> Iterator[Connection]:
        """One writer at a time, across all instances, so that counts and ranks stay exact.

        Without `alone`, PostgreSQL locks only the rows that are written.
        """
        try:
            with self._turn, self._engine.begin() as connection:
                connection.exec_driver_sql(
                    "BEGIN IMMEDIATE"
                    if self._sqlite
                    else f"SET LOCAL lock_timeout = '{patience}s';"
                    # An instance that freezes must not keep the lock from the others.
                    f"SET LOCAL idle_in_transaction_session_timeout = '{patience}s';"
                    + f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})"
                    * alone
                )
                yield connection
        except DBAPIError as error:
            self.write_failed |= not is_busy(error)
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Every query inside sees the same moment."""
        with self._engine.connect() as connection:
            if self._sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    def notify(self, connection: Connection, channel: str, *messages: str) -> None:
        """Tells every instance, once the transaction commits. SQLite has only one."""
        if messages and not self._sqlite:
            each = "SELECT pg_notify(%s, message) FROM unnest(%s::text[]) AS message"
            connection.exec_driver_sql(each, (channel, list(messages)))

    def _listen(self, channel: str, tell: Callable[[str], object], stop: threading.Event) -> None:
        import psycopg

        _, options = self._engine.dialect.create_connect_args(self._engine.url)
        options = {key: value for key, value in options.items() if key != "context"} | _PATIENCE
        with (
            suppress(psycopg.OperationalError),
            psycopg.connect(autocommit=True, **options) as listener,
        ):
            listener.execute(f"LISTEN {channel}")
            while not stop.is_set():
                for note in listener.notifies(timeout=_LISTEN_SECONDS):
                    tell(note.payload)

    async def notifications(self, channel: str) -> AsyncIterator[str]:
        """Ends if the connection is lost."""
        if self._sqlite:
            return
        notes: asyncio.Queue[str | None] = asyncio.Queue()
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def tell(note: str) -> None:
            loop.call_soon_threadsafe(notes.put_nowait, note)

        # On a thread, since psycopg's async connection refuses the event loop of Windows.
        listening = loop.run_in_executor(None, self._listen, channel, tell, stop)
        listening.add_done_callback(lambda _: notes.put_nowait(None))
        try:
            while (note := await notes.get()) is not None:
                yield note
            await listening
        finally:
            stop.set()

    def try_reading(self) -> None:
        with self.reading() as connection:
            connection.execute(entries.select().limit(1))

    def try_writing(self) -> None:
        """Clears `write_failed` if it succeeds. It is large, as a full disk may take a little."""
        for change in (probes.insert().values(filler=os.urandom(_PROBE_BYTES)), probes.delete()):
            with self.writing() as connection:
                connection.execute(change)
        self.write_failed = False

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that can take an ON CONFLICT clause."""
        return sqlite.insert(table) if self._sqlite else postgresql.insert(table)

    def checkpoint(self) -> None:
        """Moves SQLite's log into its file. Closing does too, but says nothing if it fails."""
        self._pragma("wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()
