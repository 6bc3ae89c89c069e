"""Phones and browsers that lack something."""

import pytest
from playwright.sync_api import expect

from tests.browser.positions import QUICK_TO_REVIEW
from tests.servers import DIST

pytestmark = pytest.mark.pyodide

GAME = "?play=game&level=fox&seed=abc&speed=instant"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X)"
WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
# Notes what Pyodide's small helper modules export, if they declare a type or use an instruction
# of wasm-gc: `struct` with no fields, or `ref.test`.
WATCH_GC = """
globalThis.gcModules = [];
{
  const { Module, compile } = WebAssembly;
  const note = (bytes) => {
    if (/ 95 0 | 251 20 /.test(new Uint8Array(bytes).join(" ")))
      gcModules.push(Module.exports(new Module(bytes))[0].name);
    return bytes;
  };
  WebAssembly.compile = (bytes) => compile(note(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(note(bytes)) });
}
"""
# What Chrome 112, Firefox 114 or Safari 16.4 lacks.
NOTHING_NEWER = """
for (const [owner, names] of [
  [Array, "fromAsync"],
  [Array.prototype, "toSorted toReversed toSpliced with"],
  [Object, "groupBy"],
  [Map, "groupBy"],
  [Promise, "withResolvers try"],
  [RegExp, "escape"],
  [Set.prototype, "union intersection difference isSubsetOf isSupersetOf isDisjointFrom"],
  [Iterator.prototype, "map filter find some every reduce forEach toArray take drop flatMap"],
  [String.prototype, "isWellFormed toWellFormed"],
  [Uint8Array, "fromBase64 fromHex"],
  [ArrayBuffer.prototype, "transfer resize"],
  [AbortSignal, "any"],
  [URL, "canParse parse"],
  [URLSearchParams.prototype, "size"],
  [Response.prototype, "bytes"],
  [Blob.prototype, "bytes"],
  [Intl, "Segmenter DurationFormat"],
  [WebAssembly, "Suspending promising"],
  [Atomics, "waitAsync"],
  [globalThis, "Iterator requestIdleCallback"],
]) for (const name of names.split(" ")) delete owner[name];
"""
OLD_BROWSERS = {
    "Firefox 110 to 113, with no module workers": """
      Worker = class extends Worker { constructor(url) { super(url); } }""",
    "Safari 15": "delete AbortSignal.timeout",
    "Safari 16.3, with no look-behind": """
      RegExp = new Proxy(RegExp, {
        construct: (Real, [source, flags]) =>
          new Real(source === "(?<=a)" ? "(" : source, flags),
      })""",
}


def asset(pattern):
    return next(DIST.glob(f"assets/{pattern}"))


def run_first_in_the_worker(player, code):
    body = code + asset("interpreter-*.js").read_text(encoding="utf-8")
    player.page.context.route(
        "**/interpreter-*", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )


@pytest.mark.parametrize(
    ("agent", "modules"),
    [
        (f"{IPHONE} {WEBKIT} Version/18.3 Mobile/15E148 Safari/604.1", 0),
        (f"{IPHONE} {WEBKIT} CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1", 0),
        (f"{MAC} {WEBKIT} Version/18.3 Safari/605.1.15", 0),
        (f"{MAC} AppleWebKit/537.36 (KHTML, like Gecko) Chrome/133.0.0.0 Safari/537.36", 2),
    ],
    ids=["iPhone", "Chrome on iPhone", "iPad", "Chrome on Mac"],
)
def test_ios_plays_without_wasm_gc(visit, agent, modules):
    player = visit(user_agent=agent)
    run_first_in_the_worker(player, WATCH_GC)
    player.open(GAME)
    assert player.autoplay() == "game-over"
    assert len(player.page.workers[-1].evaluate("gcModules")) == modules


def test_pyscript_starts_where_storage_is_blocked(visit):
    blocked = "IDBFactory.prototype.open = () => { throw new DOMException('blocked'); };"
    player = visit(script=blocked)
    run_first_in_the_worker(player, blocked)
    assert player.open(GAME) == "your-turn"
    assert player.autoplay() == "game-over"


def test_wasm_that_cannot_be_compiled_gets_a_message(phone):
    body = bytes(asset("*.wasm").stat().st_size)
    phone.page.context.route("**/*.wasm", lambda route: route.fulfill(body=body))
    assert phone.open(GAME) == "error"
    expect(phone.page.get_by_role("alert")).to_contain_text("This browser is too old")


@pytest.mark.parametrize("browser", OLD_BROWSERS)
def test_a_browser_just_too_old_is_told_so(visit, host, browser):
    player = visit(script=OLD_BROWSERS[browser])
    assert player.open(GAME) == "error"
    expect(player.page.get_by_role("alert")).to_contain_text("This browser is too old")
    assert not [name for name in host.requests if name.endswith(".wasm")]


@pytest.mark.reviews
def test_the_oldest_supported_browsers_have_all_that_a_game_needs(visit):
    player = visit(script=NOTHING_NEWER)
    run_first_in_the_worker(player, NOTHING_NEWER)
    player.open(QUICK_TO_REVIEW)
    assert player.autoplay() == "game-over"
    expect(player.page.locator(".lesson [data-accuracy]")).to_be_visible()
    for view in ("", "history", "stats", "archive", "settings", "rules", "puzzles", "you", "learn"):
        assert player.jump(f"?view={view}") == "home"


def test_an_old_browser_is_told_so(visit):
    player = visit(script="delete AbortSignal.timeout", locale="uk")
    assert player.open() == "error"
    expect(player.page.get_by_role("alert")).to_contain_text("браузер застарий")


def test_with_webassembly_off_the_page_says_so_and_friends_can_still_play(visit, server):
    player = visit(server.url, script="delete window.WebAssembly")
    player.open(until=["error"])
    player.sees("WebAssembly is switched off", "[role=alert]")
    player.press("Play with friends")
    player.page.get_by_label("Nickname").first.fill("Anna")
    player.press("Open a table")
    player.press("Deal")
    assert player.wait("your-turn") == player.move(player.offered()[0])
