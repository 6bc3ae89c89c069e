"""However the arena ends, it says at most one line and leaves no process behind.

Bots and their children share the arena's standard error, which closes only when all have gone.
"""

import os
import subprocess
import sys
from contextlib import contextmanager
from signal import SIG_DFL, SIGINT, SIGTERM, signal

import pytest

from tests.servers import eventually

POSIX = pytest.mark.skipif(os.name != "posix", reason="Windows has no process groups")
HANGS = """
import os, pathlib, subprocess, sys, time
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
pathlib.Path(sys.argv[1], f"{os.getppid()}.worker").touch()
time.sleep(60)
"""
TIDIES_UP = """
import json, sys, time
for line in sys.stdin:
    print(json.dumps({"move": json.loads(line)["legal"][0], "value": float("nan")}), flush=True)
time.sleep(0.1)
print("tidied up", file=sys.stderr)
"""


def heed_interrupts():
    signal(SIGINT, SIG_DFL)  # a shell's background job ignores them, and so do its children


@contextmanager
def arena(folder, source, *options):
    (folder / "bot.py").write_text(source)
    bot = f'"{sys.executable}" "{folder / "bot.py"}" "{folder}"'
    command = [sys.executable, "-m", "durak", "arena", bot, "greedy", "--jobs", "2", *options]
    prepare = heed_interrupts if os.name == "posix" else None
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, preexec_fn=prepare
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def workers(folder):
    eventually(lambda: len([*folder.glob("*.worker")]) == 2)
    return [int(path.stem) for path in folder.glob("*.worker")]


def last_words(process):
    return process.communicate(timeout=30)[1].splitlines()


@POSIX
def test_a_bot_that_hangs(tmp_path):
    with arena(tmp_path, HANGS, "--timeout", "1") as process:
        (line,) = last_words(process)
    assert (process.returncode, line.endswith("silent for 1 s")) == (1, True)


@POSIX
def test_a_killed_worker(tmp_path):
    with arena(tmp_path, HANGS) as process:
        os.kill(workers(tmp_path)[0], 9)
        (line,) = last_words(process)
    assert (process.returncode, line.endswith("its worker was killed")) == (1, True)


@POSIX
@pytest.mark.parametrize("request_to_stop", [SIGINT, SIGTERM])
def test_the_arena_itself_is_stopped(tmp_path, request_to_stop):
    with arena(tmp_path, HANGS) as process:
        workers(tmp_path)
        process.send_signal(request_to_stop)
        assert last_words(process) == []


def test_a_good_bot_sees_its_input_end_and_has_time_to_finish(tmp_path):
    with arena(tmp_path, TIDIES_UP, "--deals", "1") as process:
        assert (last_words(process), process.returncode) == (["tidied up"], 0)
