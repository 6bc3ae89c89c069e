"""The analysis board: setting up, trying lines, links, playing on, and entering a real game."""

import json
import re
from base64 import urlsafe_b64decode

import pytest
from playwright.sync_api import expect

from durak.coach.ranking import ranked_moves
from durak.formats.position import parse_position
from durak.session.dispatch import perform
from tests.browser.driving import TODAY, nearly_finished, save_of
from tests.browser.positions import ENDING, HALF_KNOWN, missed_win, position_link
from tests.playing import daily_record
from tests.session.test_board import real_game


def pick(player, *cards):
    for card in cards:
        player.press(player.page.locator(f'[data-pick="{card}"]:enabled'))


def ranking(player):
    player.page.wait_for_selector(".ranked[data-firm]")
    rows = player.page.locator(".ranked li")
    return rows.evaluate_all("(all) => all.map(({ dataset: d }) => [d.move, Number(d.chance)])")


def expected(position):
    return [[row["move"], row["chance"]] for row in ranked_moves(parse_position(position))]


def linked(player):
    return json.loads(urlsafe_b64decode(player.page.evaluate("location.hash")[10:] + "=="))


def play(player, move):
    row = player.page.locator(f'[data-move="{move}"] > button')
    player.press(row)
    expect(row).to_have_count(0)


def test_a_position_is_set_up_ranked_and_branched(phone):
    page = phone.page
    phone.open("?view=analysis&speed=instant")
    page.get_by_label("hearts", exact=True).check()
    pick(phone, "6D", "9C", "QH")
    for pile, cards in {
        "Their hand": "8S 8H",
        "Table: attack": "7C",
        "Table: defence": "7D",
    }.items():
        page.get_by_role("radio", name=pile).check()
        pick(phone, *cards.split())
    phone.press("Analyse")
    phone.sees("does not beat the 7♣", "[role=alert]")
    pick(phone, "7D", "7C", "7C")
    phone.press("Analyse")
    assert (ranking(phone), linked(phone)) == (expected(ENDING), ENDING)
    play(phone, "6D")
    assert ranking(phone) == expected(linked(phone))
    phone.sees("Opponent is to move", ".answers")
    phone.press("Previous move")
    play(phone, "9C")
    page.reload()
    phone.press("Lines")
    expect(page.locator("dialog .lines li")).to_have_text([re.compile("6♦"), re.compile("9♣")])
    page.go_back()
    expect(page.locator('[data-pick="QH"]')).to_have_attribute("aria-pressed", "true")


def test_a_link_survives_a_full_stop_and_a_new_fragment(phone):
    phone.open(position_link(HALF_KNOWN) + ".")
    assert ranking(phone) == expected(HALF_KNOWN)
    phone.sees("discards that you did not give (15 of them)", ".answers")
    for position, text in ((ENDING, "proved"), (ENDING | {"discards": "QH"}, "Q♥")):
        phone.run("(hash) => { location.hash = hash; }", position_link(position).split("#")[1])
        phone.sees(text)
    phone.sees("two places", "[role=alert]")


def test_unknown_cards_are_picked_by_keyboard_or_plainly_guessed(visit):
    player = visit(touch=False)
    page = player.page
    player.open(position_link(HALF_KNOWN))
    page.locator('[data-move="9C"] > button').press("Enter")
    expect(page.locator('[data-pick="7D"]')).to_be_focused()
    expect(page.locator("[data-shown]")).to_have_count(1)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator('[data-zone=table][data-card="9D"]')).to_be_visible()
    play(player, "QH")
    player.press("No more")
    player.press("Guess for me")
    player.sees("The cards that you drew are a guess", ".answers")


def test_playing_on_is_saved_and_survives_a_reload(phone):
    phone.store()
    phone.open(position_link(HALF_KNOWN))
    phone.press("Play on from here")
    phone.page.get_by_label("Rooster").check()
    phone.press(phone.page.locator("dialog .gold"))
    phone.wait("your-turn")
    phone.page.reload()
    phone.wait("your-turn")
    assert sorted(phone.cards("hand")) == sorted(HALF_KNOWN["hand"].split())
    phone.autoplay()
    (save,) = phone.saves()
    assert (save["kind"], save["record"]["format"]) == ("play_on", 3)
    phone.details()
    phone.press("Analysis board")
    assert {move for move, _ in ranking(phone)} == {"9C", "QH", "take"}


@pytest.mark.reviews
def test_a_review_opens_at_its_move_and_agrees(phone):
    record, ply = missed_win()
    phone.store(save_of(record))
    phone.open("?view=review&id=test")
    phone.page.wait_for_selector(".status .grade.blunder")
    phone.press("Analysis board")
    verdict = perform({"do": "review", "record": record, "game": 1, "ply": ply})["note"]["verdict"]
    assert ranking(phone)[0] == [verdict["best"], verdict["before"]]
    assert f"ply={ply}" in phone.page.url


def test_a_finished_puzzle_opens_at_its_question(phone):
    phone.open("?play=puzzle&number=1&speed=instant")
    hand = phone.cards("hand")
    phone.autoplay()
    phone.details()
    phone.press("Analysis board")
    assert (ranking(phone)[0][1], phone.cards("hand")) == (1, hand)


def test_a_game_in_progress_never_opens(phone):
    attempt = save_of(nearly_finished(daily_record(TODAY, "easy"))[0], "ranked")
    phone.store(attempt, save_of({"format": 1, "seed": "a", "games": [{}]}))
    for link in (f"?view=analysis&id={attempt['id']}&game=1", position_link(attempt["record"])):
        assert phone.open(link) == "error"
        phone.sees("cannot be seen face up")
    assert phone.open("?view=analysis&id=test") == "error"


def test_a_real_game_is_entered_undone_reloaded_and_reviewed(phone):
    (command, truth), page = real_game(0), phone.page
    position, line = command["position"], command["line"]
    phone.store()
    phone.open("?view=enter")
    pick(phone, *position["hand"].split(), position["turned"])
    page.get_by_label(("You", "Opponent")[command["first"]], exact=True).check()
    phone.press("Continue")
    count = 2 + next(ply for ply, step in enumerate(line) if "=" in step)
    for ply, (move, *drawn) in enumerate(step.split("=") for step in line[:count]):
        phone.sees(f"move {ply + 1}", ".bar")
        if not truth[ply].mover:
            phone.wait("your-turn")
            phone.press(
                phone.card(move) if len(move) == 2 else page.locator(f"[data-action={move}]")
            )
        else:
            phone.press(page.locator(f'[data-pick="{move}"], [data-theirs="{move}"]'))
        if drawn:
            phone.sees("You draw", ".status")
            pick(phone, *drawn)
            expect(phone.card(drawn[-1])).to_be_visible()
    phone.sees(f"move {count + 1}", ".bar")
    phone.press("Undo")
    phone.sees(f"move {count}", ".bar")
    entry = page.evaluate("JSON.parse(localStorage['durak.entry'])")
    assert entry["line"] == line[: count - 1]
    phone.run(
        "(text) => { localStorage['durak.entry'] = text; }", json.dumps(entry | {"line": line})
    )
    page.reload()
    phone.press("Save and review")
    phone.sees("Only the cards that you could know", ".status")
    expect(page.locator("[data-shown]")).to_have_count(0)
    assert phone.record() == perform({"do": "entered", **command})["record"]
    phone.jump("?view=history")
    phone.press("Result")
    phone.wait("game-over")
