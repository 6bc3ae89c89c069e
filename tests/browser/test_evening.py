"""What a family really does at a table: comes late, wanders off, changes browser, and stalls."""

import shutil
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from durak.server.leaderboard.backup import back_up
from durak.server.storage.database import Database
from tests.browser.friends import (
    choose,
    dealt_pair,
    enter,
    faults_of,
    mover_first,
    open_table,
    play_out,
    sit,
)
from tests.friends.guests import Guest
from tests.friends.test_seats import IMPATIENT
from tests.servers import durak_serve, eventually, free_port

RESIGN = "Menu", "Resign game", "Resign game"
SPIES = """window.locks = 0; window.buzzes = [];
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  locks++;
  return { release() { locks--; } };
} } });
navigator.vibrate = (pattern) => buzzes.push(pattern);"""
# It promises an honest seed, and then deals the opener a card from the talon in place of their own.
CHEAT = """import sys
from durak.cli import main
from durak.match import match
honest = match.Match.deal
def deal(self, deck=None, first=None, last=None):
    if deck is None:
        deck = list(match.seeded_deck(self.setup.seed, 1))
        deck[0], deck[-1] = deck[-1], deck[0]
    return honest(self, deck, first, last)
match.Match.deal = deal
from durak.server.friends import answers
told = answers.for_history
def for_history(finished, seat):
    kept = told(finished, seat)
    deck = kept["record"]["games"][0]["deck"].split()
    deck[6 * seat], deck[-1] = deck[-1], deck[6 * seat]
    kept["record"]["games"][0]["deck"] = " ".join(deck)
    return kept
answers.for_history = for_history
sys.exit(main())"""


@pytest.fixture
def serve(tmp_path, site):
    """For a server that is started differently."""

    def start(script, *options):
        command = (sys.executable, "-c", script) if script else (sys.executable, "-m", "durak")
        flags = "--site", site, "--pause", "20", *options
        return durak_serve(tmp_path / "own.sqlite", *flags, command=command)

    return start


def visitors(visit, url):
    def new(**options):
        player = visit(url, **options)
        player.store()
        return player

    return new


def test_deal_asks_first_and_whoever_is_shut_out_gets_the_next_game(friend):
    opener, late = friend(), friend()
    late.open(open_table(opener, "With transfers"))
    opener.sees("works only on this computer")
    late.sees("Anna\u2069 invites you")
    late.sees("Transfer", ".panel")
    expect(late.page.get_by_role("link", name="How to play")).to_be_visible()
    assert faults_of(late) == []
    opener.sees("Someone has opened the link")
    choose(opener, "Deal", "Deal anyway")
    late.sees("You can take a computer’s seat when it ends")
    late.press(late.page.get_by_text("Join the next game"))
    enter(late, "Anna", "Wait for a seat")
    late.page.reload()
    late.sees("You will sit down as soon as this game ends")
    opener.sees("Someone has opened the link")
    choose(opener, *RESIGN)
    late.sees("Waiting for")
    opener.sees("Ready for another: \u2068Anna 2")
    opener.press("Rematch")
    late.sees("Anna", ".seats")
    opener.sees("Anna 2", ".seats")


def test_a_seat_moves_by_its_code_and_on_by_its_private_link(friend):
    _, messenger = dealt_pair(friend)
    hand, browser, laptop = messenger.cards("hand"), friend(), friend()
    choose(messenger, "Menu", "Move to another device")
    code = messenger.page.locator(".seat-code").inner_text()
    assert faults_of(messenger) == []
    browser.open(messenger.page.url.removeprefix(messenger.url))
    assert browser.cards("hand") == []
    browser.page.get_by_label("Code").fill(code)
    browser.press("Take my seat here")
    messenger.sees("no longer has the seat")
    assert messenger.cards("hand") == []
    choose(browser, "Menu", "Move to another device")
    link = browser.page.locator("dialog .share-text").inner_text().removeprefix(browser.url)
    laptop.open(link + ".", until=("your-turn", "waiting"))
    assert (laptop.cards("hand"), "#" in laptop.page.url) == (hand, False)


def test_a_stalling_friend_is_nudged_relieved_and_called_off_with_game_one_kept(visit, serve):
    with serve(IMPATIENT) as server:
        new = visitors(visit, server.url)
        opener, guest = new(script=SPIES), new(script=SPIES)
        opener.open("?view=friends")
        opener.page.get_by_label("Match").check()
        enter(opener, "Anna", "Open a table")
        sit(
            guest, opener.page.locator(".share-text").inner_text().removeprefix(opener.url), "Boris"
        )
        assert opener.page.evaluate("locks") == 0
        opener.press("Deal")
        choose(opener, *RESIGN)
        guest.page.wait_for_selector("[data-legal]")  # the winner leads
        guest.page.wait_for_function("locks === 1 && `${buzzes.at(-1)}` === '25'")
        choose(opener, "Stop waiting", "Let a computer play for now")
        opener.wait("your-turn")
        guest.press("Take my seat back")
        expect(opener.page.locator("[data-away]")).to_have_count(0)
        opener.press("Take")
        choose(opener, "Stop waiting", "Call the game off")
        for player in (opener, guest):
            player.sees("nobody lost it")
            assert player.page.evaluate("locks") == 0
            (save,) = eventually(player.saves)
            assert (len(save["summary"]["results"]), save["summary"]["over"]) == (1, True)
        guest.jump("?view=history")
        guest.sees("Called off")
        guest.sees("Your device helped to shuffle")
        guest.press("Result")
        guest.sees("The match was called off at 1–0")
        for player in (opener, guest):
            player.page.close()


def test_someone_who_is_reading_elsewhere_is_told_of_a_rematch(friend):
    opener, guest = dealt_pair(friend)
    choose(guest, *RESIGN)
    guest.sees("You resigned")
    guest.jump("?view=history", until=("home", "error"))
    opener.press("Rematch")
    opener.sees("Away: \u2068Boris")
    guest.sees("ready for another game", "#notices")
    guest.page.reload()
    guest.sees("ready for another game", "#notices")
    choose(guest, "Back to the table", "Rematch")
    opener.page.wait_for_selector(".result", state="detached")


def test_leaving_with_no_signal_is_sent_later_and_the_end_reaches_history(friend):
    opener, guest = dealt_pair(friend)
    guest.page.context.set_offline(True)
    choose(guest, "Menu", "Leave", "Leave")
    guest.page.wait_for_selector(".home")
    guest.page.context.set_offline(False)
    opener.sees("left: computer", ".seats")
    play_out(opener)
    guest.page.reload()
    (save,) = eventually(guest.saves)
    assert save["summary"]["results"][0]["standIns"][0] > 0

    opener.jump("?view=friends", until=("home", "error"))
    opener.sees("Finished · ", ".own-tables")
    choose(opener, "Remove: ", "Remove: ")
    expect(opener.page.locator(".own-tables")).to_have_count(0)


def test_a_pass_can_be_said_ahead_and_for_the_whole_bout(friend, server):
    player, others = friend(size=(320, 568)), [Guest(server.url, name) for name in "BCD"]
    player.open("?view=friends")
    player.page.get_by_label("4", exact=True).check()
    enter(player, "Anna", "Open a table")
    table = player.page.locator(".share-text").inner_text().split("=")[-1]
    for guest in others:
        guest.sit(table)
    player.press("Deal")
    player.page.wait_for_selector("[data-zone=hand]")

    def is_asked_early():
        """Everyone takes, until a guest attacks another and is the first to be asked for more."""
        seen = others[0].look()
        attacker = (1 + seen["view"]["attacker"]) % 4
        if attacker in (1, 2) and seen["awaited"] == [attacker] and seen["view"]["taking"]:
            return True
        if seen["awaited"] == [0]:
            player.wait("your-turn")
            player.page.locator("[data-action]:visible, [data-legal]").last.dispatch_event("click")
        elif seen["awaited"]:
            guest = others[seen["awaited"][0] - 1]
            legal = [move for move in guest.look()["view"]["legal"] if move != "swap"]
            guest.do("moves", ply=seen["ply"], move=legal[-1])
        return False

    eventually(is_asked_early)
    expect(player.page.locator("[data-action=done]")).to_be_visible()
    assert faults_of(player) == []
    choose(player, "Pass this bout", "Ask me again")
    player.press(player.page.locator("[data-action=done]"))
    expect(player.page.locator("[data-action=done]")).to_be_hidden()
    for guest in others:
        guest.do("pass", ply=guest.look()["ply"]).raise_for_status()
    expect(player.page.locator("[data-zone=table]")).to_have_count(0)


def test_a_server_that_deals_other_cards_than_its_seeds_is_found_out(visit, serve):
    with serve(CHEAT) as server:
        opener, guest = dealt_pair(visitors(visit, server.url))
        choose(guest, *RESIGN)
        opener.sees("The check failed", ".result")
        opener.jump("?view=history")
        opener.sees("The check failed")
        for player in (opener, guest):
            player.page.close()


def test_the_page_follows_a_server_that_is_restored_from_a_backup(visit, serve, tmp_path):
    port, path = ("--port", f"{free_port()}"), tmp_path / "own.sqlite"
    with serve(None, *port) as server:
        first, second = mover_first(*dealt_pair(visitors(visit, server.url)))
        with closing(Database(str(path))) as database:
            back_up(database, tmp_path / "copy")
        first.press(first.card(first.offered()[0]))
        second.wait("your-turn")
    for file in tmp_path.glob("own.sqlite*"):
        file.unlink()
    shutil.copy(tmp_path / "copy", path)
    with serve(None, *port):
        first.sees("gone back to an earlier position")
        assert (first.wait("your-turn"), first.cards("table")) == ("your-turn", [])
        first.press(first.card(first.offered()[0]))
        expect(second.page.locator("[data-zone=table]")).to_have_count(1)
        for player in (first, second):
            player.page.close()


def test_a_hidden_tab_whose_timers_are_slowed_is_not_away(friend):
    guest = friend(script="setInterval = () => 0")
    guest.page.context.route("**/events*", lambda _: None)
    opener, _ = dealt_pair(friend, guest)
    asked = []
    guest.page.on("request", lambda request: asked.append(request.url))
    eventually(lambda: guest.page.evaluate("0") or len(asked) > 6)
    expect(opener.page.locator("[data-away]")).to_have_count(0)


def test_a_new_nickname_reaches_the_table(visit, server):
    opener, guest = dealt_pair(visitors(visit, server.url))
    guest.jump("?view=settings")
    guest.page.get_by_label("Nickname").fill("Borya")
    guest.page.get_by_label("Nickname").press("Enter")
    opener.sees("Borya", ".seats")
