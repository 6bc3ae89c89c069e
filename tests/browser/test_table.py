"""What the table shows and does besides the cards: news, talk and automatic moves."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.positions import (
    CROWDED,
    SIMPLE,
    dealt,
)

THREE_SEVENS = "7C 7D 7S 9D KS 8H"
MEASURE = """() => {
  const boxes = (query) => [...document.querySelectorAll(query)].filter((e) => !e.hidden)
    .map((element) => ({ element, box: element.getBoundingClientRect() }));
  const { scrollWidth, scrollHeight } = document.documentElement;
  const hit = ({ element, box }) =>
    element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  const least = (query) =>
    Math.min(...boxes(query).map(({ box }) => Math.min(box.width, box.height)));
  const field = boxes(".field")[0].box;
  return {
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    covered: boxes("button").filter((button) => !hit(button)).length,
    spilt: boxes(".pair")
      .filter(({ box }) => box.top < field.top - 1 || box.right > field.right + 1).length,
    strip: least(".held"),
    button: least(".actions button, .bar button"),
    card: least(".pair .card"),
  };
}"""


def test_the_deal_names_the_lowest_trump_and_the_last_bout_can_be_seen(visit):
    player = visit(size=(1280, 800), touch=False)
    record = {**SIMPLE, "level": "medium", "games": [{"deck": SIMPLE["games"][0]["deck"]}]}
    player.resume(record)
    player.sees("Your 6♥\ufe0e is the lowest trump, so you start.", ".status")
    expect(player.card("6H")).to_have_attribute("data-mark", "lowest")
    for move in ("7C", "done"):
        player.move(move)
    player.sees("You → Wolf", ".log")
    player.press("The last bout")
    cards = player.page.locator("dialog .card")
    names = cards.evaluate_all("(all) => all.map((card) => card.ariaLabel)")
    assert names == ["seven of clubs", "eight of clubs"]


def test_opponents_say_that_they_take_unless_they_are_told_to_keep_quiet(phone):
    phone.resume(dealt(THREE_SEVENS, "8D 9S TD AS JD QD", "AH"))
    phone.move("7C")
    expect(phone.page.locator(".bubble")).to_have_text("I take")
    phone.press("Menu")
    phone.page.get_by_label("Opponents talk").uncheck()
    phone.press("Close")
    phone.move("7D")
    expect(phone.page.locator(".bubble")).to_be_hidden()


def test_a_forced_take_waits_until_the_option_is_set(phone):
    phone.resume(dealt("7C 7D 7S 9D KS 8S", "AC 9S TD AS JD QD", "AH", "AC", first=1))
    phone.wait_for_engine()
    assert (phone.offered(), phone.moves()) == (["take"], ["AC"])
    phone.press("Menu")
    phone.page.get_by_label("Take at once").check()
    expect(phone.card("AC")).to_have_count(1)


@pytest.mark.parametrize("vibration", [True, False])
def test_a_tap_vibrates_by_its_own_switch(visit, vibration):
    player = visit(script="navigator.vibrate = () => { window.buzzed = true; }")
    player.resume(SIMPLE, vibration=vibration, sound=not vibration)
    player.move("7C")
    assert player.page.evaluate("Boolean(window.buzzed)") == vibration


def test_reduced_motion_moves_nothing(visit):
    player = visit(reduced_motion="reduce", script="Element.prototype.animate = null")
    player.resume(SIMPLE, speed="normal")
    assert player.move("7C") == "your-turn"


def test_a_crowded_table_fits_every_screen(phone):
    phone.resume(CROWDED)
    assert (len(phone.cards("hand")), len(phone.cards("table"))) == (20, 11)
    sizes = (320, 568), (568, 320), (360, 640), (844, 390), (768, 1024), (1280, 800), (1920, 1080)
    for width, height in sizes:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.evaluate("new Promise((r) => requestAnimationFrame(() => setTimeout(r, 150)))")
        found = phone.page.evaluate(MEASURE)
        assert (found["scrolls"], found["covered"], found["spilt"]) == (False, 0, 0), width
        assert (found["strip"] >= 24, found["button"] >= 44, found["card"] >= 40) == (True,) * 3, (
            found
        )


def test_a_finished_table_is_not_kept_in_memory(phone):
    phone.open("?play=game&level=easy&speed=instant")
    phone.page.evaluate("window.first = new WeakRef(document.querySelector('.table')); 0")
    for _ in range(3):
        phone.autoplay()
        phone.press("Next game")
        phone.wait("your-turn")
    tools = phone.page.context.new_cdp_session(phone.page)
    for _ in range(3):
        tools.send("HeapProfiler.collectGarbage")
    assert phone.page.evaluate("first.deref() === undefined")


def test_the_header_is_one_line_with_the_rules_a_tap_away(visit):
    player = visit(size=(320, 568), locale="ru")
    player.store(textSize="200")
    player.open("?play=game&level=easy&rules=transfer,several&seed=p41")
    page = player.page
    assert page.locator(".bar").bounding_box()["height"] < 60
    assert page.locator(".status").evaluate("(e) => e.scrollHeight <= e.clientHeight + 1")
    for shown in (*page.locator(".actions button:visible").all(), page.locator(".trumps")):
        expect(shown).to_be_in_viewport(ratio=1)
    player.press(page.locator(".title button"))
    expect(page.locator("dialog .rule")).to_have_count(2)


def test_take_is_gold_only_when_no_card_can_be_played_and_lighting_can_be_turned_off(phone):
    take = phone.page.locator("[data-action=take]")
    phone.resume(dealt("7C 7D 7S 9D KS 8S", "AC 9S TD AS JD QD", "AH", "AC", first=1))
    expect(take).to_have_class("button gold")
    phone.resume(dealt("7C 7D 7S 9D KS 8S", "AC 9S TD AS JD QD", "AH", "9S", first=1))
    expect(take).not_to_contain_class("gold")
    looks = """() => new Set([...document.querySelectorAll(".held .card")].map((card) =>
      ["boxShadow", "--paper", "--lift"].map((name) => getComputedStyle(card)[name] ??
        getComputedStyle(card).getPropertyValue(name)).join())).size"""
    assert phone.page.evaluate(looks) == 2
    phone.press("Menu")
    phone.page.get_by_label("Light the cards").uncheck()
    assert (phone.page.evaluate(looks), phone.offered()) == (1, ["KS", "take"])


@pytest.mark.parametrize("mode", ["the browser's dark mode", "forced colours"])
def test_cards_keep_their_colours(visit, mode):
    player = visit(forced_colors="active" if mode == "forced colours" else "none")
    player.resume(SIMPLE, theme="light")
    player.jump("?view=rules")
    tools = player.page.context.new_cdp_session(player.page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": mode != "forced colours"})
    picture = base64.b64encode(player.page.locator(".example .card").first.screenshot()).decode()
    shares = """async (picture) => {
      const bytes = Uint8Array.from(atob(picture), (c) => c.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const greens = pen.getImageData(0, 0, image.width, image.height).data
        .filter((_, at) => at % 4 === 1);
      return [(green) => green > 230, (green) => green < 40]
        .map((fits) => greens.filter(fits).length / greens.length);
    }"""
    paper, ink = player.page.evaluate(shares, picture)
    assert paper > 0.5
    assert ink > 0.04
