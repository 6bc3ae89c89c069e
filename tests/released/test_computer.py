"""Each released version of the computer still makes every move that it made."""

import pytest

from durak.bots.versions import ALL_LEVELS, LEVELS, choose
from durak.engine.view import view_of
from durak.formats.records import replay
from tests.released.frozen import COMPUTERS, FIRST, SECOND, frozen


def changed_moves(record, version):
    match = replay(record)
    assert match.over
    game = match.position(0)
    for ply, (seat, move) in enumerate(match.games[0].history, 1):
        if seat and choose(record["level"], view_of(game, seat), version) != move:
            yield record["seed"], ply
        game.play(move)


@pytest.mark.parametrize(
    ("release", "level", "count"),
    [*((FIRST, level, 120) for level in LEVELS), *((SECOND, level, 38) for level in ALL_LEVELS)],
)
def test_every_move_of_its_games(release, level, count):
    records = [record for record in frozen(release, "games.jsonl") if record["level"] == level]
    assert len(records) == count
    assert [place for one in records for place in changed_moves(one, COMPUTERS[release])] == []
