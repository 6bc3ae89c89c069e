from tests.leaderboard.conftest import address, postgres, store  # noqa: F401 (fixtures)
