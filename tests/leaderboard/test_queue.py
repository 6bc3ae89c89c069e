from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from durak.engine.errors import InputError
from durak.server.leaderboard.queue import LEASE_SECONDS
from durak.server.leaderboard.store import Store
from durak.server.storage.database import Database
from tests.leaderboard.entries import NOW, board, entry, standing, verify_all


def test_the_same_moves_are_checked_once(store):
    for player in range(50):
        store.submit(entry(player, 800, moves="same"))
    store.submit(entry(50, 100))
    assert verify_all(store) == [1, 51]
    assert store.submit(entry(51, 800, moves="same")) == "verified"
    assert store.claim(NOW) is None


def test_a_forgery_is_checked_once_too(store):
    for player in range(2):
        store.submit(entry(player, 800, moves="same"))
    store.settle(store.claim(NOW), "forged")
    with pytest.raises(InputError, match="forged"):
        store.submit(entry(2, 800, moves="same"))
    assert [standing(store, player)["reason"] for player in range(3)] == ["forged"] * 3
    assert store.claim(NOW) is None


def test_many_different_records_of_one_sender_do_not_hold_up_another(store):
    for player in range(50):
        store.submit(entry(player, 800), sender=1)
    for player in (50, 51):
        store.submit(entry(player, 0), sender=2)
    assert verify_all(store)[:5] == [1, 2, 51, 3, 52]


def test_a_waiting_match_is_not_passed_for_ever_by_new_senders_with_better_scores(store):
    for player in range(3):
        store.submit(entry(player, 0), sender=1)
    for player in range(10, 30, 2):  # two arrive for each that is checked
        store.submit(entry(player, 800), sender=player)
        store.submit(entry(player + 1, 800), sender=player + 1)
        store.settle(store.claim(NOW), None)
    assert standing(store, 2)["status"] == "verified"


def test_the_queue_outlives_a_dead_verifier(store, address):
    store.submit(entry(1, 100))
    store.submit(entry(2, 700))
    lost = store.claim(NOW)
    with closing(Database(address)) as database:
        restarted = Store(database)
        assert restarted.claim(NOW + LEASE_SECONDS + 1) == lost
        restarted.settle(lost, None)
    store.settle(lost, None)
    assert board(store)["players"] == 1


def test_several_verifiers_never_share_a_match(store, address):
    for player in range(40):
        store.submit(entry(player, 100))
    with closing(Database(address)) as database, ThreadPoolExecutor(4) as pool:
        claims = pool.map(lambda one: one.claim(NOW), [store, Store(database)] * 30)
        jobs = [job for job in claims if job]
    assert len(jobs) == len(set(jobs)) == 40
