"""A host's mistakes and mishaps: one line that names the cause, and nothing touched."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from durak.cli import main
from durak.server import app as serving
from durak.server.leaderboard.store import Store
from durak.server.storage.database import Database
from tests.leaderboard.entries import entry
from tests.servers import ROOT

FOREIGN = {
    "notes": "CREATE TABLE notes (text)",
    "alembic": """CREATE TABLE entries (text); CREATE TABLE tallies (total);
        CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('1')""",
}


@pytest.fixture
def refusal(tmp_path, capsys, monkeypatch):
    """Runs a command in an empty folder, and returns the one line with which it fails."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DURAK_DATABASE", raising=False)
    monkeypatch.setattr(serving, "run", lambda *_: pytest.fail("the server started"))

    def files():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    def run(*arguments):
        before = files()
        assert main(arguments) == 1
        assert files() == before
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


@pytest.fixture
def scores(tmp_path):
    path = tmp_path / "durak.sqlite"
    with closing(Database(str(path))) as database:
        for player in range(20):
            Store(database).submit(entry(player, 100, moves=f"{player}" * 20_000))
    return path


@pytest.mark.parametrize("owner", FOREIGN)
@pytest.mark.parametrize(
    "command", ["scores export .", "scores backup copy", "scores remove-entry 1", "serve --port 0"]
)
def test_another_programs_sqlite_file_is_refused(tmp_path, refusal, owner, command):
    with closing(sqlite3.connect(tmp_path / "durak.sqlite")) as other:
        other.executescript(FOREIGN[owner])
    replay = tmp_path / "api/replays/2026-01-01/easy/1.json"
    replay.parent.mkdir(parents=True)
    replay.write_text("{}")
    assert "not a Durak score database" in refusal(*command.split())


def test_an_empty_file_is_not_exported(tmp_path, refusal):
    (tmp_path / "durak.sqlite").touch()
    assert "not a Durak score database" in refusal("scores", "export", ".")


def test_an_old_sqlite_is_refused_at_start(refusal, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "SQLite 3.34.1, and 3.35 or later" in refusal("serve", "--port", "0")


@pytest.mark.parametrize("task", ["backup copy", "remove-entry 1"])
def test_a_corrupt_file_is_named(scores, refusal, task):
    with closing(sqlite3.connect(scores)) as database:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = database.execute(query, ["entries"]).fetchone()
    with scores.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert "malformed" in refusal("scores", *task.split())


def test_a_read_only_file_is_backed_up_and_not_changed(scores, refusal):
    with closing(sqlite3.connect(scores)) as database:
        database.execute("PRAGMA journal_mode=DELETE")
    with scores.open("r+b") as file:  # the header's own mark, since permissions do not bind root
        file.seek(18)
        file.write(b"\x03")
    assert "readonly" in refusal("scores", "remove-entry", "1")
    assert main(["scores", "backup", "copy"]) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of a process's files")
def test_a_backup_on_a_full_disk_leaves_nothing(scores):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))

    task = "scores", "backup", scores.with_name("copy"), "--database", scores
    command = [sys.executable, "-m", "durak", *task]
    result = subprocess.run(command, cwd=ROOT, preexec_fn=limit, capture_output=True, text=True)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, line.endswith("disk I/O error")) == (1, True)
    assert list(scores.parent.iterdir()) == [scores]


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--database", "sqlite:///s?timeout=soon", "soon"),
        ("--database", "sqlite:///s?colour=red", "colour"),
        ("--database", "sqlite:///s?plugin=none", "none"),
        ("--database", "sqlite://name/s", "Invalid SQLite URL"),
        ("--database", "missing/s", "unable to open"),
        ("--host", "ü" * 70, "not a host name"),
        ("--allow-origin", "you.example", "--allow-origin must be"),
        ("--allow-origin", "https://*.you.example", "--allow-origin must be"),
        ("--allow-origin", "https://you.example:port", "--allow-origin must be"),
        ("--trusted-proxies", "127.0.0.1,proxy", "'proxy'"),
        ("--address", "you.example", "--address must be"),
        ("--address", 'https://you.example/"><b>', "--address must be"),
        ("--address", "https://[", "--address must be"),
    ],
)
def test_a_bad_option_is_refused_at_start(refusal, option, value, cause):
    assert cause in refusal("serve", "--port", "0", option, value)


@pytest.mark.postgres
def test_a_bad_postgres_option_is_named_and_the_password_is_not(refusal, postgres):
    address = f"{postgres.new_database()}?password=hidden&colour=red"
    line = refusal("serve", "--port", "0", "--database", address)
    assert ("colour" in line, "hidden" in line) == (True, False)
