"""Hosts that serve the files awkwardly."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.driving import TODAY, ranked_save
from tests.browser.next_release import ADDRESS
from tests.servers import DIST

GAME = "?play=game&level=hard&seed=abc&speed=instant"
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


def installed_app(player):
    """Its identity and its first address, as Chromium reads them."""
    session = player.page.context.new_cdp_session(player.page)
    manifest = session.send("Page.getAppManifest")["manifest"]
    return manifest["id"], manifest["startUrl"]


def stored_pages(player):
    return [file for file, kind in player.page.evaluate(STORED_TYPES).items() if "html" in kind]


def test_an_app_under_a_sub_path_is_known_by_its_own_folder(phone, host):
    phone.open("?view=rules")
    assert installed_app(phone) == (host.url, host.url)


@pytest.mark.pyodide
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
    player.press("You")
    player.press("Settings")
    assert page.url == address + "?view=settings"
    page.wait_for_function("navigator.serviceWorker.controller")
    assert not [name for name in host.requests if name.endswith("/")]

    host.faults = {"/": "missing"}
    page.context.set_offline(True)
    assert player.open("index.html" + GAME) == "your-turn"
    player.wait_for_engine()
    assert player.moves() == moves


@pytest.mark.reviews
@pytest.mark.parametrize(
    "address",
    [
        "",
        pytest.param(ADDRESS, marks=[pytest.mark.pyodide, pytest.mark.xdist_group("next_release")]),
    ],
)
def test_a_shared_link_names_the_page_or_the_given_address(visit, host, request, address):
    if address:
        host.folder = request.getfixturevalue("next_release")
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


@pytest.mark.pyodide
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


def test_retry_replaces_the_coachs_code_too(phone, host):
    host.caches_assets, host.faults = True, {asset("coach-*.js").name: "page"}
    assert phone.open("?view=puzzles") == "error"
    host.faults = {}
    with phone.page.expect_navigation():
        phone.press("Retry")
    assert phone.wait("home", "error") == "home"


@pytest.mark.pyodide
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
