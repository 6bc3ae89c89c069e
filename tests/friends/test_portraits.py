import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from durak.formats.portraits import PORTRAITS
from durak.server.friends.stored import TABLE_FORMAT
from tests.friends.guests import Guest, next_choice, refusal, seated

ART = Path(__file__).parents[2] / "web/art/portraits"


def portraits(guest):
    return [person and person["portrait"] for person in guest.look()["people"]]


def stored(database, table):
    with closing(sqlite3.connect(database)) as connection:
        (state,) = connection.execute("SELECT state FROM tables WHERE id = ?", [table]).fetchone()
    return json.loads(state)


def test_every_portrait_is_drawn():
    assert {file.stem for file in ART.glob("*.svg")} >= set(PORTRAITS)


def test_friends_see_each_others_portraits_which_are_stored(url, database):
    opener, guest, plain = (Guest(url) for _ in range(3))
    opened = opener.enter("tables", mode="game", rules={"seats": 4}, portrait="granny")
    table = opener.table = opened.json()["table"]
    guest.sit(table, portrait="sailor").raise_for_status()
    plain.sit(table).raise_for_status()
    assert portraits(opener) == portraits(plain) == ["granny", "sailor", "player", None]
    assert stored(database, table)["people"][1]["portrait"] == "sailor"


def test_sitting_again_changes_the_portrait_and_nothing_else(url):
    opener, guest = guests = seated(url, url)
    mover, move = next_choice(guests)
    before, guest.name = opener.look(), "Another name"
    assert guest.sit(guest.table, portrait="wreath").json() == {"seat": 1}
    before["people"][1]["portrait"] = "wreath"
    after = {**before, "version": before["version"] + 1}
    assert opener.look() == after
    for body in ({"portrait": "wreath"}, {"portrait": None}, {}):
        assert guest.sit(guest.table, **body).json() == {"seat": 1}
        assert opener.look() == after
    assert mover.do("moves", **move).is_success


@pytest.mark.parametrize("portrait", ["bear", "", "../back", 1, True, ["granny"], {}])
def test_an_unknown_portrait_is_refused_with_the_choices(url, portrait):
    opener, guest = Guest(url), Guest(url)
    table = opener.open()
    for response in (
        guest.enter("tables", portrait=portrait),
        guest.sit(table, portrait=portrait),
        opener.sit(table, portrait=portrait),
    ):
        assert refusal(response) == (400, "field")
        assert '"portrait" must be one of player, ushanka' in response.json()["error"]
    assert portraits(opener) == ["player", None]


def test_a_table_that_a_later_release_stored_is_left_alone(url, database):
    opener = Guest(url)
    table = opener.open()
    later = {**stored(database, table), "format": TABLE_FORMAT + 1}
    with closing(sqlite3.connect(database)) as connection, connection:
        change = "UPDATE tables SET state = ?, version = version + 1 WHERE id = ?"
        connection.execute(change, [json.dumps(later), table])
    assert refusal(opener.sit(table, portrait="granny")) == (404, "no_table")
    assert stored(database, table) == later
