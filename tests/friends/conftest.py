import sys

import pytest

from tests.leaderboard.conftest import address, postgres  # noqa: F401 (fixtures)
from tests.servers import durak_serve

# With no pause a guest would be away after four seconds, which a busy machine can take over a step.
NOBODY_DOZES = """import sys
from durak.cli import main
from durak.server.friends import presence
presence.HEARTBEAT, presence.AWAY = 4, 10**6
sys.exit(main())"""


@pytest.fixture(scope="package")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("friends") / "tables.sqlite"


@pytest.fixture(scope="package")
def url(database):
    command = sys.executable, "-c", NOBODY_DOZES
    with durak_serve(database, "--pause", "0", "--rate", "0", command=command) as process:
        yield process.url
