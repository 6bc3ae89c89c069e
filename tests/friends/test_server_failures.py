"""Servers that are killed, and several that share PostgreSQL."""

import sqlite3
from contextlib import closing

import pytest

from durak.server.friends.service import EXPIRY_DAYS
from durak.server.leaderboard.backup import back_up
from durak.server.storage.database import Database
from tests.friends.guests import Guest, next_choice, play, seated
from tests.servers import durak_serve, eventually

QUICK = "--pause", "0", "--rate", "0"


def test_a_killed_server_loses_no_acknowledged_move_and_its_computer_goes_on(address):
    with durak_serve(address, "--pause", "1000") as slow:
        guest = next(g for _ in range(60) if (g := seated(slow.url)[0]).choice())
        move = guest.choice()
        assert guest.do("moves", **move).json()["ply"] == 1
    with durak_serve(address, *QUICK) as quick:
        guest.url = quick.url
        assert guest.look()["view"]["history"][0] == [0, move["move"]]
        assert guest.do("moves", **move).is_success
        eventually(lambda: guest.look()["ply"] > 1)
        history = play([guest], 5)["view"]["history"]
    with durak_serve(address, *QUICK) as last:
        guest.url = last.url
        assert play([guest])["view"]["history"][: len(history)] == history


def test_a_move_that_cannot_be_stored_is_not_acknowledged_or_shown(tmp_path):
    path = tmp_path / "db"
    with durak_serve(path, "--rate", "0") as server, closing(sqlite3.connect(path)) as other:
        mover, move = next_choice(seated(server.url, server.url))
        other.execute("BEGIN IMMEDIATE")
        assert mover.do("moves", **move).status_code == 503
        assert mover.look()["ply"] == 0
        other.rollback()
        assert mover.do("moves", **move).json()["ply"] == 1


def test_a_backup_holds_the_tables_and_only_idle_ones_expire(tmp_path):
    with durak_serve(tmp_path / "db", *QUICK) as server:
        (overnight, partner), (idle, _) = (seated(server.url, server.url) for _ in range(2))
        circle = overnight.enter("circles", title="Семья").json()["circle"]
        with closing(Database(str(tmp_path / "db"))) as database:
            back_up(database, tmp_path / "copy")
    with closing(sqlite3.connect(tmp_path / "copy")) as copy, copy:
        for guest, days in ((overnight, EXPIRY_DAYS - 0.1), (idle, EXPIRY_DAYS + 0.1)):
            age = "UPDATE tables SET updated = updated - ? WHERE id = ?"
            copy.execute(age, [days * 86_400, guest.table])
        copy.execute("UPDATE seats SET seen = seen - ?", [(EXPIRY_DAYS + 1) * 86_400])
    with durak_serve(tmp_path / "copy", *QUICK) as server:
        overnight.url = partner.url = idle.url = server.url
        overnight.look()
        with closing(sqlite3.connect(tmp_path / "copy")) as copy:  # a request would be a visit
            eventually(lambda: copy.execute("SELECT count(*) FROM tables").fetchall() == [(1,)])
        assert idle.call("GET", f"tables/{idle.table}").status_code == 404
        assert play([overnight, partner], 3)["ply"] >= 3
        assert overnight.get(f"circles/{circle}")["title"] == "Семья"


@pytest.mark.postgres
def test_two_instances_share_a_table_and_one_can_be_killed(postgres):
    address = postgres.new_database()
    with durak_serve(address, *QUICK) as first, durak_serve(address, *QUICK) as second:
        guests = seated(first.url, second.url, seats=4)
        with guests[1].stream() as events:
            play(guests, 6)
            next_choice(guests)
            history = guests[1].look()["view"]["history"]
            eventually(lambda: events[-1]["view"]["history"] == history)
            mover, move = next_choice(guests)
            mover.url = first.url
            mover.do("moves", **move).raise_for_status()
            first.kill()
            guests[0].url = guests[1].url = second.url
            assert mover.do("moves", **move).is_success
            assert play(guests)["state"] == "over"
            eventually(lambda: events[-1]["state"] == "over")
            assert events[-1]["view"]["history"][: len(history)] == history


@pytest.mark.postgres
def test_a_move_that_a_killed_instance_owed_is_made_by_another(postgres):
    address = postgres.new_database()
    with durak_serve(address, "--rate", "0") as first, durak_serve(address, *QUICK) as second:
        guest = next(g for _ in range(60) if (g := seated(first.url)[0]).choice())
        guest.do("moves", **guest.choice()).raise_for_status()
        first.kill()
        guest.url = second.url
        eventually(lambda: guest.look()["ply"] > 1)


@pytest.mark.postgres
def test_instances_hear_of_changes_by_notification_and_outlast_the_database(postgres):
    address = postgres.new_database()
    # With this pause they would otherwise notice a change only every 25 s.
    slow = "--pause", "10000", "--rate", "0"
    with durak_serve(address, *slow) as first, durak_serve(address, *slow) as second:
        here, there = Guest(first.url), Guest(second.url)
        there.sit(here.open())

        def hears(events):
            here.do("say", phrase="hello")
            return events[-1]["said"] != events[0]["said"]

        with there.stream() as events:
            eventually(lambda: hears(events), 10)
        postgres.stop()
        assert here.do("start").status_code == 503
        postgres.start()
        with there.stream() as events:
            eventually(lambda: hears(events), 10)
