"""Screens read the index and not every save, and the index can be made again."""

import json

from playwright.sync_api import expect

from tests.browser.driving import save_of
from tests.browser.positions import big_win

COUNT_SAVES_READ = """window.read = 0;
for (const name of ["get", "getAll"]) {
  const real = IDBObjectStore.prototype[name];
  IDBObjectStore.prototype[name] = function (...how) {
    const request = real.apply(this, how);
    const count = () => { read += [request.result ?? []].flat().length; };
    if (this.name !== "sums") request.addEventListener("success", count);
    return request;
  };
}"""
ADD_BEHIND_ITS_BACK = """(row) => new Promise((resolve) => {
  indexedDB.open("durak").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("saves", "readwrite");
    transaction.objectStore("saves").put(row);
    transaction.oncomplete = resolve;
  };
})"""


def wins(count):
    save = save_of(big_win())
    return [save | {"id": f"g{n}", "started": n, "updated": n} for n in range(count)]


def test_home_statistics_and_history_read_no_save_and_an_export_has_them_all(visit):
    player = visit(script=COUNT_SAVES_READ)
    player.store(*wins(450))  # more than are read at a time
    player.open()
    for query, shown in (("", "New Game"), ("?view=stats", "450–0–0"), ("?view=history", "Hare")):
        player.open(query)
        player.sees(shown)
        assert player.page.evaluate("read") == 0
    player.press("Show more")
    expect(player.page.locator(".panel")).to_have_count(60)
    player.jump("?view=settings")
    with player.page.expect_download() as download:
        player.press("Export")
    exported = json.loads(download.value.path().read_text())["saves"]
    assert sorted(save["ended"][0] for save in exported) == list(range(450))


def test_with_many_saves_the_figures_catch_up_with_a_game_that_ends(phone):
    phone.store(*wins(301))
    phone.open("?view=stats")
    phone.sees("301–0–0")
    phone.jump("?play=game&level=easy&seed=abc")
    for name in ("Menu", "Resign game", "Resign game"):
        phone.press(name)
    phone.wait("game-over")
    phone.jump("?view=stats")
    phone.sees("301–1–0")


def test_an_index_that_lacks_a_save_is_made_again(phone):
    *known, unknown = wins(3)
    phone.store(*known)
    phone.open("?view=stats")
    phone.sees("2–0–0")
    phone.page.evaluate(ADD_BEHIND_ITS_BACK, unknown)
    phone.page.reload()
    phone.sees("3–0–0")


def test_with_no_room_for_an_index_every_save_still_shows(visit):
    full = """if (!location.href.endsWith(".txt"))
      IDBObjectStore.prototype.put = () => { throw new Error(); }"""
    player = visit(script=full)
    player.store(*wins(3))
    player.open("?view=history")
    expect(player.page.locator(".panel")).to_have_count(3)
    player.jump("?view=stats")
    player.sees("3–0–0")
