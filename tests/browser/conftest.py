import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import Player, launch_chromium
from tests.servers import DIST, StaticHost, durak_serve

PATIENCE = 120_000  # four workers share two cores, and a review can take a minute then
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")
def chromium():
    assert (DIST / "index.html").exists(), "The site is not built. Run: python build.py test"
    with sync_playwright() as playwright:
        # A name that is not localhost makes the page an insecure one, as on a home network.
        browser = launch_chromium(playwright, "--host-resolver-rules=MAP plain.test 127.0.0.1")
        yield browser
        browser.close()


@pytest.fixture
def host():
    with StaticHost() as site:
        yield site


@pytest.fixture
def server(tmp_path):
    with durak_serve(tmp_path / "scores.sqlite") as process:
        yield process


@pytest.fixture
def visit(chromium, host, request):
    """Makes a visitor with a device of their own. A script error or a foreign request fails."""
    if "server" in request.fixturenames:  # it must outlast the pages, or their downloads would fail
        request.getfixturevalue("server")
    contexts, faults = [], []

    def new(url=host.url, size=(360, 640), touch=True, script=None, **options):
        options = {"service_workers": "block", "locale": "en-GB", **options}
        viewport = {"width": size[0], "height": size[1]}
        context = chromium.new_context(viewport=viewport, has_touch=touch, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        origin = "/".join(url.split("/")[:3])
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", lambda asked: origin in asked.url or faults.append(asked.url))
        context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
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
