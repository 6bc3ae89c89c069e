import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from durak.engine.errors import InputError
from durak.leaderboard import boards, copies
from durak.leaderboard.database import Database
from durak.leaderboard.schema import metadata
from durak.leaderboard.store import LEASE_SECONDS, Store
from durak.leaderboard.submission import Submission

DAY = "2026-12-25"
NOW = datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp()
LATER = NOW + 3 * 86400


def entry(player, score):
    return Submission(f"p{player}", f"Имя {player}", DAY, "easy", score, json.dumps({"n": score}))


def rank_all(store, *scores):
    for player, score in enumerate(scores):
        store.submit(entry(player, score))
    while job := store.claim(NOW):
        store.settle(job, None)


def board(store, now=NOW):
    return boards.board(store.database, DAY, "easy", now)


def test_the_migrations_make_the_schema(store):
    with store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_ties_share_a_rank_and_only_verified_entries_count(store):
    rank_all(store, 300, 500, 500, 100)
    store.submit(entry(8, 800))
    store.settle(store.claim(NOW), "forged")
    store.submit(entry(9, 700))
    found = board(store)
    assert [(e["rank"], e["score"]) for e in found["entries"]] == [
        (1, 500),
        (1, 500),
        (3, 300),
        (4, 100),
    ]
    assert [bar["players"] for bar in found["histogram"]] == [1, 1, 2]
    own = [boards.standing(store.database, player, DAY) for player in ("p0", "p8", "p9")]
    assert [standing["status"] for standing in own] == ["verified", "refused", "pending"]
    assert (own[0]["rank"], own[0]["percentile"], own[1]["reason"]) == (3, 50, "forged")


def test_a_board_lists_a_hundred_and_counts_everyone(store):
    rank_all(store, *range(105))
    assert (len(board(store)["entries"]), board(store)["players"]) == (100, 105)


def test_one_entry_a_day_however_many_arrive_at_once(store):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(store.submit, [entry(1, 300)] * 12)) == {"pending"}
    with pytest.raises(InputError, match="already has another"):
        store.submit(entry(1, 400))
    assert store.claim(NOW)
    assert store.claim(NOW) is None


def test_the_queue_gives_the_best_first_and_outlives_a_dead_verifier(store, address):
    store.submit(entry(1, 100))
    store.submit(entry(2, 700))
    lost = store.claim(NOW)
    assert json.loads(lost.record) == {"n": 700}
    restarted = Store(Database(address))
    assert restarted.claim(NOW + LEASE_SECONDS + 1) == lost
    restarted.settle(lost, None)
    store.settle(lost, None)
    assert board(store)["players"] == 1
    restarted.database.close()


def test_several_verifiers_never_share_an_entry(store):
    for player in range(40):
        store.submit(entry(player, 100))
    with ThreadPoolExecutor(4) as pool:
        jobs = [job for job in pool.map(store.claim, [NOW] * 60) if job]
    assert len(jobs) == len(set(jobs)) == 40


def test_removing_and_deleting(store):
    rank_all(store, 300, 200, 100)
    store.remove_entry(board(store)["entries"][0]["id"])
    with pytest.raises(InputError, match="the host removed it"):
        store.submit(entry(0, 300))
    assert (store.forget("p1"), store.remove_name("Имя 2")) == (1, 1)
    assert [(e["rank"], e["name"]) for e in board(store)["entries"]] == [(1, "")]
    assert board(store)["players"] == 1


def test_a_backup_opens_with_the_same_board(store, tmp_path):
    rank_all(store, 300, 200)
    assert copies.back_up(store.database, tmp_path / "copy.sqlite") == 2
    assert board(Store(Database(str(tmp_path / "copy.sqlite")))) == board(store)
    with pytest.raises(InputError, match="already exists"):
        copies.back_up(store.database, tmp_path / "copy.sqlite")


def test_an_export_has_replays_only_of_closed_days_and_forgets_the_deleted(store, tmp_path):
    rank_all(store, 300, 200)
    counts = []
    for now, gone in ((NOW, ""), (LATER, ""), (LATER, "p0")):
        store.forget(gone)
        copies.export(store.database, tmp_path, now)
        counts.append(len(list(tmp_path.glob("api/replays/*/*/*.json"))))
    assert counts == [0, 2, 1]
    assert json.loads((tmp_path / f"api/boards/{DAY}/easy.json").read_text()) == board(store, LATER)


def test_a_database_of_format_1_opens_whole_and_a_later_one_is_refused(tmp_path):
    path, dump = tmp_path / "old.sqlite", Path(__file__).parents[1] / "fixtures/scores-1.sql"
    with closing(sqlite3.connect(path)) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
        assert [e["name"] for e in board(Store(Database(str(path))))["entries"]] == ["Аня"]
        old.executescript("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(InputError, match="later release"):
        Database(str(path))
