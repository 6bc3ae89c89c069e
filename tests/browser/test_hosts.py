"""Phones, old browsers and awkward hosts."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from durak.site.assemble import Options, build_site
from tests.browser.driving import TODAY, ranked_save
from tests.servers import DIST, ROOT

GAME = "?play=game&level=hard&seed=abc&speed=instant"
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

STORED_TYPES = """async () => {
  const types = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const file = new URL(request.url).pathname.split("/").at(-1);
      types[file] = (await cache.match(request)).headers.get("content-type");
    }
  }
  return types;
}"""

INSTALL = """async () => {
  const { installing } = await navigator.serviceWorker.register("sw.js");
  while (!["activated", "redundant"].includes(installing.state))
    await new Promise((resolve) => { installing.onstatechange = resolve; });
  return installing.state;
}"""


def asset(pattern):
    return next(DIST.glob(f"assets/{pattern}"))


def run_first_in_the_worker(player, code):
    body = code + asset("interpreter-*.js").read_text(encoding="utf-8")
    player.page.context.route(
        "**/interpreter-*", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )


def installed_app(player):
    """Its identity and its first address, as Chromium reads them."""
    session = player.page.context.new_cdp_session(player.page)
    manifest = session.send("Page.getAppManifest")["manifest"]
    return manifest["id"], manifest["startUrl"]


def stored_pages(player):
    return [file for file, kind in player.page.evaluate(STORED_TYPES).items() if "html" in kind]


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
@pytest.mark.slow_variants
def test_ios_plays_without_wasm_gc(visit, agent, modules):
    player = visit(user_agent=agent)
    run_first_in_the_worker(player, WATCH_GC)
    player.open(GAME)
    assert player.autoplay() == "game-over"
    assert len(player.page.workers[-1].evaluate("gcModules")) == modules


@pytest.mark.slow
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
@pytest.mark.slow_variants
def test_a_browser_just_too_old_is_told_so(visit, host, browser):
    player = visit(script=OLD_BROWSERS[browser])
    assert player.open(GAME) == "error"
    expect(player.page.get_by_role("alert")).to_contain_text("This browser is too old")
    assert not [name for name in host.requests if name.endswith(".wasm")]


@pytest.mark.slow
def test_the_oldest_supported_browsers_have_all_that_a_game_needs(visit):
    player = visit(script=NOTHING_NEWER)
    run_first_in_the_worker(player, NOTHING_NEWER)
    player.open(GAME.replace("seed=abc", "seed=i"))  # a game that is quick to review
    assert player.autoplay() == "game-over"
    expect(player.page.get_by_text("Luck of the deal")).to_be_visible()
    for view in ("", "history", "stats", "archive", "settings", "rules", "puzzles"):
        assert player.jump(f"?view={view}") == "home"


@pytest.mark.slow
def test_the_pages_python_has_the_unicode_tables_for_nicknames(phone):
    phone.open(GAME)
    phone.wait_for_engine()
    code = "from durak.formats.nickname import clean_name; clean_name('Zoe\\u0308')"
    assert phone.page.workers[-1].evaluate("(code) => python.runPython(code)", code) == "Zo\xeb"


@pytest.mark.slow
def test_an_app_under_a_sub_path_is_known_by_its_own_folder(phone, host):
    phone.open("?view=rules")
    assert installed_app(phone) == (host.url, host.url)


@pytest.mark.slow
def test_a_host_that_refuses_folders_is_never_asked_for_one(visit, host):
    host.serves_folders = False
    player = visit(service_workers="allow")
    page, address = player.page, host.url + "index.html"
    player.open("index.html" + GAME)
    player.move(player.offered()[0])
    moves = player.moves()
    for name in ("Menu", "Home"):
        player.press(name)
    player.wait("home")
    assert (page.url, installed_app(player)[1]) == (address, address)
    player.press("Settings")
    assert page.url == address + "?view=settings"
    page.wait_for_function("navigator.serviceWorker.controller")
    assert not [name for name in host.requests if name.endswith("/")]

    host.faults = {"/": "missing"}
    page.context.set_offline(True)
    assert player.open("index.html" + GAME) == "your-turn"
    player.wait_for_engine()
    assert player.moves() == moves


@pytest.mark.parametrize("address", ["", "https://files.example/html/7/index.html"])
@pytest.mark.slow
def test_a_shared_link_names_the_page_or_the_given_address(visit, host, tmp_path, address):
    if address:
        build_site(ROOT, tmp_path, Options(address=address))
        host.folder = tmp_path
    host.serves_folders = False
    player = visit(script="navigator.share = async (data) => { window.shared = data; }")
    player.store(ranked_save(TODAY))
    player.open("index.html")
    for name in ("Your score", "Share"):
        player.press(name)
    link = player.page.wait_for_function("window.shared?.text").json_value().splitlines()[-1]
    assert link.startswith(f"{address or host.url + 'index.html'}?challenge={TODAY}&")
    preview = player.page.get_attribute("meta[property='og:image']", "content")
    assert urljoin(host.url, preview) == urljoin(address or host.url, "social.png")


@pytest.mark.parametrize(
    ("names", "fault", "message"),
    [
        (".wasm", "page", ".wasm could not be downloaded"),
        ("pyodide- stdlib- game-", "missing", "could not be downloaded"),
        ("pyscript- worker- interpreter- pyodide- stdlib-", "page", "could not be downloaded"),
        ("main- chunk- style-", "page", "Durak could not load"),
        ("texts-", "page", "Durak could not load"),
    ],
)
@pytest.mark.slow_variants
def test_one_retry_replaces_every_wrong_answer_in_the_cache(phone, host, names, fault, message):
    parts = names.split()
    host.caches_assets, host.faults = True, dict.fromkeys(parts, fault)
    phone.page.goto(host.url + "credits.txt")
    files = [path.name for part in parts for path in DIST.glob(f"assets/*{part}*")]
    fill = "(files) => Promise.all(files.map(async (f) => (await fetch('assets/' + f)).text()))"
    phone.page.evaluate(fill, [name for name in files if not name.endswith((".gz", ".br"))])
    host.faults = {}
    assert phone.open(GAME) == "error"
    alert = phone.page.get_by_role("alert")
    expect(alert).to_contain_text(message)
    with phone.page.expect_navigation():
        phone.press(alert.get_by_role("button"))
    assert phone.wait() == "your-turn"


@pytest.mark.slow
def test_retry_replaces_the_coachs_code_too(phone, host):
    host.caches_assets, host.faults = True, {asset("coach-*.js").name: "page"}
    assert phone.open("?view=puzzles") == "error"
    host.faults = {}
    with phone.page.expect_navigation():
        phone.press("Retry")
    assert phone.wait("home", "error") == "home"


@pytest.mark.slow
def test_the_page_is_never_stored_as_an_asset(visit, host):
    host.caches_assets, host.faults = True, {"KH-": "page"}
    player = visit(service_workers="allow")
    player.page.goto(host.url + "credits.txt")
    assert player.page.evaluate(INSTALL) == "redundant"
    assert stored_pages(player) == []

    # The host is mended, but its answer is in the browser's cache, and another in the worker's.
    host.faults = {}
    spoil = f"""async () => (await caches.open((await caches.keys())[0])).put(
      {json.dumps("assets/" + asset("*.wasm").name)}, await fetch("index.html"))"""
    player.page.evaluate(spoil)
    assert player.page.evaluate(INSTALL) == "activated"
    assert stored_pages(player) == ["index.html"]
