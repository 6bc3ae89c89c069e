"""`durak serve`, and `durak scores` for looking after the leaderboard."""

import os
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from durak.engine.errors import InputError, quoted
from durak.formats.nickname import clean_name

from .options import Commands, between, command, needing_extra

if TYPE_CHECKING:
    from durak.server.leaderboard.store import Store

USUAL_PORT, USUAL_DATABASE, USUAL_RATE = 8000, "durak.sqlite", 600


def _open(options: Namespace, *, create: bool = False, upgrade: bool = True) -> "Store":
    from durak.server.leaderboard.store import Store
    from durak.server.storage.database import Database

    with needing_extra("postgres"):
        return Store(Database(options.database, create=create, upgrade=upgrade))


@contextmanager
def _store(options: Namespace, task: str, *, upgrade: bool = True) -> Iterator["Store"]:
    """An existing database, whose failures are told in one line."""
    from sqlalchemy.exc import SQLAlchemyError

    from durak.server.storage.failures import cause

    store = _open(options, upgrade=upgrade)
    try:
        yield store
    except SQLAlchemyError as error:
        message = f"cannot {task} {store.database.name}: {cause(error)}"
        raise InputError("database", message) from None
    finally:
        store.database.close()


def run_serve(options: Namespace) -> None:
    """Serve the game, its leaderboard, and tables for friends."""
    from durak.addresses import page_address
    from durak.server.addresses import origin_of, proxy_networks
    from durak.server.app import application, listen, run
    from durak.server.greeting import greet
    from durak.server.nearby import nearby_urls
    from durak.server.static import built_address, find_site

    origins = [origin_of(text) for text in options.allow_origin or ["*"]]
    proxies, address = proxy_networks(options.trusted_proxies), page_address(options.address)
    site = options.site or find_site()
    if not (site / "index.html").is_file():
        raise InputError("no_site", f"{site} holds no index.html")
    with listen(options.host, options.port, USUAL_PORT) as listener:
        store, nearby = _open(options, create=True), nearby_urls(listener)
        app = application(
            store,
            site,
            rate=options.rate,
            origins=origins,
            address=address,
            nearby=nearby[0] if nearby else "",
            friends=options.friends,
            pause=options.pause / 1000,
        )
        greet(listener, nearby, address or built_address(site))
        run(app, listener, proxies)


def run_remove_entry(options: Namespace) -> None:
    """Take an entry off its board, by the id that the board gives."""
    with _store(options, "change") as store:
        count = store.remove_entry(options.id, copies=options.copies)
    print(f"Entries removed: {count}" if options.copies else f"Entry {options.id} is removed")


def run_remove_name(options: Namespace) -> None:
    """Blank a name on boards, in circles and at tables. Scores stay, unless --entries is given."""
    from durak.server.friends.names import remove_name

    name = clean_name(options.name)
    with _store(options, "change") as store:
        count = store.remove_entries(name) if options.entries else store.remove_name(name)
        places = remove_name(store.database, name)
    if not count + places:
        raise InputError("no_entry", f"no entry has the name {quoted(options.name)}")
    print(f"Entries {'removed' if options.entries else 'that lost the name'}: {count}")
    if places:
        print(f"Places in circles and at tables that lost the name: {places}")


def run_backup(options: Namespace) -> None:
    """Copy the database to a new SQLite file. The server may keep running."""
    from durak.server.leaderboard.backup import back_up

    # A backup is what a host makes before an upgrade, while the older server still runs.
    with _store(options, f"make {options.file} from", upgrade=False) as store:
        print(f"Entries copied to {options.file}: {back_up(store.database, options.file)}")


def run_export(options: Namespace) -> None:
    """Write the boards, and the replays of closed days, as static files."""
    from durak.server.leaderboard.export import export

    with _store(options, "read") as store:
        count = export(store.database, options.folder, time.time())
    print(f"Files changed in {options.folder}: {count}")


def _with_database(parser: ArgumentParser) -> ArgumentParser:
    parser.add_argument(
        "--database",
        metavar="URL",
        default=os.environ.get("DURAK_DATABASE", USUAL_DATABASE),
        help=f"a file, sqlite:///… or postgresql://… ($DURAK_DATABASE, or {USUAL_DATABASE})",
    )
    return parser


def register(commands: Commands) -> None:
    parser = _with_database(command(commands, "serve", run_serve))
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (127.0.0.1)"
    )
    parser.add_argument("--port", type=between(0, 65535), help=f"{USUAL_PORT}, or any that is free")
    parser.add_argument("--site", type=Path, metavar="FOLDER", help="another build of the site")
    parser.add_argument(
        "--address", default="", metavar="URL", help="the site's public address, for shared links"
    )
    parser.add_argument(
        "--allow-origin", action="append", metavar="URL", help="a site that may call the API (any)"
    )
    parser.add_argument(
        "--rate",
        type=between(0),
        default=USUAL_RATE,
        help=f"requests a minute from one address ({USUAL_RATE}; 0 for no limit)",
    )
    parser.add_argument(
        "--no-friends", dest="friends", action="store_false", help="offer no tables or circles"
    )
    parser.add_argument(
        "--pause",
        type=between(0, 10_000),
        default=1000,
        metavar="MS",
        help="before a computer's move at a table (1000)",
    )
    parser.add_argument(
        "--trusted-proxies",
        default="127.0.0.1,::1",
        metavar="ADDRESSES",
        help="whose X-Forwarded-For to believe (loopback)",
    )

    scores = commands.add_parser("scores", help="Look after the leaderboard's database.")
    tasks = scores.add_subparsers(required=True, metavar="TASK")
    entry = _with_database(command(tasks, "remove-entry", run_remove_entry))
    entry.add_argument("id", type=between(1))
    entry.add_argument("--copies", action="store_true", help="also those with the same moves")
    name = _with_database(command(tasks, "remove-name", run_remove_name))
    name.add_argument("name")
    name.add_argument("--entries", action="store_true", help="remove all its entries instead")
    _with_database(command(tasks, "backup", run_backup)).add_argument("file", type=Path)
    _with_database(command(tasks, "export", run_export)).add_argument("folder", type=Path)
