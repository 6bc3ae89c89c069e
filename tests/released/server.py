"""Today's server on a released database."""

import sqlite3
import sys
from contextlib import closing
from datetime import datetime

from tests.released.frozen import SECOND, frozen
from tests.servers import durak_serve

# Tables expire and a circle shows one week, so the server's clock starts where the fixture ends.
AT_THAT_TIME = """import sys, time
real = time.time
behind = real() - {}
time.time = lambda: real() - behind
from durak.cli import main
sys.exit(main())"""


def restore(release, name, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(frozen(release, name))


def second_server(folder):
    restore(SECOND, "server.sql", folder / "server.sqlite")
    then = datetime.fromisoformat(frozen(SECOND, "browser.json")["time"]).timestamp() + 60
    command = sys.executable, "-c", AT_THAT_TIME.format(then)
    return durak_serve(folder / "server.sqlite", "--pause", "0", "--rate", "0", command=command)
