import pytest

from durak.formats.records import replay
from durak.server.leaderboard.moves import first_fault
from tests.released.frozen import frozen


@pytest.mark.parametrize("house_rules", [False, True], ids=["classic", "house"])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_anna_1_still_makes_every_move_of_its_games(level, house_rules):
    records = [
        record
        for record in frozen("games.jsonl")
        if (record["level"], "rules" in record) == (level, house_rules)
    ]
    matches = {record["seed"]: replay(record) for record in records}
    assert [match.over for match in matches.values()] == [True] * 60
    assert {seed: fault for seed, match in matches.items() if (fault := first_fault(match))} == {}
