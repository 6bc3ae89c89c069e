import gzip
import os
import re
import subprocess
import sys
import zipfile

import pytest

from durak import InputError
from durak.site import wheels
from durak.site.assemble import Options, build_site
from tests.servers import DIST, ROOT, client, durak_serve


def asset(pattern):
    (path,) = DIST.glob(f"assets/{pattern}")
    return path


def test_the_game_wheel_is_compiled_and_leaves_the_rest_out():
    names = zipfile.ZipFile(asset("game-*.whl")).namelist()
    folders = {
        name.rpartition("/")[0].replace("/", ".") for name in names if ".dist-info" not in name
    }
    assert folders == set(wheels.GAME)
    assert not [name for name in names if name.endswith(".py")]


def test_serve_sends_types_compression_and_cache_headers(tmp_path):
    wasm = asset("pyodide-*.wasm")
    with durak_serve(tmp_path / "s.sqlite") as server, client(server.url) as site:
        for offer, encoding in (("gzip, br", "br"), ("gzip, br;q=0", "gzip"), ("identity", None)):
            headers = site.head(f"assets/{wasm.name}", headers={"accept-encoding": offer}).headers
            assert (headers["content-type"], headers.get("content-encoding")) == (
                "application/wasm",
                encoding,
            )
            assert "immutable" in headers["cache-control"]
        page = site.get("")
        assert page.headers["cache-control"] == "no-cache"
        assert f'property="og:image" content="{server.url}social.png"' in page.text
        assert site.get("social.png").headers["content-type"] == "image/png"
        worker = site.get("sw.js").headers
        assert worker["cache-control"] == "no-cache"
        assert site.get("sw.js", headers={"if-none-match": worker["etag"]}).status_code == 304
        assert site.get("%2e%2e/pyproject.toml").status_code == 404
    assert gzip.decompress(asset("pyodide-*.wasm.gz").read_bytes()) == wasm.read_bytes()


def test_a_build_for_another_host_names_its_leaderboard_and_reuses_every_asset(tmp_path):
    build_site(ROOT, tmp_path, Options("https://scores.example/x", "https://play.example"))
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert 'name="leaderboard" content="https://scores.example/x/"' in page
    assert "connect-src 'self' https://scores.example;" in page
    assert 'content="https://play.example/social.png"' in page
    assert sorted(os.listdir(tmp_path / "assets")) == sorted(os.listdir(DIST / "assets"))
    with pytest.raises(InputError, match="--leaderboard must be an address"):
        build_site(ROOT, tmp_path, Options('https://x/"><b>'))


def test_a_missing_node_gets_a_plain_message(tmp_path):
    command, bare = [sys.executable, ROOT / "build.py"], {**os.environ, "PATH": str(tmp_path)}
    result = subprocess.run(command, env=bare, capture_output=True, text=True)
    assert result.returncode == 1
    assert re.fullmatch(r"node was not found\. Install Node\.js .*\n", result.stderr)


def test_the_wheel_serves_the_game_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path)
    (tmp_path / "durak/site/static/marker.txt").write_text("from the wheel")
    with durak_serve("scores.sqlite", cwd=tmp_path) as server, client(server.url) as site:
        assert site.get("marker.txt").text == "from the wheel"
        assert site.get(re.search(r'src="(assets/main[^"]+)"', site.get("").text)[1]).is_success
        assert site.get("api/health").json()["status"] == "ok"
