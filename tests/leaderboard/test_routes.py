import json
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from starlette.testclient import TestClient

from durak.bots import versions
from durak.engine.errors import InputError
from durak.formats.records import record_of, replay
from durak.server.http import api, routes_of
from durak.server.leaderboard.routes import SCORE_ROUTES, ScoreRoutes
from durak.server.leaderboard.submission import read_submission
from durak.server.leaderboard.verifier import Verifier
from durak.server.rate import RateLimit
from durak.server.storage.schema import metadata
from tests.browser.positions import ENDING
from tests.leaderboard.entries import verify_all
from tests.mutation import mutations
from tests.playing import SCOTLAND, daily_record, finished_match, random_player
from tests.session.test_board import played_on

DAY, SECRET = "2026-12-25", "ab" * 16
RECORD = daily_record(DAY)
GOOD = {"player": SECRET, "name": "Аня", "record": RECORD}
BOARD, SIGNED = f"/boards/{DAY}/easy.json", {"authorization": f"Bearer {SECRET}"}


@pytest.fixture
def site(store):
    def clock():
        return datetime.fromisoformat(site.now).timestamp()

    routes = routes_of(ScoreRoutes(store, rate=0, clock=clock), SCORE_ROUTES)
    site = TestClient(api(routes, ["https://friend.example"]))
    site.now, site.verify = f"{DAY}T12:00Z", Verifier(store).verify_next
    return site


def send(site, **changes):
    return site.post("/scores", content=json.dumps({**GOOD, **changes}))


def test_a_score_is_computed_verified_and_ranked(site, store):
    score = replay(RECORD).score()
    assert send(site, score=800).json() == {"score": score, "status": "pending"}
    assert site.get(BOARD).json()["entries"] == []
    assert site.verify()
    assert site.get(BOARD).json()["entries"] == [
        {"rank": 1, "name": "Аня", "score": score, "id": 1, "count": 1}
    ]
    own = site.get(f"/me/{DAY}", headers=SIGNED).json()
    assert (own["rank"], own["name"], own["row"]) == (1, "Аня", 1)
    with store.database.reading() as connection:
        assert SECRET not in str(connection.exec_driver_sql("SELECT * FROM entries").all())


@pytest.mark.parametrize("mode", ["game", "daily"])
def test_a_game_from_a_position_is_never_ranked(mode):
    record = {**played_on(ENDING, "easy"), "mode": mode, "seed": "daily/2026-03-01"}
    with pytest.raises(InputError):
        read_submission({"player": "ab" * 16, "name": "Ana", "record": record}, 1_772_360_000)


def test_the_same_entry_is_harmless_and_another_is_a_conflict(site):
    send(site)
    respelt = [{"moves": game["moves"].lower()} for game in RECORD["games"]]
    assert send(site, record={**RECORD, "games": respelt, "opponent": "anna-1"}).status_code == 200
    assert send(site, record=daily_record(DAY, player=random_player(1))).status_code == 409


def test_a_forged_computer_is_never_ranked(site):
    assert send(site, record={**RECORD, "level": "hard"}).status_code == 200
    site.verify()
    assert site.get(f"/boards/{DAY}/hard.json").json()["players"] == 0
    assert "hard does not play" in site.get(f"/me/{DAY}", headers=SIGNED).json()["reason"]


def first_game_with(**keys):
    return {"games": [{**RECORD["games"][0], **keys}, *RECORD["games"][1:]]}


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"games": RECORD["games"][:-1]}, "not_finished"),
        ({"games": [{"moves": "take"}]}, "no_take"),
        ({"mode": "match"}, "not_daily"),
        ({"level": None}, "missing"),
        ({"assisted": True}, "assisted"),
        ({"rules": {"swap": False}, "games": [{"resigned": True}] * 3}, "house_rules"),
        ({"opponent": "older"}, "outdated"),
        ({"number": 2, "games": [{"resigned": True}] * 3}, "own_deal"),
        (first_game_with(first=replay(RECORD).deals[0].first), "own_deal"),
        ({**record_of(finished_match("abc")), "mode": "daily"}, "not_daily"),
    ],
)
def test_an_unfit_record_is_refused_with_its_cause(site, change, code):
    reply = send(site, record={**RECORD, **change})
    assert (reply.status_code, reply.json()["code"]) == (400, code)


@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 33, "a\x00", "\u202eabc", "\ud800", "\u3164", 7, "a" + SCOTLAND[1:]]
)
def test_an_unfit_name_is_refused(site, name):
    assert "name" in send(site, name=name).json()["error"]


@pytest.mark.parametrize(
    "name",
    ["李小龍", "نیم\u200cفاصله", "👩\u200d🚀", "<img onerror=x>", "'); --", "x" * 31 + SCOTLAND],
)
def test_a_name_comes_back_as_it_was_sent(site, name):
    send(site, name=name)
    site.verify()
    assert site.get(BOARD).json()["entries"][0]["name"] == name


@pytest.mark.parametrize(
    ("now", "status", "replay_status"),
    [
        ("2026-12-24T09:59Z", 400, 404),
        ("2026-12-24T10:00Z", 200, 404),  # midnight at UTC+14
        ("2026-12-26T23:59Z", 200, 404),
        ("2026-12-27T00:00Z", 410, 200),
    ],
)
def test_a_day_closes_when_the_next_ends_and_only_then_shows_replays(
    site, now, status, replay_status
):
    send(site)
    site.verify()
    site.now = now
    assert send(site, player="cd" * 16).status_code == status
    assert site.get(f"/replays/{DAY}/easy/1.json").status_code == replay_status
    assert "moves" not in site.get(BOARD).text


def test_an_open_day_stays_verifiable_after_a_new_version_starts(site, monkeypatch):
    stale = {**daily_record("2026-12-26"), "opponent": "anna-1"}
    later = versions.VERSIONS["anna-1"]._replace(package="absent", first_daily="2026-12-26")
    monkeypatch.setitem(versions.VERSIONS, "next", later)
    site.now = "2026-12-26T01:00Z"
    send(site)
    site.verify()
    assert site.get(BOARD).json()["players"] == 1
    assert send(site, record=stale).json()["code"] == "outdated"


def test_a_board_can_be_cached_and_read_from_allowed_sites(site):
    first = site.get(BOARD, headers={"origin": "https://friend.example"})
    assert "public" in first.headers["cache-control"]
    assert first.headers["access-control-allow-origin"] == "https://friend.example"
    assert "access-control-allow-origin" not in site.get(BOARD, headers={"origin": "null"}).headers
    known = {"if-none-match": first.headers["etag"]}
    assert site.get(BOARD, headers=known).status_code == 304
    send(site)
    site.verify()
    assert site.get(BOARD, headers=known).status_code == 200


def test_a_standing_outlives_its_day_and_a_missing_one_is_said_in_json(site):
    send(site)
    site.verify()
    own = site.get(f"/me/{DAY}", headers=SIGNED).json()
    site.now = "2027-12-25T12:00Z"
    assert site.get(f"/me/{DAY}", headers=SIGNED).json() == own
    assert own["status"] == "verified"
    missing = site.get("/me/2026-12-24", headers=SIGNED)
    assert (missing.status_code, missing.json()["code"]) == (404, "no_entry")


def test_one_record_under_many_secrets_is_one_check_and_one_row_however_it_is_spelt(site):
    respelt = [{"moves": game["moves"].lower()} for game in RECORD["games"]]
    changes = {}, {"games": respelt}, {"opponent": "anna-1"}, {"rules": {"swap": True}}, {"x": 1}
    for number, change in enumerate(changes):
        assert send(site, player=f"{number:032x}", record=RECORD | change).is_success
    assert (site.verify(), site.verify()) == (True, False)
    assert [row["count"] for row in site.get(BOARD).json()["entries"]] == [len(changes)]


def test_a_removed_entry_is_refused_after_a_deletion(site, store):
    send(site)
    store.remove_entry(1)
    assert site.get(f"/me/{DAY}", headers=SIGNED).json()["status"] == "refused"
    assert site.delete("/me", headers=SIGNED).json() == {"deleted": 1}
    assert send(site).status_code == 422


def test_a_player_can_delete_their_entries(site):
    send(site)
    assert site.delete("/me").status_code == 401
    assert site.delete("/me", headers=SIGNED).json() == {"deleted": 1}
    assert site.get(f"/me/{DAY}", headers=SIGNED).status_code == 404


def test_a_player_learns_that_the_host_removed_an_entry(site, store):
    send(site)
    site.verify()
    store.remove_entry(1)
    assert site.get("/me", headers=SIGNED).json() == {"deleted": False, "refused": [DAY]}


def test_another_device_learns_of_a_deletion_until_the_next_score(site):
    answers = []
    for step in ("delete", "send", "delete", "delete", "send"):
        assert (send(site) if step == "send" else site.delete("/me", headers=SIGNED)).is_success
        answers.append(site.get("/me", headers=SIGNED).json())
    assert answers == [
        {"deleted": value, "refused": []} for value in (False, False, True, True, False)
    ]
    assert site.get("/me").status_code == 401


@pytest.mark.parametrize("scheme", ["bearer", "BEARER", "Bearer "])
def test_the_bearer_scheme_is_read_in_any_case(site, scheme):
    send(site)
    assert site.get(f"/me/{DAY}", headers={"authorization": f"{scheme} {SECRET}"}).is_success


def test_a_senders_address_orders_the_queue_and_is_not_stored(site, store):
    addresses = ["192.0.2.1"] * 3 + ["192.0.2.2"]
    for number, address in enumerate(addresses):
        record = daily_record(DAY, player=random_player(number))
        send(TestClient(site.app, client=(address, 1)), player=f"{number:032x}", record=record)
    assert verify_all(store) == [1, 2, 4, 3]
    with store.database.reading() as connection:
        stored = [connection.execute(table.select()).all() for table in metadata.sorted_tables]
    assert "192.0.2" not in str([tuple(row) for rows in stored for row in rows])


def test_limits_of_size_and_nesting(site):
    assert site.post("/scores", content=b" " * 70_000).status_code == 413
    assert site.post("/scores", content=iter([b" " * 70_000])).status_code == 413
    assert site.post("/scores", content=b"[" * 60_000).json()["code"] == "too_deep"


def test_the_rate_limit_refills_and_takes_an_ipv6_network_as_one():
    limit = RateLimit(2)
    assert [limit.wait(f"2001:db8::{host}", 0) for host in (1, 2, 3)] == [0, 0, 30]
    assert (limit.wait("2001:db9::1", 0), limit.wait("2001:db8::1", 30)) == (0, 0)


@settings(max_examples=200)
@given(mutations(GOOD).map(json.dumps) | st.binary(max_size=40))
def test_no_body_gets_a_500(site, body):
    reply = site.post("/scores", content=body)
    assert reply.status_code == 200 or (reply.status_code < 500 and reply.json()["error"])


parts = st.sampled_from(
    [DAY, "easy", "1", "0000-00-00", "9999-12-31", "²", "9" * 5000, "%00", "%ff"]
)


@given(
    st.sampled_from(["boards/{}/{}.json", "replays/{}/{}/{}.json", "me/{}"]), parts, parts, parts
)
def test_no_path_gets_a_500(site, route, one, two, three):
    assert site.get("/" + route.format(one, two, three), headers=SIGNED).status_code in (200, 404)
