"""A shared daily reaches a friend as a challenge, on a host with no leaderboard."""

import json
import re

from playwright.sync_api import expect

from durak.formats.records import replay
from tests.browser.driving import TODAY, challenge, days_ago, nearly_finished, ranked_save, save_of
from tests.browser.screens import kept_review
from tests.playing import daily_record

SHARE = "navigator.share = async (data) => { window.shared = data; }"
INSTANT = (
    """if (location.host) localStorage["durak.settings"] ??= '{"format":1,"speed":"instant"}';"""
)
MARKUP = "<img src=x onerror=alert(1)>"
LOST = {"games": "w140-l-l-l", "score": 140}


def shared_text(player, button):
    player.page.evaluate("shared = null")
    player.press(button)
    return player.page.wait_for_function("shared?.text").json_value()


def shared_link(player, button):
    return shared_text(player, button).splitlines()[-1].removeprefix(player.url)


def scores_at(player, table):
    return player.page.locator(f"{table} tr td:nth-of-type(2)")


def test_a_result_goes_from_vladivostok_to_a_newcomer_in_new_york_and_back(visit):
    day, sender = "2026-06-16", visit(script=SHARE, timezone_id="Asia/Vladivostok")
    friend = visit(script=INSTANT + SHARE, timezone_id="America/New_York")
    for player in (sender, friend):
        player.set_clock("2026-06-15T22:00Z")  # 8 am on the 16th, and 6 pm on the 15th
    save = save_of(daily_record(day), "ranked")
    sender.store(save | kept_review(save) | {"updated": 0, "accuracy": 86, "playedLike": "wolf"})
    sender.open()
    sender.press("Daily #167")
    sender.sees("You played like the Wolf", ".likeness")
    sender.page.get_by_label("Your name").fill(MARKUP)
    theirs, link = replay(sender.record()), shared_link(sender, "Share")

    friend.open(link)
    for text in (MARKUP, f"{theirs.score()} points", "Against Hare", "Durak is a card game"):
        friend.sees(text, ".invitation")
    assert (friend.saves(), friend.page.locator("main img").count()) == ([], 0)
    friend.press("Try a two-minute game first")
    friend.wait("your-turn")
    assert friend.autoplay() == "game-over"
    friend.press("Back to the invitation")
    friend.sees("Played like the Wolf", ".invitation")
    friend.sees("Nobody has checked it", ".invitation")
    friend.press("Accept the challenge")
    friend.wait("your-turn")
    friend.page.go_back()
    friend.press("Continue")
    friend.wait("your-turn")
    friend.page.reload()
    friend.is_playing("Hare", "First try")
    expect(friend.page.locator(".target")).to_have_text(str(theirs.score()))
    assert friend.autoplay("match-over") == "match-over"
    friend.page.get_by_label("Your name").fill("Sam")
    answer, mine = shared_link(friend, "Share your answer"), replay(friend.record_in_play())
    assert mine.setup.seed == f"daily/{day}"
    friend.details()
    table = friend.page.locator(".comparison table")
    expect(table.locator("tbody tr")).to_have_count(max(len(mine.games), len(theirs.games)) + 1)
    expect(table.locator("tfoot td")).to_have_text([str(mine.score()), str(theirs.score())])
    friend.sees("Nobody has checked them", "dialog")
    friend.jump("./")
    friend.sees("Daily #166", ".tile.gold")  # New York's own is still to play
    expect(friend.page.locator("[data-streak]")).to_have_attribute("data-streak", "1")

    assert sender.open(answer) == "match-over"
    sender.sees(f"Sam\u2069: {mine.score()}", ".rivalry")
    assert sender.page.get_by_label("Your name").count() == 0
    assert "answer" not in shared_text(sender, "Share")
    sender.details()
    scores = sender.page.locator(".comparison tfoot td")
    expect(scores).to_have_text([str(theirs.score()), str(mine.score())])
    assert len(sender.saves()) == 1


def test_an_answer_is_set_beside_the_result_that_it_answers(phone):
    practice = save_of(daily_record(TODAY))
    score = practice["summary"]["score"]
    phone.store(
        save_of({**daily_record(TODAY), "games": [{"resigned": True}] * 3}, "ranked"), practice
    )
    phone.open(challenge(**LOST, to=score))
    phone.sees(f"You are {score - 140} ahead" if score > 140 else f"{score}", ".result")
    assert phone.record_in_play() == practice["record"]
    phone.jump(challenge(**LOST))
    phone.sees("You are 140 behind", ".rivalry")


def test_every_friends_result_is_kept_and_each_can_be_removed(phone):
    phone.open(challenge())
    phone.press("Accept the challenge")
    phone.wait("your-turn")
    for link in (challenge(**LOST, **{"from": "Eve"}), challenge(), challenge(days_ago(3))):
        phone.jump(link)
    phone.open("?view=archive")
    expect(scores_at(phone, ".rivals")).to_have_text(["640", "140"])
    phone.press("Remove: \u2068Ana")
    expect(scores_at(phone, ".rivals")).to_have_text(["140"])
    phone.open("?play=daily")
    expect(phone.page.locator(".target")).to_have_text("140")


def test_the_invitation_that_an_earlier_release_kept_is_among_them(phone):
    phone.store()
    kept = json.dumps({"format": 1, "link": challenge()})
    phone.page.evaluate("(text) => localStorage.setItem('durak.invitation', text)", kept)
    phone.open(challenge(**LOST))
    phone.jump("?view=archive")
    expect(scores_at(phone, ".rivals")).to_have_text(["640", "140"])


def test_a_challenge_that_only_a_save_held_outlives_the_next(phone):
    phone.store(ranked_save(TODAY, challenge=challenge()))
    phone.open(challenge(**LOST, **{"from": "Eve"}))
    phone.sees("Eve\u2069: 140 (+1 in Details)", ".rivalry")
    phone.details()
    phone.sees("Ana", ".rivals")


def test_a_friend_who_played_at_another_level_is_told_so(phone):
    phone.store(ranked_save(TODAY, "medium"))
    phone.open(challenge())
    phone.sees("cannot be compared")
    phone.press("Play Hare, as practice")
    phone.is_playing("Hare", "Practice")
    expect(phone.page.locator(".target")).to_have_text("640")


def test_an_attempt_under_way_goes_on_at_its_own_level(phone):
    record, last_move = nearly_finished(daily_record(TODAY, "medium"))
    phone.store(save_of(record, "ranked"))
    phone.open(challenge())
    phone.sees("cannot be compared")
    phone.press("Continue")
    phone.wait("your-turn")
    assert phone.page.locator(".target").count() == 0
    assert phone.move(last_move) == "match-over"
    phone.sees("cannot be compared", ".rivalry")
    assert len(phone.saves()) == 1


def test_a_daily_shared_between_games_is_an_invitation_too(visit):
    sender, friend = visit(script=SHARE), visit()
    sender.open("?play=daily&level=easy&speed=instant")
    sender.autoplay("game-over")
    friend.open(shared_link(sender, "Share"))
    friend.sees("Their link holds no score")
    assert friend.saves() == []
    friend.press("Play this daily")
    friend.is_playing("Hare", "First try")


def test_ones_own_link_is_ones_own_result(visit):
    player = visit(script=SHARE)
    player.store(ranked_save(TODAY))
    player.open()
    player.jump("?play=daily", f"daily/{TODAY}")
    own = shared_link(player, "Share")
    for link in (own, re.sub("&id=[0-9a-z]+", "", own)):  # a link of an earlier release has no id
        assert player.jump(link) == "match-over"
        assert player.page.locator(".rivalry").count() == 0
    player.jump(challenge())
    player.jump(shared_link(player, "Share your answer"))
    player.sees("Ana\u2069: 640", ".rivalry")


def test_a_challenge_that_was_put_off_stays_on_offer(visit):
    player = visit(size=(568, 320))
    player.open(challenge(level="hard"))
    expect(player.page.get_by_role("button", name="Accept")).to_be_in_viewport()
    player.press("Not now")
    player.press("challenges you")
    player.press("Play Hare instead")
    player.is_playing("Hare", "First try")


def test_a_past_day_opens_as_practice(phone):
    phone.open(challenge(days_ago(2)))
    phone.sees("That day is over")
    phone.press("as practice")
    phone.is_playing("Hare", "Practice")
    assert phone.record()["seed"] == f"daily/{days_ago(2)}"


def test_a_cut_or_altered_link_claims_nothing_and_still_opens_the_daily(phone):
    whole = challenge()
    phone.open(whole + ".")
    phone.sees("640 points")
    for link in (
        "?challenge",
        whole[:15],
        whole[:-1],
        challenge(score=800),
        challenge("2999-01-01"),
    ):
        assert phone.jump(link) == "home"
        assert phone.page.locator(".claimed").count() == 0, link
    assert phone.saves() == []
    phone.press("Play this daily")
    phone.wait("your-turn")
    assert phone.record()["seed"] == f"daily/{TODAY}"
