import json
import re

import pytest
from playwright.sync_api import expect

from durak.coach.review import REVIEW_FORMAT
from durak.engine.cards import MORE
from tests.browser.driving import TODAY, ranked_save, save_of
from tests.browser.positions import CROWDED, beat_or_transfer, full_table, missed_win, table_record
from tests.playing import reviewed
from tests.servers import ROOT, client, eventually

AXE = (ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
AUDIT = """async () => {
  await Promise.all(document.getAnimations().map((animation) => animation.finished));
  const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""
# Text that leaves its box or the screen, a word that had to be broken, or a key with no text.
OVERFLOWS = """(wholeWords) => {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!parent.checkVisibility()) continue;
    if (parent.closest(".unseen, svg, legend, option, .share-text")) continue;
    const box = parent.closest("button, a, p, label, th, td, div, body").getBoundingClientRect();
    for (const word of node.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const [first, ...rest] = range.getClientRects();
      const broken = wholeWords && rest.some(({ top }) => top > first.top + 4);
      const out = first.right > Math.min(innerWidth, box.right + 1) || first.left < box.left - 1;
      if (broken || out) found.push(word[0]);
    }
    if (/^[a-z_]+\\.[a-z_.]+$/.test(node.data)) found.push(node.data);
  }
  return found;
}"""


def texts(language):
    return json.loads((ROOT / f"web/locales/{language}.json").read_text(encoding="utf-8"))


def every_screen(player, language, **settings):
    """Goes from screen to screen within one visit, and yields the name of each."""
    page, words = player.page, texts(language)
    saves = [save_of(CROWDED, name="full"), save_of(beat_or_transfer(), name="choice")]
    ended = table_record(0, lambda game: game.over, seats=6, teams=True)
    pair = table_record(
        0,
        lambda game: game.mover == 0 and game.discards and max(game.legal) >= MORE,
        seats=3,
        several=True,
    )
    saves += [
        save_of(full_table(), name="six"),
        save_of(ended, name="ended"),
        save_of(pair, name="pair"),
    ]
    # Only the look of these screens matters here, so one short game's review stands for all.
    daily, found = ranked_save(TODAY), reviewed(missed_win()[0], 1)[0]
    review = {"format": REVIEW_FORMAT, "notes": found["notes"], "next": None}
    games = [str(number + 1) for number in range(len(daily["record"]["games"]))]
    kept = {
        "reviews": dict.fromkeys(games, review),
        "digests": dict.fromkeys(games, found["digest"]),
    }
    daily |= kept | {"hardScore": 400}
    body = {"player": "ab" * 16, "name": "Мария-Александра", "record": daily["record"]}
    with client(player.url) as site:
        site.post("api/scores", json=body)
        eventually(lambda: site.get(f"api/boards/{TODAY}/easy.json").json()["players"])
    player.store(
        *saves, save_of(missed_win()[0], name="lost") | kept, daily, level="easy", **settings
    )
    player.open()
    player.wait_for_engine()
    yield "home"

    def go(query, shown, save=None):
        player.jump(query, save)
        page.wait_for_selector(shown)

    views = {"rules": ".example", "settings": ".toggle", "stats": ".chart", "archive": ".days"}
    for view, shown in {
        **views,
        "history": ".picker",
        "board": ".ranking",
        "puzzles": ".stack button",
    }.items():
        go(f"?view={view}", shown)
        yield view
    go("?view=table", ".seating")
    page.click("summary")
    yield "setup"
    go("?play=game", ".seat:nth-child(5)", "six")
    yield "six seats"
    player.press(words["bout.last"])
    yield "last bout"
    go("?play=game", ".seat:nth-child(2)", "pair")
    player.press(words["action.several"])
    yield "leads"
    go("?play=game", ".players", "ended")
    yield "result of six"
    go("?view=review&id=ended", ".chip")
    yield "replay of six"
    go("?view=review&id=lost", ".status .grade.blunder")
    yield "review"
    player.press(page.locator(".bar").get_by_role("button", name=words["review.moves"]))
    yield "moves"
    go(f"?view=practice&id=lost&ply={missed_win()[1]}&set=game", ".practice")
    yield "practice"
    go("?view=progress", ".figures")
    yield "progress"
    go("?view=review&id=lost", ".status .grade.blunder")
    player.press(words["proof"])
    yield "proof"
    go("?play=match", ".pair:nth-child(6)", "full")
    yield "table"
    for name in ("menu", "assist.tracker"):
        player.press(words[name])
        page.wait_for_selector("dialog")
        yield name
        page.keyboard.press("Escape")
    go("?play=match", ".pass", "choice")
    yield "transfer"
    player.wait()
    player.press(player.card("8H"))
    yield "chooser"
    go("?play=tutorial", "[data-mark=hint]")
    yield "tutorial"
    go("?play=daily", ".coaching dl", daily["id"])
    yield "result"
    claim = "&from=Мария-Александра&games=w140-l-d-w100-w200&score=640"
    go(f"?challenge={TODAY}&level=hard{claim}", ".claimed")
    yield "invitation"
    go(f"?challenge={TODAY}&level=easy{claim}", ".comparison table")
    yield "comparison"
    go("?play=daily&date=x", "[role=alert]")
    yield "error"


@pytest.mark.parametrize(
    ("settings", "size"),
    [
        ({"theme": "light"}, (360, 640)),
        ({"theme": "dark"}, (1280, 800)),
        ({"highContrast": True, "fourColours": True, "textSize": "200"}, (360, 640)),
    ],
    ids=["light", "dark desktop", "large"],
)
@pytest.mark.slow_variants
def test_axe_finds_nothing_on_any_screen(visit, server, settings, size):
    player, findings = visit(server.url, size), {}
    for screen in every_screen(player, "en", **settings):
        if screen == "home":
            player.page.evaluate(AXE + ";0")
        findings[screen] = player.page.evaluate(AUDIT) + player.page.evaluate(OVERFLOWS, False)
    assert {screen: found for screen, found in findings.items() if found} == {}


@pytest.mark.parametrize("language", ["en", "ru", "uk", "ro"])
@pytest.mark.slow
def test_the_browsers_language_is_used_alone_and_fits_320_px(visit, server, language):
    player, catalogs = visit(server.url, size=(320, 568), locale=language), set()
    player.page.on(
        "request", lambda request: catalogs.update(re.findall(r"texts-(\w+)", request.url))
    )
    findings = {
        screen: player.page.evaluate(OVERFLOWS, True) for screen in every_screen(player, language)
    }
    assert {screen: found for screen, found in findings.items() if found} == {}
    assert (catalogs, player.page.get_attribute("html", "lang")) == ({language}, language)


def test_language_and_indices_can_be_switched(phone):
    phone.open()
    ace = phone.page.locator(".hero .card").nth(3)
    latin = ace.inner_html()
    phone.open("?view=settings")
    phone.page.get_by_label("Cyrillic").check()
    phone.page.get_by_label("Русский").click()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Настройки")
    phone.open()
    assert ace.inner_html() != latin


@pytest.mark.slow
def test_a_game_by_roles_and_names_alone_announces_each_move_once(visit):
    player = visit(touch=False)
    page = player.page
    player.open("?play=game&seed=abc&level=easy&speed=instant")
    listen = """(log) => {
      window.heard = [];
      const note = (changes) => heard.push(...changes.flatMap((change) => [...change.addedNodes]));
      new MutationObserver(note).observe(log, { childList: true });
    }"""
    page.get_by_role("log").evaluate(listen)
    before = len(player.moves())
    cards = page.get_by_role("group", name="Your hand").get_by_role("button", name="playable")
    while player.wait() == "your-turn":
        cards.or_(page.get_by_role("button", name=re.compile("^(Take|Done)$"))).first.click()
    expect(page.get_by_role("heading", name="durak")).to_be_focused()
    assert page.evaluate("heard.length") == len(player.moves()) - before


@pytest.mark.slow
def test_a_match_by_keyboard_alone_never_loses_the_focus(visit):
    player = visit(touch=False)
    page, keyboard = player.page, player.page.keyboard
    player.open("?play=match&seed=abc&level=easy&speed=instant")
    for key, heard in (
        ("1", "Hare, "),
        ("2", "Your hand:"),
        ("3", "Cards in the talon"),
    ):
        keyboard.press(key)
        expect(page.locator("#speech p").last).to_contain_text(heard)
    keyboard.press("End")
    expect(page.locator(".held[data-legal]").last).to_be_focused()
    while (state := player.wait()) != "match-over":
        assert page.evaluate(
            "document.activeElement !== document.body && !document.activeElement.hidden"
        )
        if state == "your-turn" and "take" in player.offered():
            keyboard.press("t")
            continue
        while not page.evaluate(
            "document.activeElement.matches('[data-legal], .gold[data-action]')"
        ):
            keyboard.press("Tab")
        keyboard.press("Enter")
    assert player.saves()[0]["summary"]["over"]
