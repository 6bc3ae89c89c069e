"""A new release reaches players, whatever the times of its files."""

import os
import shutil

from tests.servers import DIST, client, durak_serve


def test_a_changed_file_with_the_same_time_and_size_is_sent_again(tmp_path):
    def release(text):
        (tmp_path / "sw.js").write_text(text)
        os.utime(tmp_path / "sw.js", (1_000_000, 1_000_000))

    shutil.copy(DIST / "index.html", tmp_path)
    release("// 1")
    with durak_serve(tmp_path / "db", "--site", tmp_path) as server, client(server.url) as site:
        first = site.get("sw.js").headers
        by_tag = {"if-none-match": first["etag"]}
        assert site.get("sw.js", headers=by_tag).status_code == 304
        release("// 2")
        for asked in by_tag, {"if-modified-since": first["last-modified"]}:
            assert site.get("sw.js", headers=asked).text == "// 2"
