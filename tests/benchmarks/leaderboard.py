"""One `durak serve` on loopback: submissions while verifying, board reads, memory. Linux only."""

import http.client
import json
import re
import sqlite3
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median

from durak.ai.levels import VERSION
from durak.engine.match import LEVELS
from durak.leaderboard.days import today
from durak.leaderboard.verifier import first_fault
from tests.playing import daily_record, finished_match
from tests.servers import durak_serve

SECONDS, SENDERS, READS, MATCHES = 15, 8, 400, 12
SIZES = {"2026-02-01": 1_000, "2026-02-02": 100_000}


def connect(url):
    return closing(http.client.HTTPConnection(url.split("/")[2]))


def submissions(url, database):
    records = [daily_record(today(time.time()), level) for level in LEVELS]
    deadline = time.monotonic() + SECONDS

    def send(sender):
        sent = 0
        with connect(url) as server:
            while time.monotonic() < deadline:
                body = {
                    "player": f"{sender:016x}{sent:016x}",
                    "name": "x",
                    "record": records[sent % 3],
                }
                server.request("POST", "/api/scores", json.dumps(body).encode())
                assert b"pending" in server.getresponse().read()
                sent += 1
        return sent

    with ThreadPoolExecutor(SENDERS) as pool:
        rate = sum(pool.map(send, range(SENDERS))) / SECONDS
    (verified,) = database.execute(
        "SELECT count(*) FROM entries WHERE status = 'verified'"
    ).fetchone()
    print(f"{rate:.0f} submissions a second for {SECONDS} s, with {verified} verified meanwhile")
    with database:
        database.execute("DELETE FROM entries WHERE status = 'pending'")


def board_reads(url, database):
    record = json.dumps(daily_record("2026-02-01"))
    with database:
        for day, size in SIZES.items():
            rows = ((day, f"{n:064x}", n * 7 % 81 * 10, record) for n in range(size))
            values = "NULL, ?, 'easy', ?, 'name', ?, 'verified', NULL, ?, 0"
            database.executemany(f"INSERT INTO entries VALUES ({values})", rows)
            counts = "SELECT day, level, score, count(*) FROM entries WHERE day = ? GROUP BY score"
            database.execute(f"INSERT INTO tallies {counts}", [day])
    times = {day: [] for day in SIZES}
    with connect(url) as server:
        for day in list(SIZES) * READS:
            start = time.perf_counter()
            server.request("GET", f"/api/boards/{day}/easy.json")
            body = server.getresponse().read()
            times[day].append(1000 * (time.perf_counter() - start))
            assert json.loads(body)["players"] == SIZES[day]
    small, large = map(median, times.values())
    print(f"Boards of 1,000 and 100,000: {small:.2f} and {large:.2f} ms, {large / small:.2f} times")


def verifying():
    for level in LEVELS:
        matches = [finished_match(f"verify{seed}", level) for seed in range(MATCHES)]
        start = time.process_time()
        for match in matches:
            match.setup = match.setup._replace(opponent=VERSION)
            assert first_fault(match) is None
        print(f"{level}: {3600 * MATCHES / (time.process_time() - start):,.0f} matches a core-hour")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scores.sqlite")
        with (
            durak_serve(path, "--rate", "0") as process,
            closing(sqlite3.connect(path, 60)) as direct,
        ):
            submissions(process.url, direct)
            board_reads(process.url, direct)
            peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]
            print(f"Peak memory: {int(peak) / 1024:.0f} MB")
    verifying()
