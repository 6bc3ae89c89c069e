"""The site with CPython in Pyodide's place, for tests that are about something else.

The page and web/worker.py are the real ones. Only the module that launches PyScript is replaced,
by one that posts each command to a process that stays up from test to test.
"""

import runpy
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from durak.bots.greedy import greedy_move
from tests.servers import DIST, ROOT


@contextmanager
def site_in(folder):
    """Copies the site there, and yields the origin that its page will ask."""
    command = [sys.executable, "-m", __name__]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            origin = process.stdout.readline().strip()
            unused = shutil.ignore_patterns("*.br", "*.gz", "published*")
            shutil.copytree(DIST, folder, ignore=unused, dirs_exist_ok=True)
            (launcher,), page = folder.glob("assets/pyscript-*.js"), folder / "index.html"
            launcher.write_text(
                Path(__file__).with_suffix(".js").read_text().replace("ADDRESS", origin)
            )
            allowing = page.read_text("utf-8").replace("connect-src", f"connect-src {origin}")
            page.write_text(allowing, "utf-8")
            yield origin
        finally:
            process.kill()


def _cheapest(_level, view, _version):
    """In place of Hard's moves from the player's seat."""
    return greedy_move(view.legal, view.trump, view.talon_count)


def serve():
    sys.modules["js"] = SimpleNamespace(postMessage=lambda _: None)
    handle, in_turn = runpy.run_path(ROOT / "web/worker.py")["handle"], threading.Lock()

    @cache  # an answer depends on its command alone, and many tests open the same game
    def answer(command, *, reviews):
        finding_nothing = patch("durak.coach.review.next_finding", return_value=None)
        cheapest = patch("durak.session.coaching.choose", _cheapest)
        with in_turn, ExitStack() as shortcuts:
            for shortcut in () if reviews else (finding_nothing, cheapest):
                shortcuts.enter_context(shortcut)
            return handle(command.decode()).encode()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            command = self.rfile.read(int(self.headers["Content-Length"]))
            body = answer(command, reviews=self.path == "/reviews")
            self.send_response_only(200)
            self.send_header("Access-Control-Allow-Origin", "*")
            self.end_headers()
            self.wfile.write(body)

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.handle_error = lambda *_: None  # a page may close before it is answered
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()


if __name__ == "__main__":
    serve()
