"""A test gets a stand-in for Pyodide and no reviews, unless it is marked `pyodide` or `reviews`."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import cpython
from tests.browser.driving import Player, launch_chromium
from tests.browser.next_release import build_in
from tests.servers import DIST, StaticHost, durak_serve

PATIENCE = 90_000  # the workers share the cores, and other programs may be running
expect.set_options(timeout=PATIENCE)
# The coach's jobs fail as they are written down, so that the second worker never starts.
NO_COACH = """{ const write = JSON.stringify;
  JSON.stringify = (value, ...rest) => {
    if (["review", "digest", "play_as_hard"].includes(value?.do)) throw new Error("No coach");
    return write(value, ...rest);
  };
}"""


def is_foreign(url, origins):
    return not url.removeprefix("blob:").startswith(origins)


@pytest.fixture(scope="package")
def chromium():
    assert (DIST / "index.html").exists(), "The site is not built. Run: python build.py test"
    with sync_playwright() as playwright:
        # A name that is not localhost makes the page an insecure one, as on a home network.
        browser = launch_chromium(playwright, "--host-resolver-rules=MAP plain.test 127.0.0.1")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def stand_in(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with cpython.site_in(folder) as origin:
        yield SimpleNamespace(folder=folder, origin=origin)


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """Its tests are in one `xdist_group`, so that only one worker builds it."""
    return build_in(tmp_path_factory.mktemp("next"))


@pytest.fixture
def site(request, stand_in):
    return DIST if request.node.get_closest_marker("pyodide") else stand_in.folder


@pytest.fixture
def host(site):
    with StaticHost(site) as static:
        yield static


@pytest.fixture
def server(tmp_path, site):
    with durak_serve(tmp_path / "scores.sqlite", "--site", site, "--pause", "20") as process:
        yield process


@pytest.fixture
def visit(chromium, host, stand_in, request):
    """Makes a visitor with a device of their own. A script error or a foreign request fails."""
    if "server" in request.fixturenames:  # it must outlast the pages, or their downloads would fail
        request.getfixturevalue("server")
    contexts, faults = [], []

    def new(url=host.url, size=(360, 640), touch=True, script=None, **options):
        options = {"service_workers": "block", "locale": "en-GB", "timezone_id": "UTC", **options}
        viewport = {"width": size[0], "height": size[1]}
        context = chromium.new_context(viewport=viewport, has_touch=touch, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        own = "/".join(url.split("/")[:3]), stand_in.origin
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", lambda asked: is_foreign(asked.url, own) and faults.append(asked.url))
        context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        if request.node.get_closest_marker("reviews"):
            context.add_init_script("globalThis.reviews = true")
        elif request.node.get_closest_marker("pyodide"):
            context.add_init_script(NO_COACH)
        if script:
            context.add_init_script(script)
        return Player(context.new_page(), url, touch)

    yield new
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def phone(visit):
    return visit()


@pytest.fixture
def friend(visit, server):
    """Makes a visitor for whom Python never arrives."""

    def new(*saves, **options):
        player = visit(server.url, **options)
        player.page.context.route("**/pyscript-*.js", lambda route: route.abort())
        player.store(*saves)
        return player

    return new
