"""What a host or a developer on another platform meets."""

import json
import os
import re
import subprocess
import sys
import tomllib
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement

import build
from durak.addresses import page_address
from durak.arena import players
from durak.site import environment, node
from tests.servers import DIST, ROOT, client, durak_serve

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def text(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_hosts_get_ranges_and_development_gets_pins():
    lines = filter(None, (line.split("#")[0] for line in text("constraints.txt").splitlines()))
    pins = {pin.name: next(iter(pin.specifier)).version for pin in map(Requirement, lines)}
    extras = [name for extra in PROJECT["optional-dependencies"].values() for name in extra]
    for wanted in map(Requirement, PROJECT["dependencies"] + extras):
        assert "==" not in str(wanted.specifier)
        assert pins[wanted.name] in wanted.specifier
    for wanted in map(Requirement, PROJECT["dependencies"]):
        assert version(wanted.name) == pins[wanted.name]


@pytest.mark.parametrize("lacking", ["train", "postgres"])
def test_the_tests_run_without_wheels_that_the_platform_lacks(lacking, monkeypatch, capsys):
    commands = []
    monkeypatch.setattr("durak.site.assemble.build_site", lambda *_: None)
    monkeypatch.setattr(environment, "_install", lambda _, extra, optional: extra != lacking)
    monkeypatch.setattr(environment, "python_with", lambda *_: sys.executable)
    monkeypatch.setattr(build, "become", lambda _, *arguments: commands.append(arguments))
    monkeypatch.setattr(sys, "argv", ["build.py", "test"])
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.chdir(ROOT)
    build.main()
    assert ("--ignore=tests/training" in commands[0]) == (lacking == "train")
    assert {"train": "Numba", "postgres": "psycopg"}[lacking] in capsys.readouterr().out


def test_windows_gets_chrome_or_else_edge(tmp_path, monkeypatch):
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / variable))
    assert environment.windows_browser() == ""
    for program in (
        tmp_path / "PROGRAMFILES(X86)/Microsoft/Edge/Application/msedge.exe",
        tmp_path / "LOCALAPPDATA/Google/Chrome/Application/chrome.exe",
    ):
        program.parent.mkdir(parents=True)
        program.touch()
        assert environment.windows_browser() == str(program)


def test_a_bots_path_keeps_its_backslashes_on_windows(monkeypatch):
    command = r"C:\Python\python.exe bots\mine.py"
    monkeypatch.setattr(sys, "platform", "win32")
    assert players._arguments(command) == command


def test_one_least_node_is_stated():
    least = ".".join(map(str, node.OLDEST_NODE))
    assert json.loads(text("web/package.json"))["engines"]["node"] == f">={least}"
    assert f"Node.js {least} or later" in text("README.md")


def test_the_pictures_need_no_syntax_that_node_20_9_lacks():
    flags = subprocess.run(["node", "--v8-options"], capture_output=True, text=True).stdout
    if "--harmony-import-attributes" not in flags:
        pytest.skip("this Node cannot turn import attributes off")
    command = ["node", "--no-harmony-import-attributes", "tools/art.js"]
    subprocess.run(command, cwd=ROOT / "web", check=True)


@pytest.mark.skipif(os.name != "posix", reason="the old Node is a shell script")
def test_an_old_node_gets_a_plain_message(tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho v20.8.1\n")
    (tmp_path / "node").chmod(0o755)
    command, bare = [sys.executable, ROOT / "build.py"], {**os.environ, "PATH": str(tmp_path)}
    result = subprocess.run(command, env=bare, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr == "Node.js v20.8.1 is too old. Install 20.9 or later.\n"


def test_an_address_is_a_folder_unless_it_names_the_page(tmp_path):
    assert page_address("https://you.example/durak") == "https://you.example/durak/"
    address = "https://you.example/7/index.html"
    with (
        durak_serve(tmp_path / "s.sqlite", "--address", address) as server,
        client(server.url) as site,
    ):
        page = site.get("").text
    assert f'name="address" content="{address}"' in page
    assert 'content="https://you.example/7/social.png"' in page


def test_the_page_for_a_missing_file_works_at_any_depth(tmp_path):
    page = (DIST / "404.html").read_text(encoding="utf-8")
    assert not re.search("(src|href)=", page)
    with durak_serve(tmp_path / "s.sqlite") as server, client(server.url) as site:
        answer = site.get("assets/gone.js")
    assert (answer.status_code, answer.text) == (404, page)


@pytest.mark.parametrize(
    "passage",
    [
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "CNRI LICENSE AGREEMENT FOR PYTHON 1.6.1",
        "Mozilla Public License Version 2.0",
        'Exhibit B - "Incompatible With Secondary Licenses" Notice',
        "Emscripten authors",
        "musl as a whole is licensed under the following standard MIT license",
        "SIL OPEN FONT LICENSE Version 1.1",
        "workbox-core",
        "polyscript",
    ],
)
def test_the_credits_hold_the_licences_themselves(passage):
    assert passage in (DIST / "credits.txt").read_text(encoding="utf-8")
