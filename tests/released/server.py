"""Today's server on a released database."""

import sqlite3
from contextlib import closing

from tests.released.frozen import SECOND, frozen
from tests.servers import durak_at, durak_serve


def restore(release, name, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(frozen(release, name))


def second_server(folder, *options):
    """Tables expire and a circle shows one week, so its clock starts where the fixture ends."""
    path, command = folder / "server.sqlite", durak_at(frozen(SECOND, "browser.json")["time"])
    restore(SECOND, "server.sql", path)
    return durak_serve(path, "--pause", "0", "--rate", "0", *options, command=command)
