"""The computer makes the same moves in every browser as in CPython."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from selenium import webdriver

from durak.bots.versions import newest
from durak.formats.records import replay
from durak.server.leaderboard.moves import first_fault
from tests.browser.driving import AUTOPLAY, READ_AND_WRITE, second_worker
from tests.signature import SIGNATURES, commands, signature

pytestmark = pytest.mark.pyodide

GAME = "?play=game&level=hard&seed=engines&speed=instant"


def program(name):
    found = shutil.which(name)
    assert found, f"{name} was not found"
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    with ExitStack() as stack:
        screen = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
        display = stack.enter_context(subprocess.Popen(screen, stdout=subprocess.PIPE, text=True))
        stack.callback(display.terminate)
        env = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        yield stack.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))


def check(run, host):
    """`run` calls a JavaScript function in a page that is showing GAME."""
    assert run(AUTOPLAY, ["game-over"]) == "game-over"
    match = replay(run(READ_AND_WRITE, [])[0]["record"])
    assert match.over
    assert first_fault(match) is None
    replies = second_worker(run, host, [json.dumps(command) for command in commands(newest())])
    assert signature(json.loads(text) for text, _ in replies) == SIGNATURES[newest()]


def test_chromium(phone, host):
    phone.open(GAME)
    check(phone.run, host)


@pytest.mark.engines
@pytest.mark.parametrize("browser", [firefox, webkit])
def test_other_engines(browser, host):
    with browser() as driver:
        driver.set_script_timeout(240)
        driver.get(host.url + GAME)
        check(
            lambda code, *values: driver.execute_script(f"return ({code})(...arguments)", *values),
            host,
        )
