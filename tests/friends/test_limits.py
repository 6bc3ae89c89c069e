import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import islice

from durak.server.friends.store import MAX_TABLES
from durak.server.friends.streams import PER_NETWORK, PER_SEAT
from durak.server.http import player_hash
from tests.friends.guests import Guest, play, seated
from tests.servers import durak_serve, eventually


def test_requests_and_new_tables_have_rates_that_leave_the_boards_alone(tmp_path):
    with durak_serve(tmp_path / "db", "--rate", "20") as server:
        guest = Guest(server.url)
        guest.open()
        guest.open()
        refused = guest.enter("tables")
        assert (refused.status_code, int(refused.headers["retry-after"]) > 0) == (429, True)
        assert "2 new tables" in refused.json()["error"]
        answers = (guest.call("GET", f"tables/{guest.table}") for _ in range(1000))
        assert all(answer.is_success for answer in islice(answers, 190))
        assert any("200 requests" in answer.text for answer in answers)  # the allowance refills
        assert guest.call("GET", "me").is_success


def test_one_player_sits_at_only_so_many_tables(url):
    guest = Guest(url)
    for _ in range(MAX_TABLES - 3):
        guest.open()
    own = guest.table
    with ThreadPoolExecutor(12) as pool:
        racing = pool.map(lambda _: guest.enter("tables").status_code, range(12))
    assert sorted(racing) == [200] * 3 + [429] * 9
    assert str(MAX_TABLES) in guest.enter("tables").json()["error"]
    assert guest.sit(Guest(url).open()).status_code == 429
    assert guest.sit(own).json() == {"seat": 0}


def test_a_seats_oldest_stream_gives_way(url):
    guest = Guest(url)
    guest.open()
    with ExitStack() as stack:
        streams = [stack.enter_context(guest.stream()) for _ in range(PER_SEAT + 1)]
        eventually(lambda: streams[0][-1] is None)
        assert None not in streams[1]


def test_one_network_holds_only_so_many_streams(tmp_path):
    with durak_serve(tmp_path / "db") as server, ExitStack() as stack:
        guest = Guest(server.url)
        for _ in range(PER_NETWORK // PER_SEAT):
            guest.open()
            for _ in range(PER_SEAT):
                stack.enter_context(guest.stream())
        guest.open()
        assert not guest.can_stream()
        stack.close()
        eventually(guest.can_stream)


def test_deleting_ones_entries_leaves_no_trace_at_tables_or_in_circles(tmp_path):
    with durak_serve(tmp_path / "db", "--pause", "0") as server:
        leaver, other = seated(server.url, server.url)
        shared, alone = leaver.table, leaver.open()
        leaver.enter("circles", title="Office").raise_for_status()
        leaver.call("DELETE", "me").raise_for_status()
        assert leaver.call("GET", f"tables/{alone}").status_code == 404
        assert leaver.call("GET", f"tables/{shared}").status_code == 403
        assert play([other])["state"] == "over"
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        rows = "".join(database.iterdump())
    for guest, kept in ((leaver, False), (other, True)):
        assert (player_hash(guest.secret) in rows) == (guest.name in rows) == kept
    assert "Office" not in rows
