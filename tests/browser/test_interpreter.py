"""The small interpreter in the page: its way back to the published one, and its snapshot."""

import pytest

from durak.site.assemble import Options, build_site
from tests.browser.positions import QUICK_TO_REVIEW
from tests.servers import ROOT, eventually

pytestmark = pytest.mark.pyodide

GAME = "?play=game&level=easy&seed=a&speed=instant"
HAS_SNAPSHOT = "caches.open('snapshot').then((store) => store.keys()).then((keys) => keys.length)"
NOTE_RESTORING = """const Plain = Worker;
Worker = class extends Plain {
  constructor(...values) {
    super(...values);
    window.workers = 1 + (window.workers ?? 0);
    this.addEventListener("message", ({ data }) => { window.restored ||= data === "restoring"; });
  }
};"""
SPOIL_SNAPSHOT = """async () => {
  const store = await caches.open("snapshot");
  await store.put((await store.keys())[0], new Response(new Uint8Array(4096)));
}"""


def fetched(host):
    return {name.rsplit("/", 1)[1].split("-")[0] for name in host.requests}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("    try:\n", "    try:\n        '\"move\"' in command and import_module('_sqlite3')\n"),
        ("    try:\n", "    try:\n        '\"move\"' in command and import_module('fractions')\n"),
        ("import js\n", "import js, unicodedata; unicodedata.name('a')\n"),
    ],
    ids=["a library", "a module of the standard library", "a table, while starting"],
)
def test_removed_code_is_run_on_the_published_interpreter(phone, host, old, new):
    phone.change_worker(lambda code: code.replace(old, new, 1))
    phone.open(GAME)
    card = phone.offered()[0]
    assert phone.move(card) == "your-turn"
    assert phone.moves()[0] == card
    assert "published" in fetched(host)

    host.requests = []
    phone.page.reload()
    phone.wait()
    assert phone.move(phone.offered()[0]) == "your-turn"
    assert not fetched(host) & {"interpreter", "pyodide"}


def test_without_the_published_interpreter_the_small_one_goes_on(phone, host):
    trap = "    try:\n        '\"hint\"' in command and import_module('_sqlite3')\n"
    phone.change_worker(lambda code: code.replace("    try:\n", trap, 1))
    host.faults = {"published": "missing"}
    phone.open(GAME)
    phone.press("Hint")
    phone.sees("could not be downloaded")
    phone.page.reload()
    phone.wait_for_engine()
    assert phone.wait() == phone.move(phone.offered()[0]) == "your-turn"


def test_the_published_interpreter_is_not_fetched_otherwise(visit, host):
    player = visit(service_workers="allow")
    player.open(GAME)
    assert player.autoplay() == "game-over"
    player.page.wait_for_function("navigator.serviceWorker.controller")
    assert "pyodide" in fetched(host)
    assert "published" not in fetched(host)


@pytest.mark.reviews
@pytest.mark.parametrize("spoilt", [False, True])
def test_a_return_starts_from_the_snapshot_or_else_afresh(visit, spoilt):
    player = visit(script=NOTE_RESTORING)
    player.open(QUICK_TO_REVIEW)
    eventually(lambda: player.page.evaluate(HAS_SNAPSHOT))
    assert not player.page.evaluate("window.restored")
    if spoilt:
        player.page.evaluate(SPOIL_SNAPSHOT)
    player.page.reload()
    player.wait_for_engine()
    assert player.page.evaluate("[window.restored, window.workers]") == [True, 1 + spoilt]
    assert player.autoplay() == "game-over"
    player.details()
    player.sees("%", "dialog .figures")


def test_the_pages_python_has_the_unicode_tables_for_nicknames(phone):
    phone.open(GAME)
    phone.wait_for_engine()
    code = "from durak.formats.nickname import clean_name; clean_name('Zoe\\u0308')"
    assert phone.page.workers[-1].evaluate("(code) => python.runPython(code)", code) == "Zo\xeb"


def test_a_site_built_on_the_published_interpreter_plays_without_the_small_one(
    phone, host, tmp_path
):
    build_site(ROOT, tmp_path, Options(interpreter="published"))
    host.folder = tmp_path
    phone.open(GAME)
    assert phone.move(phone.offered()[0]) == "your-turn"
    (wasm,) = tmp_path.glob("assets/*.wasm")
    assert wasm.read_bytes() == (ROOT / "web/node_modules/pyodide/pyodide.asm.wasm").read_bytes()
