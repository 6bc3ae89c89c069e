"""Stopping the server as a service manager does."""

import os
import subprocess

import pytest

from tests.friends.guests import play, seated
from tests.servers import client, durak_serve

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")


def stopped(server):
    """Standard error ends only when the processes that the server started have gone too."""
    server.terminate()
    _, complaints = server.communicate()
    return complaints, server.returncode


def test_sigterm_without_friends_is_silent(tmp_path):
    with (
        durak_serve(tmp_path / "db", "--no-friends", stderr=subprocess.PIPE) as server,
        client(server.url) as site,
    ):
        assert site.get("api/health").is_success
        assert stopped(server) == ("", 0)


def test_sigterm_is_silent_with_a_computer_at_work_and_a_stream_open(address):
    with durak_serve(address, "--pause", "20", "--rate", "0", stderr=subprocess.PIPE) as server:
        (guest,) = seated(server.url)
        with guest.stream():
            play([guest], 6)
            assert stopped(server) == ("", 0)
