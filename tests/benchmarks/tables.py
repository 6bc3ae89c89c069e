"""Live tables on `durak serve` on loopback, and the same again with many stored. Linux only.

With --postgres there are two instances, and the two people of each table use different ones.
"""

import argparse
import asyncio
import json
import os
import random
import re
import resource
import secrets
import sqlite3
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from durak.server.leaderboard.days import today
from tests.servers import DIST, Postgres, durak_serve

THINKING, SILENCE = (1, 5), 9  # seconds
# Of every ten tables, each with two people: the rules, and the level of the other seats.
KINDS = [
    *[({}, "medium")] * 7,
    ({"seats": 3, "transfer": True}, "easy"),
    ({"seats": 4, "teams": True}, "medium"),
    ({"seats": 4}, "hard"),
]


class Crowd:
    """People who do what the page does. A library's client would need more of the two cores."""

    def __init__(self, urls):
        self.ports, self.rng = [urlsplit(url).port for url in urls], random.Random(1)
        self.port_of = defaultdict(lambda: self.ports[0])
        self.times, self.sent = {"move": [], "board": [], "file": []}, {}
        self.idle, self.heard = defaultdict(list), {}

    async def send(self, method, path, secret="", body=None):
        """Each player keeps a connection open for requests, as a browser does."""
        idle = self.idle[secret]
        opening = asyncio.open_connection
        reader, writer = idle.pop() if idle else await opening("127.0.0.1", self.port_of[secret])
        self.heard[secret] = time.monotonic()
        text = json.dumps(body) if body else ""
        head = f"{method} /{path} HTTP/1.1\r\nhost: x\r\naccept-encoding: gzip\r\n"
        head += f"authorization: Bearer {secret}\r\ncontent-length: {len(text)}\r\n"
        writer.write(f"{head}\r\n{text}".encode())
        status = await reader.readuntil(b"\r\n\r\n")
        assert status.startswith(b"HTTP/1.1 200"), status
        return reader, writer, status

    async def call(self, method, path, secret="", body=None):
        reader, writer, status = await self.send(method, path, secret, body)
        answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", status)[1]))
        self.idle[secret].append((reader, writer))
        return answer

    async def act(self, path, secret, table):
        await asyncio.sleep(self.rng.uniform(*THINKING))
        if table["state"] == "over":
            return await self.call("POST", f"{path}/again", secret)
        self.sent[path, 1 - table["seat"]] = table["ply"], time.perf_counter()
        move = {"ply": table["ply"], "move": table["screen"]["legal"][0]}
        return await self.call("POST", f"{path}/moves", secret, move)

    async def attend(self, path, secret, latest):
        while True:
            if time.monotonic() - self.heard[secret] >= SILENCE:
                await self.call("GET", f"{path}?page=1&since={latest['version']}", secret)
            await asyncio.sleep(self.heard[secret] + SILENCE - time.monotonic())

    async def person(self, path, secret, tasks):
        reader, writer, _ = await self.send("GET", f"{path}/events?page=1", secret)
        latest, acted = {"version": 1}, None
        tasks.create_task(self.attend(path, secret, latest))
        with closing(writer):
            async for line in reader:
                if not line.startswith(b"data:"):
                    continue
                latest.update(table := json.loads(line[5:]))
                ply, start = self.sent.get((path, table["seat"]), (table["ply"], 0))
                if table["ply"] > ply:
                    self.times["move"].append(1000 * (time.perf_counter() - start))
                    del self.sent[path, table["seat"]]
                position = table["round"], table["ply"]
                if table["screen"]["state"] != "waiting" and position != acted:
                    acted = position
                    tasks.create_task(self.act(path, secret, table))

    async def open_table(self, rules, level, tasks):
        opener, guest = ({"player": secrets.token_hex(16), "name": "Name"} for _ in range(2))
        self.port_of[guest["player"]] = self.ports[-1]
        opened = await self.call(
            "POST", "api/tables", "", {**opener, "mode": "game", "rules": rules}
        )
        path = f"api/tables/{json.loads(opened)['table']}"
        await self.call("POST", f"{path}/seats", "", guest)
        await self.call("POST", f"{path}/start", opener["player"], {"level": level})
        for person in (opener, guest):
            tasks.create_task(self.person(path, person["player"], tasks))

    async def browse(self, name, path):
        while True:
            start = time.perf_counter()
            await self.call("GET", path, name)
            self.times[name].append(1000 * (time.perf_counter() - start))
            await asyncio.sleep(0.2)

    async def measure(self, title, seconds):
        await asyncio.sleep(10)
        self.times = {name: [] for name in self.times}
        await asyncio.sleep(seconds)
        print(f"{title}, {len(self.times['move']) / seconds:.0f} moves by people a second")
        for name, times in self.times.items():
            median, most, nearly_all = (sorted(times)[len(times) * n // 100] for n in (50, 95, 99))
            print(f"  A {name}: median {median:.0f} ms, 95% {most:.0f}, 99% {nearly_all:.0f}")


def store_copies(database, times):
    """Of the tables that are there, idle, so that there are so many times as many."""
    copy = "substr(prefix || {0}, 1, 24)"
    with closing(sqlite3.connect(database)) as direct, direct:
        direct.execute("CREATE TEMP TABLE prefixes (prefix)")
        direct.executemany("INSERT INTO prefixes VALUES (?)", [[f"{n}"] for n in range(1, times)])
        direct.execute("UPDATE tables SET due = NULL")
        for name, key, rest in (
            ("tables", "id", "version, state, due, updated"),
            ("seats", "table_id", "player, seen"),
        ):
            direct.execute(
                f"INSERT INTO {name} SELECT {copy.format(key)}, {rest} FROM {name}, prefixes"
            )
        return direct.execute("SELECT count(*) FROM tables").fetchone()[0]


def peak_memory(pid):
    """In MB, with the processes in which computers think."""
    own = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
    children = " ".join(file.read_text() for file in Path(f"/proc/{pid}").glob("task/*/children"))
    return int(own) / 1024 + sum(map(peak_memory, children.split()))


class FinishedError(Exception):
    """Stops the crowd."""


async def run(servers, title, options):
    crowd, script = (
        Crowd([one.url for one in servers]),
        next(DIST.glob("assets/pyscript-*.js")).name,
    )
    try:
        async with asyncio.TaskGroup() as tasks:
            for number in range(options.tables):
                await crowd.open_table(*KINDS[number % len(KINDS)], tasks)
            tasks.create_task(crowd.browse("board", f"api/boards/{today(time.time())}/easy.json"))
            tasks.create_task(crowd.browse("file", f"assets/{script}"))
            await crowd.measure(title, options.seconds)
            peaks = " + ".join(f"{peak_memory(one.pid):.0f}" for one in servers)
            print(f"  Peak memory: {peaks} MB")
            raise FinishedError
    except* FinishedError:
        pass


def on_sqlite(options):
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "tables.sqlite")
        for times in (0, 10):
            stored = times and store_copies(database, times)
            with durak_serve(database, "--rate", "0") as server:
                asyncio.run(
                    run([server], f"{options.tables} live tables, {stored} stored", options)
                )


def on_postgres(options):
    with closing(Postgres()) as postgres:
        flags = postgres.new_database(), "--rate", "0"
        with durak_serve(*flags) as first, durak_serve(*flags) as second:
            asyncio.run(run([first, second], f"{options.tables} tables on two instances", options))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"Load average before: {os.getloadavg()[0]:.1f}")
    (on_postgres if options.postgres else on_sqlite)(options)
