import json
import os
from contextlib import closing

import pytest

from durak.engine.errors import InputError
from durak.server.leaderboard import backup, export
from durak.server.leaderboard.store import Store
from durak.server.storage.database import Database
from tests.leaderboard.entries import DAY, LATER, NOW, board, rank_all


def test_a_backup_opens_with_the_same_board(store, tmp_path):
    rank_all(store, 300, 200)
    assert backup.back_up(store.database, tmp_path / "copy.sqlite") == 2
    with closing(Database(str(tmp_path / "copy.sqlite"))) as copy:
        assert board(Store(copy)) == board(store)
    with pytest.raises(InputError, match="already exists"):
        backup.back_up(store.database, tmp_path / "copy.sqlite")


def test_an_export_has_replays_only_of_closed_days_and_forgets_the_deleted(store, tmp_path):
    rank_all(store, 300, 200)
    counts, exported = [], tmp_path / f"api/boards/{DAY}/easy.json"
    for now, gone in ((NOW, ""), (LATER, ""), (LATER, "p0"), (LATER, "p1")):
        store.forget(gone)
        export.export(store.database, tmp_path, now)
        counts.append(len(list(tmp_path.glob("api/replays/*/*/*.json"))))
        assert json.loads(exported.read_text()) == board(store, now)
    assert counts == [0, 2, 1, 0]


def test_an_export_writes_only_what_changed_or_is_missing(store, tmp_path):
    def rewritten():
        for path in tmp_path.rglob("*.json"):
            os.utime(path, (0, 0))
        count = export.export(store.database, tmp_path, LATER)
        paths = [path for path in tmp_path.rglob("*.json") if path.stat().st_mtime]
        assert count == len(paths)
        return [path.relative_to(tmp_path).as_posix() for path in paths]

    rank_all(store, 300, 200)
    assert len(rewritten()) == 6 * 3 + 2
    assert rewritten() == []
    store.remove_name("Имя 0")
    assert rewritten() == [f"api/boards/{DAY}/easy.json"]
    (tmp_path / f"api/replays/{DAY}/easy/2.json").unlink()
    assert rewritten() == [f"api/replays/{DAY}/easy/2.json"]
