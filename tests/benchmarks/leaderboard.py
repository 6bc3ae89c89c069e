"""One `durak serve` on loopback: submissions, verifying, reads, a held lock, export. Linux only."""

import http.client
import json
import os
import random
import re
import sqlite3
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

from durak.server.leaderboard import export
from durak.server.leaderboard.days import today
from durak.server.leaderboard.store import Store
from durak.server.leaderboard.submission import read_submission
from durak.server.storage.database import Database
from tests.benchmarks._figures import on_all_cores
from tests.playing import daily_record, greedily
from tests.servers import client, durak_serve, eventually

SENDERS, READS, BLOCKED_POSTS, EXPORT_DAYS = 8, 400, 45, 30
MATCHES = {"easy": 3000, "medium": 600, "hard": 40}
SIZES = {"2026-02-01": 1_000, "2026-02-02": 100_000}


def honest_record(job):
    day, level, seed = job
    rng = random.Random(seed)

    def player(game):
        return rng.choice(game.legal) if rng.random() < 0.2 else greedily(game)

    return daily_record(day, level, player)


def bodies_at(level):
    """Their records all differ, since a copy is not verified again."""
    jobs = [(today(time.time()), level, seed) for seed in range(MATCHES[level])]
    records = {json.dumps(record): record for record in on_all_cores(honest_record, jobs)}
    numbered = enumerate(records.values())
    return [{"player": f"{n:032x}", "name": "x", "record": record} for n, record in numbered]


@contextmanager
def scratch():
    """A new database, and a plain connection to it."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scores.sqlite")
        with closing(Database(str(path))) as database, closing(sqlite3.connect(path, 60)) as direct:
            yield database, direct


def connect(url):
    return closing(http.client.HTTPConnection(url.split("/")[2]))


def count(direct, status):
    return direct.execute("SELECT count(*) FROM matches WHERE status = ?", [status]).fetchone()[0]


def submissions(bodies):
    def send(first):
        with connect(process.url) as server:
            for number in range(first, len(texts), SENDERS):
                sender = {"x-forwarded-for": f"192.0.2.{number % 250}"}
                server.request("POST", "/api/scores", texts[number], sender)
                assert b"pending" in server.getresponse().read()

    texts = [json.dumps(body).encode() for body in bodies]
    with scratch() as (database, direct), durak_serve(database.name, "--rate", "0") as process:
        start = time.perf_counter()
        with ThreadPoolExecutor(SENDERS) as pool:
            list(pool.map(send, range(SENDERS)))
        seconds = time.perf_counter() - start
        taken, verified = len(texts) / seconds, count(direct, "verified") / seconds
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]
    print(f"Submissions taken: {taken:.0f} a second, with {verified:.0f} a second verified (easy)")
    print(f"Peak memory: {int(peak) / 1024:.0f} MB")


def verifying(level, bodies):
    with scratch() as (database, direct):
        for number, body in enumerate(bodies):
            Store(database).submit(read_submission(body, time.time()), 1 + number % 250)
        with durak_serve(database.name):
            start = time.perf_counter()
            eventually(lambda: not count(direct, "pending"), 600)
            seconds = time.perf_counter() - start
        assert count(direct, "verified") == len(bodies)
    print(f"Matches verified, {level}: {len(bodies) / seconds:.1f} a second ({len(bodies)} timed)")


def held_lock(bodies):
    def refusal_time(body):
        with connect(process.url) as server:
            start = time.perf_counter()
            server.request("POST", "/api/scores", json.dumps(body).encode())
            assert server.getresponse().status == 503
            return time.perf_counter() - start

    with scratch() as (database, direct), durak_serve(database.name) as process:
        with client(process.url) as site:
            site.get("api/health").raise_for_status()
        direct.execute("BEGIN IMMEDIATE")
        with ThreadPoolExecutor(len(bodies)) as pool:
            slowest = max(pool.map(refusal_time, bodies))
    print(f"Slowest 503 of {len(bodies)} posts while the write lock is held: {slowest:.1f} s")


def fill_board(direct, day, level, size, record):
    rows = ((day, level, f"{day}{level}{n}", n * 7 % 81 * 10, record) for n in range(size))
    entry = "NULL, ?1, ?2, ?3, 'name', ?4, 'verified', NULL, ?5, ?3"
    match = "digest, day, level, score, status, NULL, id, 1, 0, 1, 0, 0 FROM entries"
    tally = "day, level, score, count(*), count(*) FROM matches"
    board = "WHERE day = ? AND level = ?"
    with direct:
        direct.executemany(f"INSERT INTO entries VALUES ({entry})", rows)
        direct.execute(f"INSERT INTO matches SELECT {match} {board}", [day, level])
        direct.execute(f"INSERT INTO tallies SELECT {tally} {board} GROUP BY score", [day, level])


def board_reads(record):
    times = {day: [] for day in SIZES}
    with scratch() as (database, direct):
        for day, size in SIZES.items():
            fill_board(direct, day, "easy", size, record)
        with durak_serve(database.name) as process, connect(process.url) as server:
            for day in list(SIZES) * READS:
                start = time.perf_counter()
                server.request("GET", f"/api/boards/{day}/easy.json")
                body = server.getresponse().read()
                times[day].append(1000 * (time.perf_counter() - start))
                assert json.loads(body)["players"] == SIZES[day]
    small, large = map(median, times.values())
    print(f"Boards of 1,000 and 100,000: {small:.2f} and {large:.2f} ms, {large / small:.2f} times")


def exporting(record):
    with scratch() as (database, direct):
        for age in range(EXPORT_DAYS):
            for level in MATCHES:
                fill_board(direct, today(time.time() - age * 86400), level, 100, record)
        for name in ("First", "Second"):
            start = time.perf_counter()
            files = export.export(database, Path(database.name).parent, time.time())
            seconds = time.perf_counter() - start
            print(f"{name} export of {EXPORT_DAYS} days: {seconds:.2f} s, {files} files written")


if __name__ == "__main__":
    print(f"Load average before: {os.getloadavg()[0]:.1f}")
    bodies = {level: bodies_at(level) for level in MATCHES}
    submissions(bodies["easy"])
    for level in MATCHES:
        verifying(level, bodies[level])
    held_lock(bodies["easy"][:BLOCKED_POSTS])
    sample = json.dumps(bodies["easy"][0]["record"])
    board_reads(sample)
    exporting(sample)
    print(f"Load average after: {os.getloadavg()[0]:.1f}")
