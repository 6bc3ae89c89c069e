from hashlib import sha256

import pytest

from durak.formats.records import replay
from tests.friends.guests import Guest, next_choice, play, refusal, seated
from tests.servers import durak_serve, eventually


def test_guests_sit_down_and_find_their_seats_again(url):
    opener, guest, late = Guest(url), Guest(url, "<b>Петя</b>"), Guest(url)
    table = opener.open()
    assert [guest.sit(table).json() for _ in range(2)] == [{"seat": 1}] * 2
    assert refusal(late.sit(table)) == (409, "full")
    seen = opener.look()
    assert (seen["state"], seen["seat"], seen["ply"]) == ("waiting", 0, 0)
    assert [person["name"] for person in seen["people"]] == ["Аня", "<b>Петя</b>"]
    assert refusal(guest.do("start")) == (403, "not_opener")
    assert refusal(opener.do("moves", ply=0, move="6C")) == (409, "not_begun")
    opener.do("start").raise_for_status()
    assert guest.sit(table).json() == {"seat": 1}
    assert refusal(late.sit(seated(url, seats=3)[0].table)) == (409, "begun")


@pytest.mark.parametrize(
    ("people", "mode", "rules"),
    [
        (2, "match", {}),
        (2, "game", {"seats": 4, "teams": True, "transfer": True}),
        (3, "game", {"seats": 6, "several": True, "neighbours": True}),
    ],
)
def test_a_whole_game_ends_in_a_record_of_the_promised_deal(url, people, mode, rules):
    guests = seated(*[url] * people, mode=mode, **rules)
    first = guests[-1].look()
    assert "record" not in first
    assert len(first["view"]["counts"]) == rules.get("seats", 2)
    last = play(guests)
    match = replay(last["record"])
    assert (last["state"], match.over) == ("over", True)
    assert last["ply"] == sum(len(game.history) for game in match.games)
    assert len(match.setup.seed) == 32
    assert sha256(match.setup.seed.encode()).hexdigest() == first["seed_hash"]


def test_a_move_counts_once_and_only_from_its_own_seat(url):
    guests = seated(url, url)
    mover, move = next_choice(guests)
    other = guests[1 - guests.index(mover)]
    assert other.look()["view"]["legal"] == []
    assert refusal(other.do("moves", **move)) == (400, "not_your_turn")
    assert mover.do("moves", ply=0, move="take").status_code == 400
    assert refusal(mover.do("moves", **{**move, "ply": 5})) == (409, "stale")
    second = mover.look()["view"]["legal"][1]
    assert [mover.do("moves", **move).json()["ply"] for _ in range(2)] == [1, 1]
    assert refusal(mover.do("moves", ply=0, move=second)) == (409, "stale")
    assert refusal(other.do("moves", **move)) == (409, "stale")


def test_a_stranger_can_neither_see_nor_act(url):
    stranger = Guest(url)
    stranger.table = seated(url, url)[0].table
    for path in ("", "/events"):
        assert refusal(stranger.call("GET", f"tables/{stranger.table}{path}"))[0] == 403
    for action in ("moves", "resign", "start", "say", "relieve", "again", "swap", "pass", "seed"):
        assert refusal(stranger.do(action)) == (403, "not_seated")
    for table in ("0" * 24, "x", "%00"):
        assert refusal(stranger.call("GET", f"tables/{table}")) == (404, "no_table")
    stranger.headers = {}
    assert stranger.call("GET", f"tables/{stranger.table}").status_code == 401


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"player": "abc"}, "player"),
        ({"name": " "}, "name"),
        ({"mode": "daily"}, "mode"),
        ({"mode": "match", "rules": {"seats": 3}}, "game"),
        ({"rules": {"seats": 5, "teams": True}}, "teams"),
        ({"rules": {"jokers": True}}, "jokers"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_cause(url, changes, named):
    response = Guest(url).enter("tables", **changes)
    assert response.status_code == 400
    assert named in response.json()["error"]


@pytest.mark.parametrize("value", [None, [], {}, [[]], -1, 1e400, "\ud800", "x" * 999, True])
def test_nonsense_in_any_field_is_a_refusal(url, value):
    (guest,) = seated(url)
    for action in ("moves", "resign", "say", "relieve", "swap", "pass", "call-off", "seed"):
        body = dict.fromkeys(("ply", "move", "phrase", "seat", "other", "pledge"), value)
        assert guest.do(action, **body).status_code == 400
    assert guest.do("moves", ply=0, move=value).status_code == 400


def test_each_change_is_pushed_and_can_be_polled_for(url):
    opener, guest = Guest(url), Guest(url, "Петя")
    table = opener.open()
    with opener.stream() as events:
        guest.sit(table)
        eventually(lambda: events[-1]["people"][1])
        guest.do("say", phrase="hello").raise_for_status()
        eventually(lambda: events[-1]["said"] == {"number": 1, "seat": 1, "phrase": "hello"})
    version = events[-1]["version"]
    assert opener.look(f"?since={version}") == {"version": version}
    assert opener.look(f"?since={version - 1}") == events[-1]
    assert guest.do("say", phrase="anything else").status_code == 400


def test_a_rematch_needs_all_who_are_here_and_keeps_seats_and_tally(url):
    loser, winner = guests = seated(url, url)
    first = loser.look()
    loser.do("resign", ply=0).raise_for_status()
    assert loser.do("again").json()["state"] == "over"
    assert winner.do("again").json()["state"] == "playing"
    seen = [guest.look() for guest in guests]
    assert [(one["seat"], one["tally"]["won"], one["tally"]["lost"]) for one in seen] == [
        (0, 0, 1),
        (1, 1, 0),
    ]
    assert seen[0]["seed_hash"] != first["seed_hash"]
    assert [one["round"] for one in winner.get("rounds")["rounds"]] == [1]
    missed = winner.get(f"rounds/{winner.table}/1")
    assert (missed["summary"]["wins"], missed["record"]["names"]) == ([1, 0], ["Guest 0"])
    for path in (f"{winner.table}/2", "%00/1"):
        assert refusal(winner.call("GET", f"rounds/{path}")) == (404, "no_round")
    assert refusal(Guest(url).call("GET", f"rounds/{winner.table}/1")) == (404, "no_round")


def test_a_request_that_comes_again_leaves_the_next_game_alone(url):
    loser, _ = guests = seated(url, url, mode="match")
    loser.do("resign", ply=0).raise_for_status()
    mover, move = next_choice(guests)
    loser.do("resign", ply=0).raise_for_status()
    assert mover.choice() == move
    assert refusal(mover.do("moves", **{**move, "ply": 0})) == (409, "stale")


def test_the_opener_chooses_partners_and_is_replaced_on_leaving(url):
    opener, guest = Guest(url), Guest(url, "Петя")
    guest.sit(opener.open(seats=4, teams=True))
    assert refusal(guest.do("swap", seat=1, other=2)) == (403, "not_opener")
    opener.do("swap", seat=1, other=2).raise_for_status()
    opener.call("DELETE", f"tables/{opener.table}/seats").raise_for_status()
    assert (guest.look()["seat"], guest.look()["opener"]) == (2, 2)
    assert guest.do("start").json()["state"] == "playing"


def test_the_flag_turns_it_off(tmp_path, url):
    with durak_serve(tmp_path / "off.sqlite", "--no-friends") as process:
        guest = Guest(process.url)
        assert {guest.enter(path).status_code for path in ("tables", "circles")} == {404}
        assert (guest.get("health")["friends"], Guest(url).get("health")["friends"]) == (
            False,
            True,
        )
