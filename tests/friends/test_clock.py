"""A server whose clock is set while people play."""

import sqlite3
import sys
from contextlib import closing

from tests.friends.guests import play, seated
from tests.servers import durak_serve, eventually

SET_BY_FILE = """import sys, time, pathlib
real, file = time.time, pathlib.Path({!r})
time.time = lambda: real() + float(file.read_text() or 0)
from durak.cli import main
sys.exit(main())"""


def serve(folder, shift, pause="0"):
    (folder / "shift").write_text(f"{shift}")
    command = sys.executable, "-c", SET_BY_FILE.format(str(folder / "shift"))
    return durak_serve(folder / "db", "--pause", pause, "--rate", "0", command=command)


def test_after_the_clock_goes_back_computers_move_and_the_silent_become_away(tmp_path):
    with serve(tmp_path, 3600, pause="10000") as server:
        guest = next(one for _ in range(60) if not (one := seated(server.url)[0]).choice())
        here, _ = seated(server.url, server.url)
    with serve(tmp_path, 0) as server:
        guest.url = here.url = server.url
        eventually(guest.choice)
        eventually(lambda: here.look()["people"][1]["away"])


def test_eight_days_on_a_live_table_stays_and_an_idle_match_is_kept_as_far_as_it_got(tmp_path):
    with serve(tmp_path, 0) as server:
        live, (idle, _) = seated(server.url, server.url), seated(*[server.url] * 2, mode="match")
        idle.do("resign", ply=0).raise_for_status()

        def has_expired():
            for guest in live:
                guest.look()
            with closing(sqlite3.connect(tmp_path / "db")) as database:
                return idle.table not in {
                    row[0] for row in database.execute("SELECT id FROM tables")
                }

        eventually(lambda: not has_expired() and _is_away(idle))
        (tmp_path / "shift").write_text(f"{8 * 86_400}")
        eventually(has_expired)
        assert play(live)["state"] == "over"
        assert idle.get(f"rounds/{idle.table}/1")["summary"]["wins"] == [0, 1]


def _is_away(guest):
    """By then the table has stopped changing."""
    return all(one["away"] for one in guest.look("?elsewhere=1")["people"])
