import time
from contextlib import closing

import pytest

from durak import InputError
from durak.formats.records import replay
from durak.server.friends import circles as module
from durak.server.friends.circles import Circles
from durak.server.leaderboard.days import today
from durak.server.leaderboard.store import Store
from durak.server.networks import NO_SENDER
from durak.server.storage.database import Database
from tests.friends.guests import Guest
from tests.leaderboard.entries import entry, verify_all
from tests.playing import daily_record
from tests.servers import durak_at, durak_serve, eventually


@pytest.fixture
def circles(address):
    with closing(Database(address)) as database:
        circles = Circles(database)
        circles.store = Store(database)
        yield circles


def test_a_circle_shows_verified_scores_and_who_has_yet_to_play(url):
    founder, member, stranger = Guest(url), Guest(url, "Петя"), Guest(url)
    made = founder.enter("circles", title="<i>Семья</i>").json()
    board, invitation = f"circles/{made['circle']}", f"invitations/{made['invitation']}"
    assert stranger.get(invitation)["title"] == "<i>Семья</i>"
    assert stranger.call("GET", board).status_code == 404
    assert [member.enter(invitation).json()["circle"] for _ in range(2)] == [made["circle"]] * 2
    record = daily_record(today(time.time()))
    member.enter("scores", record=record).raise_for_status()
    eventually(lambda: founder.get(board)["members"][1]["today"]["status"] == "verified")
    assert [(one["name"], one["today"]) for one in founder.get(board)["members"]] == [
        ("Аня", None),
        ("Петя", {"status": "verified", "level": "easy", "score": replay(record).score()}),
    ]


def test_a_circle_shows_each_reader_their_own_date(tmp_path):
    with durak_serve(tmp_path / "db.sqlite", command=durak_at("2026-06-14T22:00Z")) as server:
        founder = Guest(server.url)
        board = f"circles/{founder.enter('circles', title='x').json()['circle']}"
        founder.enter("scores", record=daily_record("2026-06-15")).raise_for_status()
        for asked, day, monday, has_played in (
            ("", "2026-06-14", "2026-06-08", False),
            ("?date=2026-06-15", "2026-06-15", "2026-06-15", True),
            ("?date=2026-06-16", "2026-06-14", "2026-06-08", False),
        ):
            seen = founder.get(board + asked)
            assert (seen["date"], seen["monday"]) == (day, monday)
            assert bool(seen["members"][0]["today"]) == has_played
        assert founder.call("GET", f"{board}?date=x").status_code == 400


def test_only_the_founder_removes_others_and_renews_the_link(url):
    founder, member = Guest(url), Guest(url, "Петя")
    made = founder.enter("circles", title="Office").json()
    board, invitation = f"circles/{made['circle']}", f"invitations/{made['invitation']}"
    member.enter(invitation)
    ids = [one["id"] for one in member.get(board)["members"]]
    assert member.call("DELETE", f"{board}/members/{ids[0]}").status_code == 403
    assert member.call("POST", f"{board}/invitation").status_code == 403
    assert founder.call("DELETE", f"{board}/members/{ids[1]}").json() == {"removed": 1}
    renewed = founder.call("POST", f"{board}/invitation").json()["invitation"]
    assert member.enter(invitation).status_code == member.call("GET", board).status_code == 404
    member.enter(f"invitations/{renewed}").raise_for_status()
    founder.call("DELETE", f"{board}/members/{ids[0]}").raise_for_status()
    left = member.get(board)
    assert left["founder"] == left["you"]
    member.call("DELETE", f"{board}/members/{left['you']}").raise_for_status()
    assert member.call("GET", f"invitations/{renewed}").status_code == 404


def test_the_week_adds_verified_scores_from_monday(circles):
    circle = circles.found("p0", "Аня", "Семья")["circle"]
    for day, score in (("2026-12-20", 700), ("2026-12-21", 100), ("2026-12-24", 30)):
        circles.store.submit(entry(0, score)._replace(day=day), NO_SENDER)
    verify_all(circles.store)
    circles.store.submit(entry(0, 800), NO_SENDER)
    (member,) = circles.board(circle, "p0", "2026-12-25")["members"]
    assert member["week"] == {"score": 130, "days": 2}
    assert member["today"] == {"status": "pending", "level": "easy", "score": None}


def test_circles_and_their_members_are_limited(circles, monkeypatch):
    monkeypatch.setattr(module, "MAX_MEMBERS", 2)
    monkeypatch.setattr(module, "MAX_CIRCLES", 1)
    invitation = circles.found("a", "A", "One")["invitation"]
    circles.join(invitation, "b", "B")
    with pytest.raises(InputError, match="2 members"):
        circles.join(invitation, "c", "C")
    with pytest.raises(InputError, match="1 circles"):
        circles.found("b", "B", "Two")
    assert len(circles.of("b")["circles"]) == 1
