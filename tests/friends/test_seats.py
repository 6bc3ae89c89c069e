"""Coming late, going early, stalling, and moving to another browser."""

import sys

import pytest

from durak.cli import main
from durak.server.friends import seats
from tests.friends.conftest import NOBODY_DOZES
from tests.friends.guests import Guest, next_choice, play, refusal, seated
from tests.friends.model import dealt_table
from tests.friends.test_presence import doze_off
from tests.servers import durak_serve, eventually

IMPATIENT = NOBODY_DOZES.replace(
    "sys.exit", "from durak.server.friends import waits\nwaits.TURN_SECONDS = 0.3\nsys.exit"
)


@pytest.fixture(scope="module")
def hurried(tmp_path_factory):
    path, command = tmp_path_factory.mktemp("hurried") / "db", (sys.executable, "-c", IMPATIENT)
    with durak_serve(path, "--pause", "0", "--rate", "0", command=command) as server:
        yield server.url


def names_at(guest):
    return [one and one["name"] for one in guest.look()["people"]]


def staller_and_other(url, **options):
    guests = seated(url, url, **options)
    staller, _ = next_choice(guests)
    return staller, guests[1 - guests.index(staller)], guests.index(staller)


def test_nobody_is_relieved_or_called_off_before_their_time_is_up(url):
    _, other, seat = staller_and_other(url)
    assert refusal(other.do("relieve", seat=seat)) == (409, "present")
    assert refusal(other.do("call-off", ply=0)) == (409, "present")


def test_a_computer_plays_for_someone_who_stalls_and_its_moves_are_not_theirs(hurried):
    staller, other, seat = staller_and_other(hurried)
    eventually(lambda: other.look()["late"] == [seat])
    assert refusal(staller.do("call-off", ply=0)) == (409, "present")
    other.do("relieve", seat=seat).raise_for_status()
    play([other], 2)
    assert staller.look()["people"][seat]["relieved"]
    next_choice([other])
    staller.do("back").raise_for_status()
    record = play([staller, other])["record"]
    count = len(record["games"][0]["computer"])
    own, theirs = (guest.look("?page=1") for guest in (staller, other))
    assert own["finished"]["summary"]["results"][0]["standIns"] == [count, 0]
    assert own["screen"]["ending"]["title"]["key"] == "result.played_for_you"
    assert theirs["screen"]["ending"]["standIns"] == [0, count]
    rounds = [sum(one["tally"][key] for key in ("won", "lost", "drawn")) for one in (own, theirs)]
    assert rounds == [0, 1]


def test_calling_off_costs_nobody_and_keeps_the_games_that_were_finished(hurried):
    loser, winner = guests = seated(hurried, hurried, mode="match")
    loser.do("resign", ply=0)
    _, move = next_choice(guests)  # the winner leads
    winner.do("moves", **move)
    eventually(lambda: winner.look()["may_call_off"])
    assert winner.do("call-off", ply=2).json()["state"] == "waiting"
    for guest, wins in ((loser, [0, 1]), (winner, [1, 0])):
        summary = guest.get(f"rounds/{guest.table}/1")["summary"]
        assert (summary["wins"], summary["over"], summary["calledOff"]) == (wins, True, True)
        assert guest.look()["tally"] == {"won": 0, "lost": 0, "drawn": 0, "caps": [0, 0]}
    loser.do("start").raise_for_status()
    assert winner.do("call-off", ply=2).json()["state"] == "playing"
    assert refusal(winner.do("moves", **{**move, "ply": 2})) == (409, "stale")


def test_the_openers_part_passes_on_while_they_are_away(url, database):
    opener, guest = Guest(url), Guest(url, "Петя")
    guest.sit(opener.open())
    opener.do("swap", seat=0, other=1)
    doze_off(database, opener, guest)
    assert guest.look()["opener"] == 0
    assert opener.look()["opener"] == 1
    doze_off(database, opener, guest)
    assert guest.do("start").json()["state"] == "playing"


def test_the_table_knows_that_someone_has_its_link_open(url):
    opener, late = Guest(url), Guest(url, "Петя")
    invitation = f"tables/{opener.open(transfer=True)}/invitation"
    assert not opener.look()["visitor"]
    seen = late.get(invitation)
    assert (seen["people"][0]["name"], seen["rules"]) == ("Аня", {"transfer": True})
    assert (seen["refusal"], opener.look()["visitor"]) == (None, True)
    late.sit(opener.table)
    assert (late.get(invitation)["refusal"], opener.look()["visitor"]) == ("full", False)


def test_a_newcomer_takes_a_computers_seat_between_games(url):
    (opener,), late = seated(url), Guest(url, "Петя")
    assert refusal(late.sit(opener.table)) == (409, "begun")
    opener.do("resign", ply=0)
    assert late.sit(opener.table).json() == {"seat": 1}
    assert "screen" not in late.look("?page=1")
    assert (late.get("rounds")["rounds"], late.look()["tally"]["won"]) == ([], 0)
    assert opener.do("again").json()["state"] == "playing"
    assert late.look("?page=1")["screen"]["seats"][1]["name"] == "Guest 0"


def test_someone_who_leaves_and_sits_down_elsewhere_is_not_given_that_seats_game(url):
    _, second, third = guests = seated(url, url, url, seats=3)
    play(guests)
    for guest in (second, third):
        guest.call("DELETE", f"tables/{guest.table}/seats")
    assert [guest.sit(guest.table).json()["seat"] for guest in (third, second)] == [1, 2]
    assert "finished" not in third.look("?page=1")


def test_a_program_that_deals_is_answered_once_the_cards_are_dealt(url):
    bot, page = Guest(url), Guest(url)
    page.sit(bot.open())
    page.do("seed", pledge="0" * 64)
    assert bot.do("start").json()["state"] == "playing"


def test_whoever_resigns_at_a_bigger_table_is_replaced_and_stays_in_the_record(url):
    stayer, leaver = seated(url, url, seats=4)
    assert leaver.do("resign", ply=stayer.look()["ply"]).json()["state"] == "playing"
    seen = stayer.look("?page=1")
    assert (seen["left"], seen["screen"]["seats"][1]["name"]) == ([1], "Guest 1")
    play([stayer])
    assert stayer.get(f"rounds/{stayer.table}/1")["record"]["names"] == ["Guest 1", "", ""]
    own = leaver.get(f"rounds/{stayer.table}/1")["summary"]["results"][0]
    assert own["standIns"][0] > 0


def test_a_seat_moves_by_its_code_once_and_the_old_browser_is_shut_out(url):
    (old, other), new, thief = seated(url, url), Guest(url), Guest(url)
    new.table = thief.table = old.table
    hand, code = old.look()["view"]["hand"], old.do("seats/code").json()["code"]
    assert code not in other.call("GET", f"tables/{old.table}").text
    with old.stream() as events:
        typed = f" {code[:4]}-{code[4:]} "
        assert new.do("seats/claim", player=new.secret, code=typed).json() == {"seat": 0}
        eventually(lambda: events[-1] is None)
    assert (new.look()["view"]["hand"], new.look()["opener"]) == (hand, 0)
    assert refusal(old.call("GET", f"tables/{old.table}")) == (403, "not_seated")
    assert refusal(thief.do("seats/claim", player=thief.secret, code=code)) == (403, "wrong_code")
    assert refusal(thief.do("seats/claim", player=thief.secret, code="12")) == (400, "code")


def test_a_few_wrong_codes_void_the_right_one(url):
    (owner, opponent), thief = seated(url, url), Guest(url)
    thief.table, code = owner.table, owner.do("seats/code").json()["code"]
    for step in (*range(1, seats.WRONG_CODES + 1), 0):
        opponent.do("seats/code").raise_for_status()
        guess = f"{(int(code) + step) % 10**8:08}"
        assert thief.do("seats/claim", player=thief.secret, code=guess).status_code == 403


def test_a_code_runs_out_and_gives_nobody_a_second_hand():
    table = dealt_table()
    seats.offer_seat(table, "player 0", "1", 0)
    seats.claim_seat(table, "late", "1", seats.CODE_SECONDS)
    seats.claim_seat(table, "player 1", "1", 1)
    assert [one.player for one in table.people] == ["player 0", "player 1"]


def test_names_are_told_apart_and_change_everywhere(url, database):
    first, second, third = (Guest(url, name) for name in ("Ana", "ana", "Rude"))
    first.open(seats=3)
    made = first.enter("circles", title="Office").json()
    for guest in (second, third):
        guest.sit(first.table)
        guest.enter(f"invitations/{made['invitation']}")

    def everywhere():
        members = first.get(f"circles/{made['circle']}")["members"]
        return names_at(first) == [one["name"] for one in members] and names_at(first)

    assert everywhere() == ["Ana", "ana 2", "Rude"]
    assert len({one["portrait"] for one in first.look()["people"]}) == 3
    first.do("start")
    play([first, second, third])
    second.call("POST", "me/name", {"name": " Anuța "}).raise_for_status()
    assert main(["scores", "remove-name", "Rude", "--database", str(database)]) == 0
    assert everywhere() == ["Ana", "Anuța", "•••"]
    assert first.get(f"rounds/{first.table}/1")["record"]["names"] == ["Anuța", "•••"]
