"""A shared daily reaches a friend as a challenge, on a host with no leaderboard."""

from urllib.parse import parse_qs, urlencode, urlsplit

from playwright.sync_api import expect

from durak.formats.records import replay
from tests.browser.driving import TODAY, days_ago, nearly_finished, ranked_save, save_of
from tests.playing import daily_record

SHARE = "navigator.share = async (data) => { window.shared = data; }"
MARKUP = "<img src=x onerror=alert(1)>"


def challenge(day=TODAY, **changes):
    claim = {"level": "easy", "from": "Ana", "games": "w140-l-d-w100-w200", "score": 640}
    return "?" + urlencode({"challenge": day, **claim, **changes})


def shared_link(player, button):
    player.page.evaluate("shared = null")
    player.press(button)
    return player.page.wait_for_function("shared?.text").json_value().splitlines()[-1]


def test_a_challenge_goes_to_a_friend_and_the_answer_comes_back(visit):
    sender, friend, save = visit(script=SHARE), visit(script=SHARE), ranked_save(TODAY)
    theirs = replay(save["record"])
    sender.store(save)
    sender.open()
    sender.press("Your score")
    sender.details()
    sender.press("Sign it with a name")
    sender.page.get_by_label("Nickname").fill(MARKUP)
    sender.press("Save nickname")
    expect(sender.page.locator("dialog")).to_have_count(1)
    sender.press("Close")
    link = shared_link(sender, "Share")
    assert list(parse_qs(urlsplit(link).query)) == ["challenge", "level", "from", "games", "score"]

    friend.store(level="hard")
    friend.open(link.removeprefix(friend.url))
    for text in (MARKUP, f"{theirs.score()} points", "Against Hare", "Nobody has checked it"):
        friend.sees(text, ".invitation")
    assert (friend.saves(), friend.page.locator("main img").count()) == ([], 0)
    friend.press("Accept the challenge")
    friend.wait("your-turn")
    friend.page.reload()
    friend.is_playing("Hare", "Ranked")
    expect(friend.page.locator(".target")).to_have_text(str(theirs.score()))
    assert friend.autoplay("match-over") == "match-over"
    answer = shared_link(friend, "Send your answer back")
    friend.details()
    mine, table = replay(friend.record()), friend.page.locator(".comparison table")
    expect(table.locator("tbody tr")).to_have_count(max(len(mine.games), len(theirs.games)) + 1)
    expect(table.locator("tfoot td")).to_have_text([str(mine.score()), str(theirs.score())])
    friend.sees("Nobody has checked it", ".comparison")

    assert sender.open(answer.removeprefix(sender.url)) == "match-over"
    sender.details()
    scores = sender.page.locator(".comparison tfoot td")
    expect(scores).to_have_text([str(theirs.score()), str(mine.score())])
    assert len(sender.saves()) == 1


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
    friend.open(shared_link(sender, "Share").removeprefix(friend.url))
    friend.sees("Their link holds no score")
    assert friend.saves() == []
    friend.press("Play this daily")
    friend.is_playing("Hare", "Ranked")


def test_opening_ones_own_link_keeps_the_friends_result(visit):
    player = visit(script=SHARE)
    player.store(ranked_save(TODAY))
    player.open(challenge())
    player.open(shared_link(player, "Send your answer back").removeprefix(player.url))
    player.sees("Ana\u2069: 640", ".rivalry")


def test_a_challenge_that_was_put_off_stays_on_offer(visit):
    player = visit(size=(568, 320))
    player.open(challenge())
    expect(player.page.get_by_role("button", name="Accept")).to_be_in_viewport()
    player.press("Not now")
    player.press("challenges you")
    player.press("Accept the challenge")
    player.is_playing("Hare", "Ranked")


def test_a_past_day_opens_as_practice(phone):
    phone.open(challenge(days_ago(1)))
    phone.sees("That day is over")
    phone.press("as practice")
    phone.is_playing("Hare", "Practice")
    assert phone.record()["seed"] == f"daily/{days_ago(1)}"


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
