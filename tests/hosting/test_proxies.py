"""Playing through the proxies that hosts put in front of the server and of its database."""

import subprocess
from contextlib import ExitStack, closing
from functools import partial

import pytest

from durak.server.friends.streams import PER_NETWORK, PER_SEAT
from durak.server.storage.database import Database
from tests.friends import guests
from tests.friends.guests import Guest, play, seated
from tests.hosting import proxies
from tests.hosting.proxies import PUBLIC
from tests.servers import client, durak_serve, eventually

pytestmark = pytest.mark.proxies


@pytest.fixture(params=[proxies.caddy, proxies.nginx])
def visitor(request, tmp_path, monkeypatch):
    """Makes a client of the proxy. Guests go through it too."""
    proxies.make_certificate(tmp_path)
    with (
        durak_serve(tmp_path / "db", "--pause", "20", "--rate", "100000") as server,
        request.param(tmp_path, server.url.split("/")[2]) as port,
        proxies.visitor(tmp_path, port, "127.0.0.2") as web,
    ):
        monkeypatch.setattr(guests, "WEB", web)
        yield partial(proxies.visitor, tmp_path, port)


def play_with_a_stream_open(pair):
    with pair[1].stream() as events:
        assert events[0]["state"] == "playing"
        assert play(pair)["state"] == "over"
        eventually(lambda: events[-1]["state"] == "over")


@pytest.mark.usefixtures("visitor")
def test_a_game_is_played_and_streamed():
    play_with_a_stream_open(seated(PUBLIC, PUBLIC))


def test_a_preview_names_the_public_host(visitor):
    with visitor("127.0.0.3") as messenger:
        page = messenger.get("", params={"table": Guest(PUBLIC, "Ana").open()}).text
    assert f'"og:image" content="{PUBLIC}social.png"' in page
    assert "Ana invites you" in page
    assert "127.0.0.1" not in page


def test_the_limit_of_streams_is_each_visitors_and_not_the_sites(visitor):
    def status(web, guest):
        path = f"api/tables/{guest.table}/events"
        return streams.enter_context(web.stream("GET", path, headers=guest.headers)).status_code

    *crowd, last = (Guest(PUBLIC) for _ in range(PER_NETWORK // PER_SEAT + 1))
    for guest in *crowd, last:
        guest.open()
    with visitor("127.0.0.3") as busy, visitor("127.0.0.4") as other, ExitStack() as streams:
        assert {status(busy, guest) for guest in crowd * PER_SEAT} == {200}
        assert (status(busy, last), status(other, last)) == (429, 200)


def test_two_instances_play_a_game_through_a_transaction_pooler(postgres, tmp_path):
    quick = "--pause", "20", "--rate", "0"
    with (
        proxies.pgbouncer(tmp_path, postgres.new_database()) as address,
        durak_serve(address, *quick, stderr=subprocess.PIPE) as first,
        durak_serve(address, *quick) as second,
        client(second.url) as site,
    ):
        play_with_a_stream_open(seated(first.url, first.url))
        here, there = Guest(first.url), Guest(second.url)
        there.sit(here.open()).raise_for_status()
        with there.stream() as events:
            here.do("start", level="easy").raise_for_status()
            eventually(lambda: events[-1]["state"] == "playing")
        assert site.get("api/health").is_success
        first.terminate()
        assert first.communicate()[1] == ""  # a failure may have been hidden by a second try


def test_a_run_of_writes_gets_through_a_transaction_pooler(postgres, tmp_path):
    """psycopg prepares a statement on its sixth use, unless a read has come between."""
    with (
        proxies.pgbouncer(tmp_path, postgres.new_database()) as address,
        closing(Database(address)) as database,
    ):
        for _ in range(20):
            database.try_writing()
