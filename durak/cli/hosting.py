"""`durak serve`, and `durak scores` for looking after the leaderboard."""

import os
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from durak.engine.errors import InputError, quoted
from durak.engine.nickname import clean_name

from .options import Commands, between, command, needing_extra

if TYPE_CHECKING:
    from durak.leaderboard.store import Store

USUAL_PORT, USUAL_DATABASE, USUAL_RATE = 8000, "durak.sqlite", 600


def _store(options: Namespace, *, create: bool = False) -> "Store":
    from durak.leaderboard.database import Database
    from durak.leaderboard.store import Store

    with needing_extra("postgres"):
        return Store(Database(options.database, create=create))


def run_serve(options: Namespace) -> None:
    """Serve the game and its leaderboard."""
    from durak.site.files import find_site
    from durak.site.serving import application, listen, run

    site = options.site or find_site()
    if not (site / "index.html").is_file():
        raise InputError("no_site", f"{site} holds no index.html")
    listener = listen(options.host, options.port, USUAL_PORT)
    origins = [origin.rstrip("/") for origin in options.allow_origin or ["*"]]
    app = application(_store(options, create=True), site, rate=options.rate, origins=origins)
    run(app, listener, options.trusted_proxies)


def run_remove_entry(options: Namespace) -> None:
    """Take an entry off its board, by the id that the board gives."""
    _store(options).remove_entry(options.id)
    print(f"Entry {options.id} is removed")


def run_remove_name(options: Namespace) -> None:
    """Blank a name on every board. Its scores stay."""
    count = _store(options).remove_name(clean_name(options.name))
    if not count:
        raise InputError("no_entry", f"no entry has the name {quoted(options.name)}")
    print(f"Entries that lost the name: {count}")


def run_backup(options: Namespace) -> None:
    """Copy the database to a new SQLite file. The server may keep running."""
    from durak.leaderboard.copies import back_up

    print(f"Entries copied to {options.file}: {back_up(_store(options).database, options.file)}")


def run_export(options: Namespace) -> None:
    """Write the boards, and the replays of closed days, as static files."""
    from durak.leaderboard.copies import export

    days = export(_store(options).database, options.folder, time.time())
    print(f"Days written to {options.folder}: {days}")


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
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=between(0, 65535), help=f"{USUAL_PORT}, or any that is free")
    parser.add_argument("--site", type=Path, metavar="FOLDER", help="another build of the site")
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
        "--trusted-proxies",
        default="127.0.0.1,::1",
        metavar="ADDRESSES",
        help="whose X-Forwarded-For to believe (loopback)",
    )

    scores = commands.add_parser("scores", help="Look after the leaderboard's database.")
    tasks = scores.add_subparsers(required=True, metavar="TASK")
    entry = _with_database(command(tasks, "remove-entry", run_remove_entry))
    entry.add_argument("id", type=between(1))
    _with_database(command(tasks, "remove-name", run_remove_name)).add_argument("name")
    _with_database(command(tasks, "backup", run_backup)).add_argument("file", type=Path)
    _with_database(command(tasks, "export", run_export)).add_argument("folder", type=Path)
