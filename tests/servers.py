"""Servers on loopback, started for a test or a benchmark."""

import glob
import http.server
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[1]
DIST = ROOT / "dist"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def client(url):
    return httpx.Client(base_url=url, trust_env=False, timeout=30)


def eventually(check, seconds=60, pause=0.05):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return result


_FROM_THEN = """import sys, time
real = time.time
behind = real() - {}
time.time = lambda: real() - behind
from durak.cli import main
sys.exit(main())"""


def durak_at(instant):
    """The command, with a clock that starts at another time."""
    return sys.executable, "-c", _FROM_THEN.format(datetime.fromisoformat(instant).timestamp())


@contextmanager
def durak_serve(database, *options, command=(sys.executable, "-m", "durak"), cwd=ROOT, **more):
    """Yields the process, which has the address as `url`. `more` goes to Popen."""
    arguments = [*command, "serve", "--port", "0", "--database", database, *options]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, cwd=cwd, **more) as process:
        try:
            process.url = process.stdout.readline().split()[-1]
            yield process
        finally:
            process.kill()


class _Handler(http.server.SimpleHTTPRequestHandler):
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012 (Windows may say text/plain)

    def do_GET(self):
        site = self.server
        name = self.path.split("?")[0]
        site.requests.append(name)
        if not name.startswith(site.prefix) or site.fault(name) == "missing":
            self.send_error(404)
        elif site.fault(name) == "stall":
            site.released.wait(120)
        elif name.endswith("/") and not site.serves_folders:
            self.send_error(403)
        else:
            if site.fault(name) == "page":
                name = "index.html"
            self.directory, self.path = str(site.folder), "/" + name.removeprefix(site.prefix)
            del self.headers["If-Modified-Since"]
            super().do_GET()

    def end_headers(self):
        if self.server.caches_assets and "/assets/" in self.requestline:
            self.send_header("Cache-Control", "public, max-age=31536000, immutable")
        super().end_headers()

    def guess_type(self, path):
        return "text/plain" if self.server.fault(path) == "mistype" else super().guess_type(path)

    def log_message(self, *_):
        pass


class StaticHost(http.server.ThreadingHTTPServer):
    """The plainest host: a sub-path, no special headers, and faults on demand."""

    prefix = "/a/b/"
    serves_folders = True  # itch.io does not
    caches_assets = False  # as Cloudflare Pages does by `_headers`, whatever the answer

    def __init__(self, folder=DIST):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.requests, self.faults = folder, [], {}
        self.released = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}{self.prefix}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def fault(self, name):
        return next((fault for part, fault in self.faults.items() if part in name), None)

    def handle_error(self, *_):
        pass  # browsers hang up whenever they like

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()


class Postgres:
    def __init__(self):
        folders = [*glob.glob("/usr/lib/postgresql/*/bin"), os.environ["PATH"]]
        self._control = shutil.which("pg_ctl", path=os.pathsep.join(folders))
        assert self._control, "PostgreSQL's pg_ctl was not found"
        self._folder, self._port = tempfile.mkdtemp(), free_port()
        self._user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "-o", "--username=durak --auth=trust --no-sync --encoding=UTF8 --locale=C"
        )
        self._databases = 0
        self.start()

    def _run(self, *arguments):
        command = [self._control, "-s", "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, check=True, user=self._user, cwd=self._folder)

    def start(self):
        # Without fsync, a restart does not wait for a busy disk to take every file.
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -c fsync=off"
        self._run("start", "-o", options, "-l", f"{self._folder}/log")

    def stop(self):
        self._run("stop", "-m", "immediate")

    def new_database(self):
        import psycopg

        self._databases += 1
        server = f"postgresql://durak@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE test{self._databases}")
        return f"{server}/test{self._databases}"

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)
