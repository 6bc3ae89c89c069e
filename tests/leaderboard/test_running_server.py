"""Real servers on loopback, killed and starved."""

import json
import random
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from select import select

import httpx
import pytest

from durak.cli import main
from durak.server.leaderboard.days import today
from durak.server.storage.threads import DEADLINE_SECONDS
from tests.playing import daily_record, random_player
from tests.servers import client, durak_serve, eventually

DAY = today(time.time())
BOARD = f"api/boards/{DAY}/easy.json"
RECORDS = [daily_record(DAY), *(daily_record(DAY, player=random_player(n)) for n in range(3))]


def body_of(player):
    return {"player": f"{player:032x}", "name": f"p{player}", "record": RECORDS[player % 4]}


def send(site, player, **options):
    return site.post("api/scores", json=body_of(player), **options)


def test_kill_9_under_load_loses_and_doubles_nothing(tmp_path):
    path, acknowledged, rng = tmp_path / "scores.sqlite", set(), random.Random(1)
    upcoming = [0, 10**6, 2 * 10**6]

    def load(url, sender):
        with client(url) as site, suppress(httpx.TransportError):
            # The score that was in flight at the last kill is sent again, as a page would.
            while True:
                assert send(site, upcoming[sender]).status_code == 200
                acknowledged.add(f"p{upcoming[sender]}")
                upcoming[sender] += 1

    for _ in range(20):
        with ThreadPoolExecutor(3) as pool, durak_serve(path, "--rate", "0") as server:
            senders = [pool.submit(load, server.url, sender) for sender in range(3)]
            goal = len(acknowledged) + rng.randint(5, 30)
            eventually(lambda goal=goal: len(acknowledged) >= goal)
        for sender in senders:
            sender.result()
    with closing(sqlite3.connect(path)) as database:
        names = [name for (name,) in database.execute("SELECT name FROM entries")]
        verified = database.execute("SELECT count(*) FROM entries WHERE status = 'verified'")
        assert (
            verified.fetchone() == database.execute("SELECT total(players) FROM tallies").fetchone()
        )
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert len(names) == len(set(names))
    assert acknowledged <= set(names)


def test_a_held_write_lock_refuses_posts_and_everything_else_is_served(tmp_path, capfd):
    assert DEADLINE_SECONDS < 6  # the benchmark times it
    path = tmp_path / "s.sqlite"
    with durak_serve(path) as server, client(server.url) as site:
        with closing(sqlite3.connect(path)) as other, ExitStack() as stack:
            other.execute("BEGIN IMMEDIATE")
            place = site.base_url.host, site.base_url.port
            posts = [HTTPConnection(*place, timeout=30) for _ in range(45)]
            for player, post in enumerate(posts):
                stack.callback(post.close)
                post.request("POST", "/api/scores", json.dumps(body_of(player)).encode())
            for route in ("api/health", BOARD, "", "social.png"):
                assert site.get(route).status_code == 200
            assert not select([post.sock for post in posts], [], [], 0)[0], "they still wait"
            assert {post.getresponse().status for post in posts} == {503}
            assert site.get("api/health").status_code == 200
        assert send(site, 0).status_code == 200
    assert "database is locked" in capfd.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="limits a running process's files")
def test_a_full_disk_fails_health_and_is_logged_until_there_is_room(tmp_path, capfd):
    import resource

    with durak_serve(tmp_path / "s.sqlite") as server, client(server.url) as site:
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (200_000, usual[1]))
        assert any(send(site, player).status_code == 503 for player in range(200))
        routes = "api/health", "api/health", BOARD, ""
        assert [site.get(route).status_code for route in routes] == [503, 503, 200, 200]
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, usual)
        assert site.get("api/health").status_code == send(site, 201).status_code == 200
    log = capfd.readouterr().err
    assert "the database failed: disk I/O error" in log
    assert "Traceback" not in log


@pytest.mark.parametrize(
    ("proxies", "statuses"),
    [("localhost", [429, 200]), ("127.0.0.1/8", [429, 200]), ("192.0.2.9", [429, 429])],
)
def test_the_rate_limit_believes_only_a_trusted_proxy(tmp_path, proxies, statuses):
    options = "--rate", "1", "--trusted-proxies", proxies
    with durak_serve(tmp_path / "s.sqlite", *options) as server, client(server.url) as site:
        # The first address is the client's own claim, and the last is what the proxy saw.
        chains = "192.0.2.1", "192.0.2.77, 192.0.2.1", "192.0.2.2"
        replies = [send(site, 1, headers={"x-forwarded-for": chain}) for chain in chains]
    assert [reply.status_code for reply in replies] == [200, *statuses]
    assert int(replies[1].headers["retry-after"]) > 0


def test_the_hosts_commands_work_beside_a_running_server(tmp_path, capsys):
    database = ["--database", str(tmp_path / "s.sqlite")]
    assert main(["scores", "remove-entry", "1", *database]) == 1
    assert "there is no database" in capsys.readouterr().err
    with durak_serve(database[1]) as server, client(server.url) as site:
        send(site, 0)
        send(site, 1)
        eventually(lambda: site.get(BOARD).json()["players"] == 2)
        tasks = ["remove-entry", "1"], ["remove-name", "p1"], ["export", str(tmp_path)]
        for task in (*tasks, ["backup", str(tmp_path / "copy")]):
            assert main(["scores", *task, *database]) == 0
        assert [entry["name"] for entry in site.get(BOARD).json()["entries"]] == [""]
        assert (tmp_path / BOARD).read_bytes() == site.get(BOARD).content
        for player in (2, 3, 7):
            send(site, player)
        eventually(lambda: site.get(BOARD).json()["players"] == 4)
        for task in (["remove-name", "p2", "--entries"], ["remove-entry", "4", "--copies"]):
            assert main(["scores", *task, *database]) == 0
        assert site.get(BOARD).json()["players"] == 1


@pytest.mark.postgres
def test_two_instances_give_one_board_and_503_while_the_database_is_down(postgres):
    address = postgres.new_database()
    with durak_serve(address) as one, durak_serve(address) as two:
        sites = [client(one.url), client(two.url)]
        for player in range(40):
            assert all(send(site, player).status_code == 200 for site in sites)
        eventually(lambda: sites[0].get(BOARD).json()["players"] == 40)
        assert sites[0].get(BOARD).content == sites[1].get(BOARD).content
        postgres.stop()
        replies = send(sites[0], 41), sites[0].get(BOARD), sites[0].get("api/health")
        postgres.start()
        assert [reply.status_code for reply in replies] == [503] * 3
        assert send(sites[0], 41).status_code == 200
        eventually(lambda: sites[1].get(BOARD).json()["players"] == 41)
