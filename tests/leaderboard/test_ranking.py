import random
from collections import Counter
from contextlib import suppress

import pytest

from durak.engine.errors import InputError
from durak.server.leaderboard import ranking
from durak.server.leaderboard.ranking import ROWS_PER_SENDER
from durak.server.networks import NO_SENDER, sender_of
from tests.leaderboard.entries import LATER, NOW, board, entry, rank_all, standing, verify_all


def rows(store):
    return [(e["rank"], e["id"], e["name"], e["count"]) for e in board(store)["entries"]]


def test_copies_share_the_earliest_entrys_row_and_push_nobody_down(store):
    for player in range(100):
        store.submit(entry(player, 800, moves="same"), sender=player)
    store.submit(entry(100, 300))
    verify_all(store)
    assert rows(store) == [(1, 1, "Имя 0", 100), (2, 101, "Имя 100", 1)]
    copy, honest = standing(store, 99), standing(store, 100)
    assert (copy["id"], copy["name"], copy["row"], copy["rank"]) == (100, "Имя 99", 1, 1)
    assert (honest["rank"], honest["percentile"], honest["rows"]) == (2, 50, 2)
    assert honest["players"] == 101
    store.forget("p0")
    store.remove_entry(2)
    assert rows(store)[0] == (1, 3, "Имя 2", 98)


def test_one_sender_holds_only_its_best_rows_and_the_rest_keep_a_rank(store):
    rank_all(store, *range(200, 310), sender=1)
    store.submit(entry(500, 100), sender=2)
    verify_all(store)
    best = [309 - n for n in range(ROWS_PER_SENDER)]
    assert [e["score"] for e in board(store)["entries"]] == [*best, 100]
    assert standing(store, 500)["rank"] == standing(store, 0)["rank"] == ROWS_PER_SENDER + 1
    store.forget("p109")
    assert [e["score"] for e in board(store)["entries"]] == [*(n - 1 for n in best), 100]


@pytest.mark.parametrize("checked_first", [False, True])
def test_a_sender_at_its_limit_cannot_hide_a_row_that_another_sent_too(store, checked_first):
    store.submit(entry(900, 100, moves="same"), sender=1)
    for player in range(ROWS_PER_SENDER):
        store.submit(entry(player, 500), sender=1)
    if checked_first:
        verify_all(store)
    store.submit(entry(901, 100, moves="same"), sender=2)
    verify_all(store)
    assert [e["score"] for e in board(store)["entries"]] == [500] * ROWS_PER_SENDER + [100]


def test_a_backlog_at_the_days_close_does_not_renew_a_senders_limit(store):
    rank_all(store, *range(ROWS_PER_SENDER), sender=1)
    store.submit(entry(900, 500), sender=1)
    store.tidy(LATER)
    verify_all(store)
    assert len(rows(store)) == ROWS_PER_SENDER


def test_a_class_behind_one_address_is_ranked_like_anyone(store):
    rank_all(store, *range(35), sender=sender_of("192.0.2.1"))
    assert [e["rank"] for e in board(store)["entries"]] == [*range(1, 36)]


def test_a_player_beyond_the_hundredth_row_has_a_rank_and_a_row(store):
    rank_all(store, *[500] * 101, 100)
    assert len(rows(store)) == 100
    own = standing(store, 100), standing(store, 101)
    assert [(found["rank"], found["row"]) for found in own] == [(1, 101), (102, 102)]


def test_a_sender_is_a_network_and_its_number_does_not_give_the_address_away():
    assert sender_of("2001:db8:0:1::1") == sender_of("2001:db8:0:ff::2") != sender_of("2001:db9::")
    assert sender_of("::ffff:192.0.2.1") == sender_of("192.0.2.1") != sender_of("192.0.2.2")
    assert sender_of("127.0.0.1") == sender_of("::1") == NO_SENDER
    assert max(sender_of(f"192.0.2.{host}") for host in range(256)) < 2**16


@pytest.mark.parametrize("seed", range(3))
def test_the_board_follows_from_the_entries_after_any_changes(store, seed, monkeypatch):
    monkeypatch.setattr(ranking, "ROWS_PER_SENDER", 2)
    rng = random.Random(seed)
    for _ in range(150):
        player, moves, step = rng.randrange(25), rng.randrange(14), rng.random()
        with suppress(InputError):
            if step < 0.5:
                store.submit(entry(player, 10 * moves, moves), sender=1 + moves % 2)
            elif step < 0.75 and (job := store.claim(NOW)):
                store.settle(job, "forged" if job.entry % 7 == 0 else None)
            elif step < 0.95:
                store.forget(f"p{player}")
            else:
                store.remove_entries(f"Имя {player}")
        with store.database.reading() as connection:
            query = "SELECT score, id FROM entries WHERE status = 'verified' ORDER BY id DESC"
            verified = connection.exec_driver_sql(query).all()
        counts, earliest = Counter(score for score, _ in verified), dict(verified)
        held = [sorted(s for s in counts if s // 10 % 2 == sender)[-2:] for sender in (0, 1)]
        scores, found = sorted(held[0] + held[1], reverse=True), board(store)
        assert [(e["rank"], e["id"], e["count"]) for e in found["entries"]] == [
            (rank, earliest[score], counts[score]) for rank, score in enumerate(scores, 1)
        ]
        assert {bar["score"]: bar["players"] for bar in found["histogram"]} == counts
