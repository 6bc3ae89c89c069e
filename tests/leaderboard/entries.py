"""Made-up entries, for tests of the store that need no real match."""

import json
from datetime import UTC, datetime

from durak.server.leaderboard import boards
from durak.server.leaderboard.submission import Submission
from durak.server.networks import NO_SENDER

DAY = "2026-12-25"
NOW = datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp()
LATER = NOW + 3 * 86400


def entry(player, score, moves=None):
    record = json.dumps({"moves": player if moves is None else moves, "score": score})
    return Submission(f"p{player}", f"Имя {player}", DAY, "easy", score, record)


def verify_all(store):
    """Passes whatever waits, and returns the ids in the order of the checks."""
    checked = []
    while job := store.claim(NOW):
        store.settle(job, None)
        checked.append(job.entry)
    return checked


def rank_all(store, *scores, sender=NO_SENDER):
    for player, score in enumerate(scores):
        store.submit(entry(player, score), sender)
    verify_all(store)


def board(store, now=NOW):
    return boards.board(store.database, DAY, "easy", now)


def standing(store, player):
    return boards.standing(store.database, f"p{player}", DAY)
