"""Recognising a score database, and bringing its tables up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

_IN_EVERY_REVISION = {"entries": {"player", "record"}, "tallies": {"players"}}


def _config() -> Config:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def known() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def current(connection: Connection) -> str | None:
    """None unless the tables are the leaderboard's: other programs use Alembic too."""
    found = inspect(connection)
    for table, columns in _IN_EVERY_REVISION.items():
        if not found.has_table(table):
            return None
        if not columns <= {column["name"] for column in found.get_columns(table)}:
            return None
    return MigrationContext.configure(connection).get_current_revision()


def upgrade(connection: Connection, revision: str | None = None) -> None:
    """To the newest revision, unless one is named."""
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision or "head")
