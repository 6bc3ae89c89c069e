import pytest

from tests.leaderboard.conftest import address, postgres  # noqa: F401 (fixtures)
from tests.servers import durak_serve


@pytest.fixture(scope="package")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("friends") / "tables.sqlite"


@pytest.fixture(scope="package")
def url(database):
    with durak_serve(database, "--pause", "0", "--rate", "0") as process:
        yield process.url
