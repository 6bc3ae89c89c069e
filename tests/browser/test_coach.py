import json

import pytest
from playwright.sync_api import expect

from durak.bots.solver import WIN, Solver
from durak.formats.records import record_of, replay
from tests.browser.driving import TODAY, save_of
from tests.browser.positions import dealt, missed_win
from tests.playing import daily_record, finished_match, names


def winning_move(player):
    game = replay(player.record()).games[0]
    return names(Solver(game, 10**6).keeping(game, game.legal, WIN))[0]


@pytest.mark.slow
def test_the_guided_game_is_offered_once_and_can_be_won_by_following_it(phone):
    phone.store()
    phone.open()
    phone.press("Teach me")
    phone.wait("your-turn")
    phone.press(phone.card("KC"))
    expect(phone.page.locator(".status")).to_contain_text("follow the marked move")
    expect(phone.page.locator(".status")).to_contain_text("Get rid of your cards")
    assert phone.autoplay() == "game-over"
    expect(phone.page.get_by_role("heading", name="Hare is the durak")).to_be_visible()
    phone.press("Home")
    phone.wait("home")
    assert phone.page.get_by_text("Teach me").count() == 0


def test_assists_work_and_mark_the_game(phone):
    phone.resume(dealt("7C 7D 7S 9D KS 8H", "8C 9C TD AS JH QH", "AH", "7C take done"))
    phone.press("Hint")
    expect(phone.page.locator(".status")).to_contain_text("Try ")
    hand = phone.cards("hand")
    phone.wait()
    phone.move(phone.page.get_attribute("[data-mark=hint]", "data-card"))
    phone.press("Undo")
    phone.wait()
    assert phone.cards("hand") == hand
    phone.press("Card tracker")
    expect(phone.page.locator("dialog .spread .card")).to_have_attribute(
        "aria-label", "seven of clubs"
    )
    assert phone.record()["assisted"]
    expect(phone.page.locator(".bar")).to_contain_text("Assisted")


def test_a_review_opens_on_the_turning_point_and_plays_on_from_it(phone):
    record, ply = missed_win()
    phone.store(save_of(record))
    phone.open("?view=history")
    phone.press("Review: Game 1")
    expect(phone.page.locator(".status")).to_contain_text("solved exactly")
    expect(phone.page.locator(".status .grade")).to_have_text("Blunder")
    expect(phone.page.get_by_role("slider")).to_have_value(str(ply))
    theirs = replay(record).position(0, ply).hands[1].bit_count()
    expect(phone.page.locator(".seat [data-shown]")).to_have_count(theirs)
    phone.press("Next move")
    phone.press("Previous move")
    phone.press("Try again from here")
    phone.wait("your-turn")
    assert (len(phone.moves()), [save["kind"] for save in phone.saves()]) == (
        ply,
        ["play", "retry"],
    )


@pytest.mark.slow
def test_a_record_goes_out_as_a_file_or_a_link_and_comes_back(visit):
    record, player = record_of(finished_match("abc")), visit()
    player.store(save_of(record))
    player.open("?view=review&id=test&game=2")
    player.press("Fair play")
    expect(player.page.locator("dialog")).to_contain_text("abc:2:6C")
    with player.page.expect_download() as download:
        player.press("Download the record")
    assert json.loads(download.value.path().read_text()) == record
    player.press("link to this replay")
    link = player.page.locator(".share-text").last.inner_text()
    friend = visit()
    friend.open(link.removeprefix(friend.url))
    expect(friend.page.get_by_label("Game to review")).to_have_value("2")
    friend.open("?view=history")
    friend.page.locator("input[type=file]").set_input_files(download.value.path())
    expect(friend.page.locator(".bar")).to_contain_text("Accuracy")


def test_todays_daily_is_not_shown_face_up_before_the_ranked_attempt(phone):
    phone.open("?view=history")
    file = {
        "name": "r.json",
        "mimeType": "text/plain",
        "buffer": json.dumps(daily_record(TODAY)).encode(),
    }
    phone.page.locator("input[type=file]").set_input_files(file)
    expect(phone.page.get_by_role("alert")).to_contain_text("cannot be seen face up")


@pytest.mark.slow
def test_the_days_puzzle_and_ones_own_mistakes(phone):
    record, ply = missed_win()
    phone.store(save_of(record))
    phone.open("?view=puzzles")
    phone.press("Today’s puzzle")
    phone.wait("your-turn")
    phone.move(next(move for move in phone.offered() if move != winning_move(phone)))
    phone.autoplay()
    phone.press("Retry")
    state = phone.wait("your-turn")
    while state == "your-turn":
        state = phone.move(winning_move(phone))
    expect(phone.page.get_by_role("heading", name="Solved!")).to_be_visible()
    phone.press("Puzzles")
    expect(phone.page.locator(".days .played")).to_have_count(1)
    phone.press("Game 1, move")
    phone.wait("your-turn")
    assert len(phone.moves()) == ply


SLOW_FIRST_GRADE = """
import time
at_full_speed = perform
def perform(command):
    is_slow = command["do"] == "review" and not command["ply"]
    end = time.time() + 12 * is_slow
    reply = at_full_speed(command)
    if is_slow:
        js.console.log("slow grade")
    while time.time() < end:
        pass
    return reply
"""


@pytest.mark.slow
def test_a_grade_that_is_slower_than_any_move_is_not_begun_again(phone):
    said = []
    phone.change_worker(lambda code: code + SLOW_FIRST_GRADE)
    phone.page.on("console", lambda message: said.append(message.text))
    phone.open("?play=game&level=easy&seed=i&speed=instant")
    for name in ("Menu", "Resign game", "Resign game"):
        phone.press(name)
    phone.sees("Luck of the deal")
    assert said.count("slow grade") == 1
