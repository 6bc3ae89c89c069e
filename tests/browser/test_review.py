"""The coach's review of a game, and practising its mistakes."""

import pytest
from playwright.sync_api import expect

from durak.bots.versions import choose
from durak.coach.review import REVIEW_FORMAT
from durak.engine.cards import TAKE
from durak.engine.view import view_of
from durak.formats.records import record_of, replay
from tests.browser.driving import save_of
from tests.browser.positions import beat_or_transfer, missed_win
from tests.playing import finished_match, reviewed


@pytest.mark.reviews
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
    earlier = max(
        at for at in range(ply) if len(view_of(replay(record).position(0, at), 0).legal) > 1
    )
    for _ in range(ply - earlier):
        phone.press("Previous move")
    phone.press("What if…?")
    phone.sees("What if", ".bar")
    phone.press("Back")
    phone.sees("Accuracy", ".bar")
    expect(phone.page.get_by_role("slider")).to_have_value(str(earlier))
    for _ in range(ply - earlier):
        phone.press("Next move")
    phone.press("Try again from here")
    phone.wait("your-turn")
    assert (len(phone.moves()), [save["kind"] for save in phone.saves()]) == (
        ply,
        ["play", "retry"],
    )


@pytest.mark.reviews
def test_a_review_is_kept_and_leads_from_a_mistake_to_finding_the_better_move(visit):
    record, ply = missed_win()
    player = visit(size=(1280, 800), touch=False)
    player.store(save_of(record))
    player.open("?view=review&id=test")
    player.sees("Accuracy", ".bar")
    notes = player.saves()[0]["reviews"]["1"]["notes"]
    verdict = next(note["verdict"] for note in notes if note["ply"] == ply)
    expect(player.page.locator(".log [aria-current]")).to_have_attribute("title", "Blunder")
    player.sees("Find the better move", ".chances")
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
        (verdict["best"], "wins."),
    ):
        player.wait("your-turn")
        player.press(player.card(move) if len(move) == 2 else move.title())
        player.sees(told, ".status")
        if move == verdict["played"]:
            player.press("Try another")
    player.press("Next move")
    expect(player.page.locator(".seat [data-shown]").first).to_be_visible()
    assert player.saves()[0]["practice"][f"1/{ply}"]["solved"] == 0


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


def test_a_card_played_in_a_review_asks_what_if_and_practice_refuses_as_play_does(visit):
    player, record = visit(size=(1280, 800), touch=False), beat_or_transfer()
    record["games"][0] |= {"moves": "8C take", "resigned": True}
    player.store(save_of(record))
    player.open("?view=review&id=test")
    player.press("Next move")
    expect(player.page.locator(".log .suit-C").first).to_be_visible()
    player.press(player.page.locator('[data-legal][data-card="9C"]'))
    player.sees("What if", ".bar")
    player.sees("9♣", ".status")
    player.press("Try another")
    player.wait("your-turn")
    player.drag(player.card("9C"), player.page.locator(".pass"))
    player.sees("Only a card of the same rank", ".status")
