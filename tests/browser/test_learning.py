"""Learning from one's games: the list of moves, finding the better one, progress and puzzles."""

import pytest
from playwright.sync_api import expect

from durak.bots.versions import choose
from durak.coach.review import REVIEW_FORMAT
from durak.engine.cards import TAKE
from durak.engine.view import view_of
from durak.formats.records import record_of
from tests.browser.driving import save_of
from tests.browser.positions import full_table, missed_win
from tests.browser.test_coach import winning_move
from tests.playing import finished_match, reviewed


def test_a_review_is_kept_and_leads_from_a_mistake_to_finding_the_better_move(visit):
    record, ply = missed_win()
    player = visit(size=(1280, 800), touch=False)
    player.store(save_of(record))
    player.open("?view=review&id=test")
    player.sees("Accuracy", ".bar")
    notes = player.saves()[0]["reviews"]["1"]["notes"]
    verdict = next(note["verdict"] for note in notes if note["ply"] == ply)
    expect(player.page.locator(".log [aria-current]")).to_have_attribute("title", "Blunder")
    player.sees("Find the better move", ".log")
    assert player.page.locator(".log .moves").bounding_box()["height"] > 400
    player.page.keyboard.press("End")
    player.press("Previous mistake")
    last = max(note["ply"] for note in notes if "habit" in note)
    expect(player.page.get_by_role("slider")).to_have_value(str(last))

    player.jump(f"?view=practice&id=test&game=1&ply={ply}&set=game")
    player.sees("You played", ".status")
    assert player.page.locator("[data-mark]").count() == 0
    for move, told in (
        (verdict["played"], "better move still"),
        (verdict["best"], "wins whatever"),
    ):
        player.press(player.card(move) if len(move) == 2 else move.title())
        player.sees(told, ".status")
        if move == verdict["played"]:
            player.press("Try another")
    player.press("Next move")
    expect(player.page.locator(".seat [data-shown]").first).to_be_visible()
    assert player.saves()[0]["practice"][f"1/{ply}"]["solved"] == 0


@pytest.mark.slow
def test_progress_names_a_planted_habit(phone):
    def trump_happy(game):
        trumps = [move for move in game.legal if move < TAKE and move & 3 == game.trump]
        return trumps[0] if trumps and game.talon else choose("fox", view_of(game, 0))

    saves = []
    for seed in "ab":
        record = record_of(finished_match(seed, "medium", "game", trump_happy))
        found, _ = reviewed(record, 1)
        review = {"format": REVIEW_FORMAT, "notes": found["notes"], "next": None}
        saves.append(
            save_of(record, name=seed)
            | {"reviews": {"1": review}, "digests": {"1": found["digest"]}}
        )
    phone.store(*saves)
    phone.open("?view=progress")
    worst = phone.page.locator(".panel").nth(1)
    expect(worst).to_contain_text("Spends trumps early")
    expect(worst).to_contain_text("in 2 games")
    phone.press(worst.get_by_role("link"))
    phone.press("Show me")
    phone.sees("Best", ".status")
    first = phone.page.url
    phone.press(phone.page.get_by_role("button", name="Next", exact=True))
    expect(phone.page).not_to_have_url(first)


def test_numbered_puzzles_follow_one_another_and_make_a_streak(phone):
    state = phone.open("?play=puzzle&number=2&speed=instant")
    phone.sees("Defence. Difficulty", ".status")
    while state == "your-turn":
        state = phone.move(winning_move(phone))
    phone.press("Next puzzle")
    phone.sees("Puzzle 3", ".bar")
    phone.jump("?view=puzzles")
    expect(phone.page.locator(".figures dd")).to_have_text(["1", "1"])


@pytest.mark.slow
def test_a_failed_puzzle_can_be_left_for_the_next(phone):
    phone.open("?play=puzzle&number=1&speed=instant")
    right = winning_move(phone)
    phone.move(next(move for move in phone.offered() if move != right))
    phone.autoplay()
    phone.press("Next puzzle")
    phone.sees("Puzzle 2", ".bar")


@pytest.mark.slow
def test_a_hint_at_a_bigger_table_says_that_it_is_less_sure(phone):
    phone.resume(full_table())
    phone.press("Hint")
    phone.sees("the coach is less sure", ".status")
