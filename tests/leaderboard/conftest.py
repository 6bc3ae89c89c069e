import pytest

from durak.server.leaderboard.store import Store
from durak.server.storage.database import Database
from tests.servers import Postgres


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.close()


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def address(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/scores.sqlite"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def store(address):
    database = Database(address)
    yield Store(database)
    database.close()
