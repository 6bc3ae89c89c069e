"""Three to six seats: setting up, playing, storing and looking back."""

import json

import pytest
from playwright.sync_api import expect

from durak.engine.cards import listed
from durak.formats.records import replay
from tests.browser.driving import save_of
from tests.browser.positions import (
    full_table,
    table_record,
)

SEATS = """() => [...document.querySelectorAll(".seat")].map((seat) => ({
  count: Number(seat.querySelector(".held-count")?.textContent ?? 0),
  role: seat.dataset.role,
  partner: "partner" in seat.dataset,
  throws: Boolean(seat.querySelector(".role.thrower")),
  backs: [...seat.querySelectorAll(".back")].some((back) => back.offsetWidth > 0),
}))"""


def check_against_the_engine(player):
    game = replay(player.record()).games[0]
    names, rules = game.rules.notation.names, game.rules
    roles = {game.attacker: "attacker", game.defender: "defender"}
    assert player.page.evaluate(SEATS) == [
        {
            "count": game.hands[seat].bit_count(),
            "role": roles.get(seat, "other") if seat in game.seating.playing else "out",
            "partner": rules.side(seat) == rules.side(0),
            "throws": seat in game.roles.throwers[1:],
            "backs": game.hands[seat] > 0,
        }
        for seat in range(1, rules.seats)
    ]
    assert sorted(player.offered()) == sorted(names(game.legal)) != ["done"]
    shown = [card for zone in ("hand", "table", "turned") for card in player.cards(zone)]
    assert sorted(shown) == sorted(names(listed(game.hands[0] | game.table) + game.talon[-1:]))


@pytest.mark.parametrize(
    "table",
    [
        "seats=3&pack=24&level=fox",
        pytest.param("seats=4&rules=teams&level=hard", marks=pytest.mark.pyodide),
        "seats=6&pack=52&level=easy",
    ],
)
def test_a_whole_game_and_the_start_of_the_next(visit, table):
    player = visit(size=(320, 568))
    state = player.open(f"?play=game&{table}&seed=whole&speed=instant")
    while state == "your-turn":
        check_against_the_engine(player)
        state = player.move(player.offered()[0])
    first = player.record()
    duraks = replay(first).games[0].outcome.duraks
    expect(player.page.locator(".players [data-role=durak] small")).to_have_text(
        ["×1"] * len(duraks)
    )
    player.move("next")
    second = player.record()
    assert (second["rules"], second["level"]) == (first["rules"], first["level"])
    assert second["games"][0]["first"] == (duraks[0] - 1) % first["rules"]["seats"]


def test_setting_up_allows_only_possible_tables_and_remembers_the_last(phone):
    phone.store(guideOffered=True)
    phone.open()
    page = phone.page
    phone.press("Change")
    page.get_by_label("Two against two").check()
    phone.press(page.locator("summary"))
    page.get_by_label("24", exact=True).check()
    page.get_by_label("5", exact=True).check()
    for impossible in (page.get_by_label("24", exact=True), page.get_by_label("Teams")):
        expect(impossible).to_be_disabled()
        expect(impossible).not_to_be_checked()
    page.get_by_role("radio", name="Fox").check()
    phone.press("New Game")
    phone.wait("your-turn")
    record = phone.record()
    assert (record["rules"], record["levels"]) == ({"seats": 5}, ["fox", "goat", "hard", "medium"])
    phone.open()
    phone.sees("Fox\nMixed company · 5 players", ".duel")
    expect(page.get_by_role("button", name="Match")).to_have_count(0)
    phone.press("New Game")
    phone.press("Abandon")
    phone.wait("your-turn")
    assert phone.record_in_play()["seed"] != record["seed"]
    assert phone.record_in_play()["levels"] == record["levels"]


def test_a_link_to_an_impossible_table_names_the_cause(phone):
    phone.open()
    for query, cause in {
        "game&seats=7": "two to six seats",
        "game&pack=40": "24, 36 or 52",
        "game&seats=5&pack=24": "too small for 5 seats",
        "game&seats=3&rules=teams": "four or six seats",
        "game&seats=3&levels=fox": "one opponent for each other seat",
        "match&seats=3": "A match is for two",
        "daily&seats=4": "always for two",
        "daily&level=fox": "Hare, Wolf or Bear",
    }.items():
        assert phone.jump(f"?play={query}") == "error"
        phone.sees(cause, "[role=alert]")


def test_six_seats_can_be_told_apart_on_the_smallest_screens(phone):
    phone.resume(full_table())
    faults = """() => {
      const parts = [...document.querySelectorAll(".seat :is(.plate, .held-count, .role)")];
      const boxes = parts.map((part) => [part.closest(".seat"), part.getBoundingClientRect()]);
      const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return boxes.filter(([seat, box]) => box.left < 0 || box.right > innerWidth || box.top < 0 ||
        boxes.some(([other, theirs]) => other !== seat && meet(box, theirs)))
        .map(([seat, box]) => `${seat.ariaLabel} at ${box.x}, ${box.y}`);
    }"""
    for width, height in (320, 568), (568, 320), (1280, 800):
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.page.evaluate(faults) == [], width
    for name in (
        "Wolf, defends, 4 cards",
        "Fox, your partner, may throw in, 1 card",
        "Hare, your partner, is out",
    ):
        expect(phone.page.get_by_role("img", name=name)).to_be_visible()


def test_a_card_flies_from_the_seat_that_played_it(phone):
    def about_to_add(game):
        return (
            game.mover == 3
            and game.defences
            and game.legal[0] & 3 != game.trump
            and len(game.legal) > 1
            and not game.taking
        )

    phone.store(save_of(table_record(0, about_to_add, seats=5)), speed="normal")
    phone.open()
    phone.page.evaluate("""() => {
      const fly = Element.prototype.animate;
      Element.prototype.animate = function (frames, timing) {
        const { x, width } = this.getBoundingClientRect();
        const start = x + width / 2 + parseFloat(frames[0].translate);
        const arrives = this.dataset.zone === "table" && parseFloat(frames[0].scale) < 0.6;
        if (arrives) window.start ??= start;
        return fly.call(this, frames, timing);
      };
    }""")
    phone.jump("?play=game", "test", until=["waiting"])
    start = phone.page.wait_for_function("window.start").json_value()
    seat = phone.page.locator(".seat .face").nth(2).bounding_box()
    assert seat["x"] < start < seat["x"] + seat["width"]


def test_a_bigger_table_is_in_history_statistics_backups_and_replays(visit):
    old, new = visit(), visit()
    record = table_record(
        0, lambda game: game.over and game.outcome.duraks == (2,), seats=3, pack=52
    )
    old.store(save_of(record))
    old.open("?view=settings")
    old.press("Export")
    old.sees("If no file was saved")
    backup = json.loads(old.page.locator("dialog textarea").input_value())
    new.open("?view=settings")
    new.choose_file(backup)
    new.sees("Saves added or updated: 1")
    assert new.record() == record
    new.jump("?view=stats")
    expect(new.page.get_by_role("row", name="3 players, 52 cards")).to_contain_text("1–0–0")
    new.jump("?view=history")
    new.press("Review: Game 1, won")
    expect(new.page.locator(".seat .chip")).to_have_count(12)
    new.page.keyboard.press("End")
    new.sees("Fox is the durak", ".status")


def test_whoever_is_out_may_skip_to_the_end(phone):
    def out_early(game):
        return game.seating.playing == (1, 2, 3) and sum(game.hands).bit_count() > 16

    phone.store(save_of(table_record(0, out_early, seats=4)), speed="slow")
    phone.open()
    phone.jump("?play=game", "test", until=["waiting"])
    phone.press("Skip to the end")
    assert phone.wait() == "game-over"
    assert phone.saves()[0]["summary"]["results"][0]["outcome"] != "lost"
