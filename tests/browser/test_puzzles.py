"""The day's puzzle and the numbered ones."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import TODAY, save_of
from tests.browser.positions import missed_win, winning_move


@pytest.mark.reviews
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
    phone.jump("./")
    phone.press("Puzzle Solved!")
    phone.page.evaluate("navigator.share = async ({ text }) => { window.shared = text; }; 0")
    phone.press("Share")
    _, verdict, link = phone.page.wait_for_function("window.shared").json_value().splitlines()
    assert (verdict[2:], link) == (
        "Solved, but not at the first try",
        f"{phone.url}?play=puzzle&date={TODAY}",
    )
    phone.jump("?view=archive")
    expect(phone.page.locator(".days [data-solved]")).to_have_count(1)
    phone.jump("?view=puzzles")
    phone.press("Game 1, move")
    phone.wait("your-turn")
    assert len(phone.moves()) == ply


def test_numbered_puzzles_follow_one_another_and_make_a_streak(phone):
    state = phone.open("?play=puzzle&number=2&speed=instant")
    phone.sees("Defence. Difficulty", ".status")
    while state == "your-turn":
        state = phone.move(winning_move(phone))
    phone.press("Next puzzle")
    phone.sees("Puzzle 3", ".bar")
    phone.jump("?view=puzzles")
    expect(phone.page.locator(".figures dd")).to_have_text(["1", "1"])


def test_a_failed_puzzle_can_be_left_for_the_next_and_found_again(phone):
    phone.open("?play=puzzle&number=1&speed=instant")
    right = winning_move(phone)
    phone.move(next(move for move in phone.offered() if move != right))
    phone.autoplay()
    phone.press("Next puzzle")
    phone.sees("Puzzle 2", ".bar")
    phone.jump("?view=puzzles")
    phone.press("Puzzle 1")
    phone.sees("Puzzle 1", ".bar")


@pytest.mark.reviews
def test_a_puzzles_shared_replay_has_the_same_accuracy(visit):
    player = visit()
    state = player.open("?play=puzzle&number=1&speed=instant")
    while state == "your-turn":
        state = player.move(winning_move(player))
    player.jump(f"?view=review&id={player.saves()[0]['id']}")
    expect(player.page.locator("[data-accuracy]")).to_have_attribute("data-accuracy", "100")
    player.page.evaluate("navigator.clipboard.writeText = async (t) => { window.copied = t; }; 0")
    player.press("Fair play")
    player.press("Copy a link to this replay")
    friend = visit()
    friend.open(
        player.page.wait_for_function("window.copied").json_value().removeprefix(player.url)
    )
    expect(friend.page.locator("[data-accuracy]")).to_have_attribute("data-accuracy", "100")
