"""A bug in a route gives away no card, to the player or to the log."""

import pytest
from starlette.responses import StreamingResponse
from starlette.routing import Route
from starlette.testclient import TestClient

from durak.server.http import api

HIDDEN = "QH"


async def fail(_):
    raise KeyError(HIDDEN)


async def fail_in_a_stream(_):
    async def events():
        yield "first"
        raise KeyError(HIDDEN)

    return StreamingResponse(events())


@pytest.fixture
def site():
    """It raises whatever would have reached Uvicorn's log."""
    return TestClient(api([Route("/move", fail), Route("/events", fail_in_a_stream)], ["*"]))


def test_a_bug_gets_a_json_500_that_another_site_can_read(site, caplog):
    reply = site.get("/move", headers={"origin": "https://you.example"})
    assert (reply.status_code, reply.json()) == (500, {"error": "the server failed"})
    assert reply.headers["access-control-allow-origin"] == "*"
    assert "KeyError in a request" in caplog.text
    assert "in fail\n" in caplog.text
    assert HIDDEN not in caplog.text


def test_a_bug_in_a_stream_that_has_begun_is_logged_in_the_same_way(site, caplog):
    assert site.get("/events").status_code == 200
    assert "in events\n" in caplog.text
    assert HIDDEN not in caplog.text
