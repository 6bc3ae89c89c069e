"""Tables and circles, between separate browser profiles."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import AUTOPLAY, TODAY, ranked_save
from tests.browser.friends import (
    LONG_NAME,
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
from tests.servers import eventually


@pytest.mark.reviews
@pytest.mark.pyodide
def test_two_friends_play_through_a_lost_signal_then_review_and_play_again(friend):
    opener, guest = dealt_pair(friend)
    assert not {*opener.cards("hand")} & {*guest.cards("hand")}
    first, second = mover_first(opener, guest)
    hand, card = second.cards("hand"), first.offered()[0]
    second.page.context.set_offline(True)
    first.press(first.card(card))
    second.sees("No connection")
    first.sees("Away:")
    second.page.context.set_offline(False)
    assert second.wait() == "your-turn"
    assert (second.cards("hand"), second.cards("table")) == (hand, [card])
    expect(first.page.locator("[data-away]")).to_have_count(0)

    second.page.context.set_offline(True)
    second.press("Take")
    second.sees("No connection")
    second.page.context.set_offline(False)
    play_out(opener, guest)
    wins = [player.saves()[0]["summary"]["wins"] for player in (opener, guest)]
    assert wins[0] == wins[1][::-1]
    assert (opener.record()["names"], guest.record()["names"]) == (["Boris"], ["Anna"])
    assert guest.moves()[:2] == [card, "take"]
    assert faults_of(guest) == []

    opener.press("Rematch")
    guest.sees("Ready for another: \u2068Anna")
    guest.press("Rematch")
    for player in (opener, guest):
        expect(player.page.locator(".result")).to_have_count(0)
        assert len(player.cards("hand")) == 6

    guest.page.context.unroute_all(behavior="ignoreErrors")
    guest.open("?view=stats")
    guest.jump("?view=history")
    guest.sees("Your device helped to shuffle")
    guest.press(guest.page.locator("a[href*=review]").first)
    guest.page.wait_for_selector(".status .grade")
    guest.sees("Anna", ".plate")
    guest.press("Fair play")
    for text in ("yours are numbers 7 to 12", guest.record()["seed"], "it sees every card"):
        guest.sees(text, "dialog")


def test_partners_play_with_computers_and_one_stands_in_for_a_sleeping_phone(friend):
    opener, guest = friend(size=(320, 568)), friend()
    sit(guest, open_table(opener, "Two against two"), LONG_NAME)
    for seat in (3, 4, 1, 2):  # past the last seat, and round again
        opener.press(f"Move to the next seat: {LONG_NAME}")
        opener.sees(LONG_NAME, f".guests li:nth-child({seat})")
    guest.sees("You · Team 2", ".guests li:nth-child(2)")
    expect(opener.page.locator(".guests li:nth-child(2) button")).to_be_focused()
    opener.page.evaluate("scrollTo(0, 9999)")  # clear of the buttons that stay at the bottom
    assert faults_of(opener) == []
    opener.press("Deal")
    opener.sees("<img src=x>", "[data-partner] .plate")
    guest.page.context.set_offline(True)
    opener.page.evaluate(f"() => {{ ({AUTOPLAY})(['game-over']); }}")
    choose(opener, "Stop waiting", "Let a computer play for now")
    assert opener.wait("game-over") == "game-over"
    guest.page.context.set_offline(False)
    assert guest.wait("game-over") == "game-over"
    assert guest.record()["names"] == ["", "Anna", ""]
    guest.sees("A computer played for you", ".result h2")
    opener.sees("A computer made moves for")
    for player, counted in ((opener, 1), (guest, 0)):
        player.jump("?view=stats", until=("home", "error"))
        expect(player.page.get_by_text("Friends", exact=False)).to_have_count(counted)


def test_friends_see_the_portrait_that_was_chosen_and_a_later_change(friend):
    guest = friend()

    def wear(portrait):
        guest.open("?view=you", until=["home", "error"])
        guest.press("Change your portrait")
        guest.page.get_by_label(portrait).check()

    wear("Sailor")
    opener, _ = dealt_pair(friend, guest)
    face, table = opener.page.locator(".seat .portrait"), guest.page.url
    expect(face).to_have_attribute("src", re.compile("sailor"))
    wear("Cosmonaut")
    guest.page.goto(table)
    expect(face).to_have_attribute("src", re.compile("cosmonaut"))


def test_a_proxy_that_holds_events_back_is_polled_through(friend):
    guest = friend()
    guest.page.context.route("**/events*", lambda _: None)
    first, second = mover_first(*dealt_pair(friend, guest))
    first.press(first.card(first.offered()[0]))
    assert second.wait() == "your-turn"
    second.press("Take")
    assert first.wait() == "your-turn"


def test_a_phrase_is_heard_and_a_hidden_tab_calls_its_player(friend):
    first, second = mover_first(*dealt_pair(friend))
    first.press("Say something")
    first.press("Well played")
    second.sees("Well played", ".bubble")
    second.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    first.wait()
    first.press(first.card(first.offered()[0]))
    second.page.wait_for_function("document.title.includes('Your turn')")
    hand = second.cards("hand")
    second.page.reload()
    assert (second.wait(), second.cards("hand")) == ("your-turn", hand)


def test_home_leads_back_to_the_table_where_a_friend_leaves_or_resigns(friend, visit, server):
    opener, guest = friend(), visit(server.url)
    sit(guest, open_table(opener, "For three"), "Boris")
    opener.press("Deal")
    guest.sees("Anna", ".seats")
    guest.jump("./", until=("home",))
    guest.press("Continue")
    for name in ("Menu", "Leave", "Leave"):
        guest.press(name)
    opener.sees("has left", "#notices")
    opener.sees("left: computer", ".seats")
    guest.page.wait_for_selector(".home")
    expect(guest.page.get_by_role("button", name="Continue")).to_have_count(0)

    sit(guest, open_table(opener, "For two"), "Boris")
    opener.press("Deal")
    for name in ("Menu", "Resign game", "Resign game"):
        guest.press(name)
    guest.sees("You resigned")
    opener.sees("The game was given up")


def test_a_friend_who_leaves_on_the_players_turn_is_replaced_at_once(friend, server):
    opener, boris, clara = friend(), Guest(server.url, "Boris"), Guest(server.url, "Clara")
    table = open_table(opener, "For three").removeprefix("?table=")
    for guest in (boris, clara):
        guest.sit(table).raise_for_status()
    opener.press("Deal")
    opener.sees("Boris", ".seats")

    def is_openers_turn():
        for guest in (boris, clara):
            if move := guest.choice():
                guest.do("moves", **move).raise_for_status()
        return opener.page.get_attribute("body", "data-state") == "your-turn"

    eventually(is_openers_turn)
    offered, away = opener.offered(), opener.page.locator("[data-away]")
    expect(away).to_have_count(2)
    boris.call("DELETE", f"tables/{table}/seats").raise_for_status()
    expect(away.locator("small")).to_have_text(["left: computer", "away"])
    assert (opener.wait(), opener.offered()) == ("your-turn", offered)


def test_a_link_that_leads_nowhere_says_why(friend, server):
    player, opener = friend(), Guest(server.url)
    assert player.open("?table=abc") == "error"
    player.sees("cut short")
    Guest(server.url).sit(opener.open())
    player.open(f"?table={opener.table}")
    player.sees("There is no place left")
    player.sees("Already sitting here in another browser?")
    expect(player.page.get_by_label("Nickname")).to_have_count(0)
    player.open(f"?table={'0' * 24}")
    player.sees("There is no such table")


def test_a_circle_is_founded_joined_and_shows_the_days_scores(friend):
    daily = ranked_save(TODAY)
    founder, member = friend(size=(320, 568)), friend(daily)
    founder.open("?view=friends")
    founder.press(founder.page.get_by_text("A new circle"))
    founder.page.get_by_label("The circle’s name").fill("<b>Family</b>")
    assert faults_of(founder) == []
    enter(founder, "Anna", "Make the circle")
    link = founder.page.locator(".invite .share-text").inner_text().removeprefix(founder.url)
    member.open(link + ".")
    member.sees("<b>Family</b>", "h1")
    enter(member, LONG_NAME, "Join")
    member.sees("Yet to play: Anna")
    eventually(lambda: Guest(founder.url).get(f"boards/{TODAY}/easy.json")["players"])
    founder.sees("Opponent: Hare")
    founder.sees(str(daily["summary"]["score"]), ".standings td:last-child")
    assert faults_of(founder) == []
    founder.press(f"Remove: {LONG_NAME}")
    founder.press(founder.page.locator("dialog .button").last)
    expect(founder.page.locator(".guests li")).to_have_count(1)
    member.page.reload()
    member.sees("no circle of yours")


def test_only_a_server_offers_friends_and_their_code_waits_until_it_is_used(visit, host, server):
    served, phone = visit(server.url), visit()
    served.open()
    served.press("Play with friends")
    served.sees("Open a table")
    phone.open()
    phone.wait_for_engine()
    expect(phone.page.get_by_text("Play with friends")).to_be_hidden()
    phone.jump("?play=game&level=easy&speed=instant")
    scripts = [host.folder / name.removeprefix(host.prefix) for name in host.requests]

    def holds_friends(path):
        return path.suffix == ".js" and "friends.relieve" in path.read_text("utf-8")

    assert any(map(holds_friends, host.folder.glob("assets/*")))
    assert not any(map(holds_friends, scripts))
